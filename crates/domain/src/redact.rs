//! Replaces credentials in text before it is stored, logged or sent to a model.
//!
//! A rule matches the shape of a secret and never a topic, because an ordinary incident says things
//! like "API key expired". Hashes, UUIDs, paths and URLs are left as they are.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use regex::{Captures, Regex, RegexSet};

/// The text that takes a credential's place.
pub const PLACEHOLDER: &str = "[redacted]";

/// One shape of credential: a pattern that finds candidates, and a test that confirms them.
struct Rule {
    /// A regular expression whose first group is the candidate secret.
    pattern: &'static str,
    is_secret: fn(&str) -> bool,
}

const RULES: [Rule; 11] = [
    Rule {
        pattern: concat!(
            r"(-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----",
            r"(?:(?:[^-]|-[^-])*-----END [A-Z0-9 ]*-----|(?:(?:[ \t\r\n]|\\[nr])+[A-Za-z0-9+/=]{16,})*))",
        ),
        is_secret: |_| true,
    },
    Rule {
        // A token may follow an escaped line break, as it does inside a JSON error body.
        pattern: concat!(
            r"(?:^|[^A-Za-z0-9]|\\[nrt])(",
            r"(?:[sr]k_(?:live|test)|gh[pousr]|github_pat|dop_v1|delx_(?:key|agent))_[A-Za-z0-9_]{16,}",
            r"|whsec_[A-Za-z0-9_+/]{16,}=*",
            r"|(?:hf|gsk|npm)_[A-Za-z0-9]{30,}",
            r"|(?:glpat-|xox[abeprs]-|xapp-[0-9]|pypi-Ag|AIza|ya29\.|GOCSPX-)[A-Za-z0-9_-]{16,}",
            r"|(?:A[KS]IA[A-Z0-9]{16})+",
            r"|SG\.[A-Za-z0-9_-]{16,}\.[A-Za-z0-9_-]{16,}",
            r"|eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]*)",
        ),
        is_secret: |_| true,
    },
    Rule {
        pattern: r"(?:^|[^A-Za-z0-9]|\\[nrt])((?:sk|xai|pplx)-[A-Za-z0-9_-]{20,})",
        // Names such as sk-learn-nightly-pipeline start the same way, and are made of words.
        is_secret: |token| {
            token.split(['-', '_']).any(|part| part.len() >= 16) || has_letters_and_digits(token)
        },
    },
    Rule {
        pattern: r"(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/([A-Za-z0-9/_-]{20,})",
        is_secret: |_| true,
    },
    Rule {
        pattern: r"://[^ \t\r\n/:@\[]*:([^ \t\r\n/]+|[^ \t\r\n@]+(?:@[^ \t\r\n/]*)?)@",
        // In host:8080/@scope the "password" is a port and a path.
        is_secret: |password| {
            let after_port = password.trim_start_matches(|c: char| c.is_ascii_digit());
            after_port == password || !after_port.starts_with(['/', '?', '#'])
        },
    },
    Rule {
        pattern: concat!(
            r#"(?i-u:authorization)\\?["']? *[:=] *\\?["']?(?i-u:bearer|basic|token|apikey) +"#,
            r"([A-Za-z0-9._~+/=-]+)",
        ),
        // A plain word here is part of a message, as in "Authorization: Bearer header missing".
        is_secret: |value| !is_plain_word(value),
    },
    Rule {
        pattern: concat!(
            r#"(?i-u:(?:password|passwd|passphrase|_pwd|_pass)(?:=|\\?["'] *[:=] *| *[:=] *\\?["']))"#,
            r#"\\?["']?([^ \t\r\n"'\\&;,]+)"#,
        ),
        is_secret: |value| !is_reference(value) && !matches!(value, "null" | "None" | "undefined"),
    },
    Rule {
        pattern: r#"(?:curl [^\n|;]*?(?:-u|--user)[ =]["']?[^ :\n]+:|_PASS(?:WORD)?: *)([^ \t\r\n"',]+)"#,
        is_secret: |value| {
            !is_reference(value) && !matches!(value, "not" | "missing" | "required" | "unbound")
        },
    },
    Rule {
        // These clients take a password after a short option.
        pattern: concat!(
            r"(?:(?:mysql[a-z]*|mariadb) (?:[^\n|;&]*? )??-p",
            r"|sshpass -p *|(?:(?:docker|podman|registry|az) login|mongosh) (?:[^\n|;&]*? )??-p +",
            r"|redis-cli (?:[^\n|;&]*? )??(?:-a|--pass) +)",
            r#"["']?([^ \t\r\n"']+)"#,
        ),
        // The value is no password if it is the next option, or the ports of `docker run`.
        is_secret: |value| {
            let is_ports = value.contains(':') && !value.contains(char::is_alphabetic);
            !is_reference(value) && !value.starts_with('-') && !is_ports
        },
    },
    Rule {
        // An AWS secret has its own rule, because it can start with a slash and then looks like a
        // path.
        pattern: r#"(?i-u:secret_?access_?key)["']? *[:=] *["']?([A-Za-z0-9/+]{40})"#,
        is_secret: |_| true,
    },
    Rule {
        pattern: concat!(
            r"(?i-u:(?:(?:api|access|secret|private|account|auth)[ _-]?key|secret|token|password",
            r#"|authorization|cookie|signature|[?&](?:sig|key))\\?["']? *[:=] *\\?["']?"#,
            r"|bearer +|--(?:api-key|token|password) +)",
            r#"([^ \t\r\n"'\\&;,(){}<>]{8,})"#,
        ),
        is_secret: |value| {
            let generated = has_letters_and_digits(value) || value.len() >= 24;
            generated && value.is_ascii() && !is_reference(value) && !is_identifier(value)
        },
    },
];

fn has_letters_and_digits(value: &str) -> bool {
    value.contains(|c: char| c.is_ascii_digit())
        && value.contains(|c: char| c.is_ascii_alphabetic())
}

fn is_plain_word(value: &str) -> bool {
    let word = value.trim_end_matches('.');
    word.len() < 16 && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
}

/// Whether the value is a name in code, such as `settings.service_account_token`.
fn is_identifier(value: &str) -> bool {
    value.contains(['_', '.']) && !value.contains(|c: char| c.is_ascii_digit())
}

/// Whether the value only refers to a secret or stands in for one, as a path, a variable or a
/// placeholder does.
fn is_reference(value: &str) -> bool {
    value.starts_with(['/', '$', '<', '[', '{', '*', '~']) || value.contains("://")
}

/// Replaces each credential in `text`. The result is borrowed exactly when there is none.
pub fn redact(text: &str) -> Cow<'_, str> {
    // One replacement can bring another secret into view. The limit keeps the cost linear.
    const MAX_PASSES: usize = 8;
    let passes = std::iter::successors(apply_rules(text), |text| apply_rules(text));
    passes.take(MAX_PASSES).last().map_or(Cow::Borrowed(text), Cow::Owned)
}

/// Applies every rule once. The result is `None` when the rules change nothing.
fn apply_rules(text: &str) -> Option<String> {
    const VALID: &str = "the redaction rules are valid patterns";
    // Most text matches no rule, so the set is tried first, and a single rule is compiled only once
    // it has matched.
    static ALL_RULES: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(RULES.iter().map(|rule| rule.pattern)).expect(VALID));
    static SINGLE_RULES: [OnceLock<Regex>; RULES.len()] = [const { OnceLock::new() }; RULES.len()];

    if !ALL_RULES.is_match(text) {
        return None;
    }
    let redacted = ALL_RULES.matches(text).iter().fold(text.to_owned(), |text, index| {
        let rule = &RULES[index];
        let regex = SINGLE_RULES[index].get_or_init(|| Regex::new(rule.pattern).expect(VALID));
        regex.replace_all(&text, |found: &Captures| rule.replacement(found)).into_owned()
    });
    (redacted != text).then_some(redacted)
}

pub fn holds_credential(text: &str) -> bool {
    apply_rules(text).is_some()
}

impl Rule {
    fn replacement(&self, found: &Captures) -> String {
        let whole = found.get_match();
        let mut text = whole.as_str().to_owned();
        if let Some(secret) = found.get(1).filter(|secret| (self.is_secret)(secret.as_str())) {
            text.replace_range(
                secret.start() - whole.start()..secret.end() - whole.start(),
                PLACEHOLDER,
            );
        }
        text
    }
}
