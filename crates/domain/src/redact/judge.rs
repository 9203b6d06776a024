//! Decides whether the value of a name is a secret, or is code, a message or a reference to one.

use super::look::{
    has_both_cases, has_digits, has_letters_and_digits, has_lowercase, is_generated, is_number,
    is_uuid, segments, words,
};
use super::names::{Kind, Name, mentions_secret};
use super::place::{head, is_among, is_name_char, leading};
use super::references::is_reference;
use super::vocabulary::{is_keyword, is_message, is_ordinary};

/// How a value is written, which says what else it could be.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// After a name and a space in running text, where it is most likely the next word.
    Prose,
    /// Without quotes, where it could be code or a message.
    Bare,
    /// In quotes, where it could be a message or a label.
    Quoted,
    /// Where only data can stand, as in an environment variable, a flag's argument or a URL.
    Literal,
}

/// The less the name and the syntax say, the more the value must look like a secret.
pub fn is_secret(name: Name, value: &str, syntax: Syntax) -> bool {
    let value = head(value);
    value.len() >= 3
        && suits_kind(name, value, syntax)
        && !is_keyword(value)
        && !is_version_or_constant(value)
        && !is_reference(value)
}

fn suits_kind(name: Name, value: &str, syntax: Syntax) -> bool {
    match (name.kind, syntax) {
        (Kind::Doubtful, _) | (Kind::Key, Syntax::Prose) => {
            value.len() >= 20
                && is_encoded(value)
                && segments(value).any(|part| has_both_cases(part) && is_generated(part))
        }
        (Kind::Token, Syntax::Prose) => value.len() >= 20 && is_encoded(value),
        (Kind::Key, _) | (Kind::Secret, Syntax::Prose) => value.len() >= 16 && is_encoded(value),
        (Kind::Password, _) if name.ends_with(&["pin"]) => value.len() >= 4 && is_number(value),
        (Kind::Password, Syntax::Prose) => is_unlike_words(value) && !is_code(value),
        (Kind::Password, Syntax::Bare) => {
            value.len() >= 4 && !is_ordinary(value) && !is_code(value)
        }
        (Kind::Token, _) | (Kind::Secret, Syntax::Bare) => {
            value.len() >= 6
                && is_unlike_words(value)
                && (syntax != Syntax::Bare || !is_code(value))
        }
        (Kind::Secret, _) if is_number(value) => value.len() >= 8,
        (_, Syntax::Literal) => !is_label(name, value),
        (_, Syntax::Quoted) => {
            !is_label(name, value) && !is_message(value) && !value.starts_with("required|")
        }
    }
}

/// Whether `value` is a package's version, such as `^9.0.2`, or a short number such as `0x2c`.
fn is_version_or_constant(value: &str) -> bool {
    let mut numbers = value.trim_start_matches(['^', '~', '>', '<', '=', 'v']).split('.');
    let mut is_next_a_number =
        || numbers.next().is_some_and(|part| part.len() <= 4 && is_number(part));
    is_next_a_number() && is_next_a_number() || value.len() <= 10 && value.starts_with("0x")
}

/// Whether `value` only repeats or describes its name, as in `RESET_PASSWORD = "reset_password"`.
fn is_label(name: Name, value: &str) -> bool {
    // A part of the name by itself is a likely password, as in `POSTGRES_PASSWORD=postgres`.
    let is_own = |word: &str| words(name.text).any(|own| own.eq_ignore_ascii_case(word));
    let is_known = |word| is_ordinary(word) || is_own(word) && mentions_secret(value);
    let is_variable = || !has_lowercase(value) && mentions_secret(value) && !has_digits(value);
    let is_name = value.chars().all(|c| is_name_char(c) || c == ' ' || c == ':');
    value.ends_with("n't")
        || is_name && (words(value).all(is_known) || is_variable() || is_versioned_name(value))
}

/// Whether `value` is random bytes in some encoding. UUIDs are left out, since most are ids.
fn is_encoded(value: &str) -> bool {
    value.chars().all(|c| is_name_char(c) || "+/=%~:|".contains(c))
        && !is_uuid(value)
        && is_generated(value)
}

/// Whether `value` is generated, or mixes letters with digits or symbols as no name does.
fn is_unlike_words(value: &str) -> bool {
    if value.contains(' ') || !value.is_ascii() {
        return false;
    }
    let is_one_piece = value.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let has_symbols = value.contains(['!', '#', '$', '%', '&', '*', '@', '^']);
    is_generated(value)
        || is_uuid(value)
        || is_number(value) && value.len() >= 16
        || has_letters_and_digits(value)
            && (is_one_piece && !is_versioned_name(value) || has_symbols && value.len() >= 8)
}

/// Whether `value` is a name such as `OAuth2` or `Base64String`.
fn is_versioned_name(value: &str) -> bool {
    #[rustfmt::skip]
    const STEMS: &[&str] = &[
        "aes", "argon", "auth", "base", "float", "int", "md", "oauth", "pbkdf", "sha", "tls",
        "token", "uint", "utf",
    ];
    let mut numbered = words(value).zip(words(value).skip(1)).filter(|(_, next)| is_number(next));
    has_digits(value)
        && value.starts_with(char::is_alphabetic)
        && numbered.all(|(stem, number)| {
            is_among(stem, STEMS)
                && (number.len() == 1 || number.parse().is_ok_and(u32::is_power_of_two))
        })
}

/// Whether an unquoted `value` is a variable, a type, a call or some other expression.
fn is_code(value: &str) -> bool {
    let expression = value.trim_start_matches(['&', '*', '!', '(', '[', '{', ':', '@', '\'']);
    let name = leading(expression, |c| c.is_ascii_alphanumeric() || c == '_' || c == '.');
    let rest = &expression[name.len()..];
    if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        return expression.is_empty() || expression.starts_with('"');
    }
    let is_familiar =
        || mentions_secret(name) || words(name).any(|word| word.len() >= 3 && is_ordinary(word));
    if ["(", "[", "<", "::", "->", "?.", "!(", "{", "\""].iter().any(|next| rest.starts_with(next))
    {
        let has_symbols = rest.contains(['#', '^', '~', '@', '%']);
        return !is_generated(name)
            && (!is_generated(value) || name.len() >= 5 && !has_symbols || is_familiar());
    }
    // People put numbers into passwords, as in `Summer_2024`, and seldom into the names in code.
    let has_numbers =
        segments(name).any(|part| has_digits(part) && part.len() > 3 && !is_versioned_name(part));
    // `MySecretPassword` is made of the same words as a variable.
    let is_chosen = words(name).next().is_some_and(|first| is_among(first, &["my", "super"]));
    let is_compound = words(name).nth(1).is_some() && !is_chosen;
    let is_variable = !has_numbers && (name.contains('.') || is_compound && is_familiar());
    let is_whole =
        rest.chars().all(|c| "?)]}>,;:".contains(c)) || rest.starts_with([',', ')', ';']);
    let is_short_type = name.len() <= 3 && name.len() < value.len() && value.len() <= 6;
    is_whole
        && !is_generated(value)
        && (is_variable || is_short_type || is_ordinary(name) || is_versioned_name(name))
}
