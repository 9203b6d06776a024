//! Finds the value in `NAME=VALUE`, `name: value` and their like, as environments, settings files,
//! query strings and source code write them.

use super::calls::quoted_default;
use super::headers::cookies;
use super::judge::{Syntax, is_secret};
use super::look::is_generated;
use super::names::Kind;
use super::pair::Pair;
use super::place::{first_line, following, head, range_in, skip_blanks};
use super::value::{Value, strip_quote};

impl<'a> Pair<'a, '_> {
    /// Reads the value that starts `onward`. `sign` is all that lies between it and the name.
    pub fn assignment(&mut self, sign: &str, onward: &'a str) {
        let text = skip_blanks(onward);
        let unquoted = strip_quote(text).unwrap_or(text);
        let is_tight = sign.len() == 1 && text.len() == onward.len();
        if self.place.before.ends_with("${") {
            return self.shell_default(sign, onward);
        }
        // In `PASSWORD= make` the value is empty.
        let is_empty =
            sign == "=" && !is_tight && Value::quoted(text).is_none() && !self.place.starts_line();
        if is_empty
            || self.name.ends_with(&["cookie", "cookies"]) && cookies(unquoted, self.found)
            || self.name.kind >= Kind::Token && self.authorization(unquoted)
        {
            return;
        }
        if text.starts_with(['|', '>'])
            && matches!(first_line(text).trim_end(), "|" | "|-" | "|+" | ">" | ">-")
        {
            return self.block(text);
        }
        let Some(kind) = self.kind_in_place(sign, is_tight && unquoted.len() == text.len()) else {
            return;
        };
        self.name.kind = kind;

        let is_literal = is_tight
            && sign == "="
            && (self.name.is_uppercase()
                || self.is_flag()
                || self.place.before.ends_with(['?', '&', ';', '=']));
        let value = Value::read(text);
        if value.is_quoted {
            let syntax = if is_literal { Syntax::Literal } else { Syntax::Quoted };
            let is_command = is_literal && text.starts_with('`');
            if !is_command && !self.closes_a_string(text) && self.check(value, syntax) {
                self.rest_of_list(text, value);
            }
        } else if is_literal {
            self.literal_value(value.until_next_pair());
        } else if let Some(default) = quoted_default(value.rest_of(text)) {
            self.check(default, Syntax::Quoted);
        } else if unquoted.len() == text.len() || value.text.len() >= 8 {
            self.bare_value(value.until_next_pair(), text, is_tight);
        }
    }

    /// What the name says in these surroundings. `is_joined` means that only the sign, with no
    /// space or quote, parts it from its value.
    fn kind_in_place(&self, sign: &str, is_joined: bool) -> Option<Kind> {
        let before = self.place.before;
        let is_in_query = sign == "=" && before.ends_with(['?', '&']);
        Some(match self.name.kind {
            Kind::Doubtful if self.name.ends_with(&["code", "appid"]) => {
                is_in_query.then_some(Kind::Key)?
            }
            Kind::Doubtful | Kind::Key
                if is_in_query && self.name.ends_with(&["key", "sig", "signature"]) =>
            {
                Kind::Token
            }
            Kind::Doubtful if sign == "=" && self.name.ends_with(&["signature"]) => Kind::Key,
            // Ids have this form too, as in `team:token:42`.
            kind if sign == ":" && is_joined && (before.is_empty() || before.ends_with(':')) => {
                if kind >= Kind::Secret {
                    Kind::Key
                } else {
                    Kind::Doubtful
                }
            }
            // This is a test runner's verdict.
            _ if self.name.text == "PASS" && sign == ":" => return None,
            kind => kind,
        })
    }

    /// Reads the default in `${NAME:-default}`.
    fn shell_default(&mut self, sign: &str, onward: &'a str) {
        let Some((default, _)) = head(onward).split_once('}') else { return };
        if let Some(default) = default.strip_prefix('-').or((sign == ":=").then_some(default)) {
            self.check_text(default, Syntax::Literal);
        }
    }

    /// Reads an unquoted value that can only be data.
    fn literal_value(&mut self, value: Value<'a>) {
        let before = self.place.before;
        let is_in_url = before.ends_with('?')
            || before.ends_with('&') && self.place.line_before().contains('?');
        // ODBC and JDBC quote with braces.
        let braced = value.text.strip_prefix('{').and_then(|text| text.strip_suffix('}'));
        match (value.text.find('&'), braced) {
            (Some(end), _) if is_in_url => self.check(value.cut(end), Syntax::Literal),
            (_, Some(braced)) if before.ends_with(';') => self.check_text(braced, Syntax::Prose),
            _ => self.check(value, Syntax::Literal),
        };
    }

    /// Whether the quote that starts `text` ends the string that the name is in, as it does in
    /// `log("password=",value,"x")`.
    fn closes_a_string(&self, text: &str) -> bool {
        let Some(quote) = text.chars().next().filter(|c| matches!(c, '"' | '\'' | '`')) else {
            return false;
        };
        text[1..].starts_with([',', ')', '+', ';', '.', ']', '}'])
            && strip_quote(self.place.after).is_none()
            && self.place.line_before().matches(quote).count() % 2 == 1
    }

    /// Reads an unquoted value that could also be code, or the first word of a message.
    fn bare_value(&mut self, value: Value<'a>, text: &'a str, is_tight: bool) {
        let rest = first_line(following(text, value.text));
        let is_word =
            value.text.bytes().all(|byte| byte.is_ascii_alphabetic()) && !is_generated(value.text);
        let has_more_words = !is_tight
            && rest.starts_with(' ')
            && skip_blanks(rest).starts_with(char::is_alphanumeric);
        if has_more_words && self.passphrase(first_line(text).trim_end()) {
            return;
        }
        // A word before others starts a message, and one that ends an expression is a variable.
        let ends_expression = rest.starts_with(')')
            || !is_tight && (rest.starts_with([',', ';']) || rest.starts_with(" = "));
        if is_word && (has_more_words || ends_expression) {
            return;
        }
        // A file such as `compose.yaml` sets a variable so, and the value cannot be code.
        let is_setting = self.name.kind == Kind::Secret
            && self.name.is_uppercase()
            && self.place.starts_line()
            && rest.is_empty();
        if is_setting {
            self.name.kind = Kind::Password;
        }
        self.check(value, Syntax::Bare);
    }

    /// Reads several unquoted words that fill the line of a setting. Says whether they are a secret.
    fn passphrase(&mut self, words: &'a str) -> bool {
        self.name.kind == Kind::Password
            && self.place.starts_line()
            && words.starts_with(char::is_alphanumeric)
            && words.chars().all(|c| c.is_ascii_alphanumeric() || " !$&@".contains(c))
            && self.check_text(words, Syntax::Quoted)
    }

    /// Reads the other strings of a list whose first is a secret.
    fn rest_of_list(&mut self, text: &'a str, mut item: Value<'a>) {
        while text.starts_with('[')
            && let Some(rest) = item.rest_of(text).strip_prefix(',')
            && let Some(next) = Value::quoted(rest.trim_ascii_start())
            && self.check(next, Syntax::Quoted)
        {
            item = next;
        }
    }

    /// Reads a YAML block, whose lines are indented further than its name.
    fn block(&mut self, text: &'a str) {
        let Some(first) = head(text).lines().nth(1).map(str::trim) else { return };
        if is_secret(self.name, first, Syntax::Quoted)
            && let Some(last) = self.place.indented_lines().last()
        {
            self.found.extend(text.get(range_in(text, first).start..range_in(text, last).end));
        }
    }
}
