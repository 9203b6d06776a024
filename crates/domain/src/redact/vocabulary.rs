//! The words that follow a secret's name in messages and in code, and so are unlikely passwords.

use super::look::{is_generated, words};
use super::place::is_among;

/// Values that say that there is no secret, or what type it has.
#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "auto", "bool", "boolean", "bytes", "disabled", "empty", "enabled", "false", "hidden", "int",
    "integer", "masked", "missing", "nil", "none", "null", "nullptr", "number", "object", "off",
    "optional", "required", "str", "string", "text", "true", "undefined", "unset", "yes",
];

/// Words of messages and of code that often follow a secret's name.
#[rustfmt::skip]
const ORDINARY_WORDS: &[&str] = &[
    "a", "absent", "access", "after", "again", "also", "always", "an", "and", "any", "are", "arg",
    "args", "argument", "array", "as", "ask", "async", "at", "auth", "await", "bad", "basic", "be",
    "because", "been", "before", "blank", "both", "buffer", "but", "by", "can", "cannot", "change",
    "char", "characters", "check", "command", "config", "confirm", "context", "could", "current",
    "data", "default", "did", "do", "does", "done", "else", "email", "enter", "entry", "env",
    "error", "expiry", "fail", "failure", "field", "file", "fix", "flag", "flow", "for", "forgot",
    "form", "format", "found", "from", "function", "get", "given", "has", "hash", "have", "header",
    "here", "if", "illegal", "in", "include", "incorrect", "inherit", "input", "instead", "invalid",
    "is", "it", "item", "key", "label", "lambda", "least", "length", "list", "login", "long",
    "manager", "match", "may", "message", "mismatch", "must", "name", "need", "needs", "never",
    "new", "no", "not", "of", "ok", "old", "omit", "on", "only", "option", "or", "other", "param",
    "parameter", "params", "pass", "passwd", "passphrase", "password", "passwords", "path", "plain",
    "please", "policy", "present", "prompt", "read", "request", "requires", "reset", "result",
    "return", "same", "see", "self", "set", "short", "should", "stdin", "still", "success", "that",
    "the", "then", "this", "timeout", "to", "token", "too", "try", "type", "unable", "unbound",
    "unknown", "update", "use", "user", "username", "valid", "value", "varchar", "variable", "via",
    "void", "warning", "was", "weak", "were", "when", "which", "will", "with", "without", "work",
    "works", "write", "wrong", "you", "your",
    // Ways to authenticate, and to hash a password.
    "anonymous", "bcrypt", "bearer", "digest", "jwt", "kerberos", "ldap", "oauth", "oidc", "saml",
    "scrypt", "trust",
];

pub fn is_keyword(word: &str) -> bool {
    is_among(word, KEYWORDS)
}

/// Whether `word` is a usual word of a message or of code.
pub fn is_ordinary(word: &str) -> bool {
    const ENDINGS: [&str; 8] = ["ed", "ing", "tion", "sion", "ment", "able", "ial", "ly"];
    let word = word.trim_end_matches(['.', ',', ':', '!', '?']);
    let singular = word.strip_suffix('s').unwrap_or(word);
    let is_inflected = || {
        let lowercase = singular.to_ascii_lowercase();
        ENDINGS.iter().any(|ending| lowercase.ends_with(ending))
            && words(word).count() == 1
            && !is_generated(word)
    };
    [word, singular].iter().any(|word| is_among(word, ORDINARY_WORDS) || is_keyword(word))
        || word.ends_with("n't")
        || word.chars().all(char::is_alphabetic) && (!word.is_ascii() || is_inflected())
}

/// Whether `text` is a sentence rather than a passphrase.
pub fn is_message(text: &str) -> bool {
    text.contains(' ') && text.split(' ').any(|word| !word.is_empty() && is_ordinary(word))
}
