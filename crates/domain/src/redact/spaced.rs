//! Finds a value that only a space parts from its name: a flag's argument, a setting, a directive,
//! or the end of a sentence.

use super::judge::Syntax;
use super::look::{is_generated, is_number};
use super::names::Kind;
use super::pair::Pair;
use super::place::{first_line, following, head, is_among, leading, skip_blanks, tail};
use super::value::Value;

impl<'a> Pair<'a, '_> {
    /// Reads what follows the name and its space.
    pub fn after_space(&mut self, text: &'a str) {
        let value = Value::read(text);
        let is_password = self.name.kind == Kind::Password;
        if self.is_flag() {
            // The flag may have no argument, and be followed by another or by a redirection.
            let is_argument = !text.starts_with(['-', '<', '>', '|', '&'])
                || value.text.len() >= 16 && is_generated(value.text);
            if is_argument {
                self.check(value, Syntax::Literal);
            }
        } else if self.is_being_set() || is_password && self.is_in_netrc() {
            self.check(value, Syntax::Literal);
        } else if value.is_quoted
            && is_password
            && !is_among(self.name.text, &["pass"])
            && !text.starts_with('`')
            && self.place.after.starts_with(' ')
        {
            self.check(value, Syntax::Quoted);
        } else if value.is_quoted && self.name.ends_with(&["authorization"]) {
            self.authorization(value.onward);
        } else if self.is_directive(value, text) {
            self.check(value, if value.is_quoted { Syntax::Quoted } else { Syntax::Bare });
        } else {
            self.sentence(text);
        }
    }

    /// Whether the name follows a command that sets it, as in `npm config set NAME VALUE`.
    fn is_being_set(&self) -> bool {
        let is_flag = |word: &&str| word.starts_with('-');
        // The name may be the end of a longer word, as in `//registry/:_authToken`.
        let is_attached = !self.place.before.ends_with([' ', '\t']);
        let mut verbs =
            self.place.earlier_words().skip(usize::from(is_attached)).filter(|word| !is_flag(word));
        let verb = verbs.next().unwrap_or_default();
        let is_command = matches!(verb, "ENV" | "setx" | "setenv" | "#define");
        let is_subcommand = is_among(verb, &["set", "config"]);
        let has_noun = verbs.next().is_some_and(|noun| {
            is_among(noun, &["config", "configure", "secret", "secrets", "user-secrets", "env"])
        });
        is_command || is_subcommand && (self.name.is_compound() || has_noun)
    }

    fn is_in_netrc(&self) -> bool {
        let mut earlier = tail(self.place.before).split_ascii_whitespace().rev();
        let (second, third, fourth) = (earlier.nth(1), earlier.next(), earlier.next());
        second == Some("login")
            && (third == Some("default") || fourth.is_some_and(|word| word.ends_with("machine")))
    }

    /// Whether the name and the value fill their line, as in `requirepass a`.
    fn is_directive(&self, value: Value, text: &str) -> bool {
        let is_setting = match self.name.text {
            // An indented line is from a netrc file, but "Password rotation" is a title.
            "password" => self.place.before.ends_with([' ', '\t']),
            name if is_among(name, &["password", "passwords", "passphrase", "pass"]) => false,
            _ => self.name.kind == Kind::Password || self.name.is_compound() && value.is_quoted,
        };
        is_setting && self.place.starts_line() && first_line(value.rest_of(text)).trim().is_empty()
    }

    /// Reads a sentence such as "the password for bob is …" or "API key provided: …".
    fn sentence(&mut self, mut text: &'a str) {
        const LINKS: &[&str] =
            &["=", "generated", "given", "is", "now", "provided", "set", "to", "used", "was"];
        if self.name.ends_with(&["appid", "code", "pass", "pin", "sig", "signature"]) {
            return;
        }
        let next_word = |text| leading(head(text), |c| c > ' ');
        for _ in 0..4 {
            let mut word = next_word(text);
            if word.eq_ignore_ascii_case("for") {
                word = next_word(skip_blanks(following(text, word)));
                let rest = following(text, word);
                if !word.ends_with(':') && !rest.starts_with(" is") && !rest.starts_with(" =") {
                    return;
                }
            } else if !is_among(word.trim_end_matches(':'), LINKS)
                && !word.strip_suffix(':').is_some_and(is_number)
            {
                break;
            }
            text = skip_blanks(following(text, word));
        }
        let value = Value::read(text);
        if value.is_quoted && self.name.kind == Kind::Password && self.name.is_uppercase() {
            self.check(value, Syntax::Quoted);
        } else if value.text.len() >= 6 {
            self.check(value, Syntax::Prose);
        }
    }
}
