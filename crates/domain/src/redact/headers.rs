//! Finds the credentials in HTTP's `Authorization`, `Cookie` and `Set-Cookie` headers.

use super::judge::{Syntax, is_secret};
use super::look::{has_letters_and_digits, words};
use super::names::{Kind, Name};
use super::pair::Pair;
use super::place::{following, head, is_among, is_name_char, leading, skip_blanks};
use super::references::is_reference;
use super::value::Value;
use super::vocabulary::is_ordinary;

/// The words that come before the credential in an `Authorization` header.
const SCHEMES: &[&str] = &["apikey", "basic", "bearer", "bot", "key", "negotiate", "ntlm", "token"];

/// The parts of a `Set-Cookie` header that are not cookies.
const COOKIE_ATTRIBUTES: &[&str] =
    &["domain", "expires", "max-age", "path", "priority", "samesite"];

impl<'a> Pair<'a, '_> {
    /// Reads a scheme and its credential, as in `Bearer abc`. Says whether there was a scheme.
    pub fn authorization(&mut self, text: &'a str) -> bool {
        let scheme = leading(head(text), |c| c.is_ascii_alphabetic());
        let is_scheme = is_among(scheme, SCHEMES) || self.name.ends_with(&["authorization"]);
        let Some(rest) = text[scheme.len()..].strip_prefix(' ').filter(|_| is_scheme) else {
            return false;
        };
        let value = Value::read(skip_blanks(rest));
        // The base64 of a short user and password can look like a name in camel case.
        let is_basic = scheme == "Basic"
            && value.text.len().is_multiple_of(4)
            && words(value.text).nth(2).is_some()
            && value.text.chars().all(|c| c.is_ascii_alphanumeric() || "+/=".contains(c));
        let is_token = is_secret(Name { kind: Kind::Token, ..self.name }, value.text, Syntax::Bare);
        if (is_basic || is_token) && !value.text.contains("=\"") {
            self.found.push(value.whole());
        }
        true
    }
}

/// Adds the value of each cookie in the list that starts `text` to `found`, unless it is short and
/// plain like `theme=dark`. Says whether there was a list.
pub fn cookies<'a>(mut text: &'a str, found: &mut Vec<&'a str>) -> bool {
    let is_value_char = |c: char| c > ' ' && !matches!(c, ';' | '"' | '\'' | '\\');
    let mut is_list = false;
    loop {
        let name = leading(head(text), |c| is_name_char(c) || c == '%');
        let Some(rest) = text[name.len()..].strip_prefix('=').filter(|_| !name.is_empty()) else {
            return is_list;
        };
        let quoted = Value::quoted(rest).filter(|value| value.text.starts_with(is_value_char));
        let mut value =
            quoted.map_or_else(|| leading(head(rest), is_value_char), |value| value.text);
        let is_plain = value.len() < 8 && !has_letters_and_digits(value) || is_ordinary(value);
        if !is_plain && !is_among(name, COOKIE_ATTRIBUTES) && !is_reference(value) {
            value = if quoted.is_some() { value } else { leading(rest, is_value_char) };
            found.push(value);
        }
        let rest = quoted.map_or_else(|| following(rest, value), |value| value.rest_of(rest));
        // Another list may start here. The scan will read it, and reading it twice is not linear.
        let is_nested = is_list
            && value.contains('=')
            && words(name).chain(words(value)).any(|word| is_among(word, &["cookie", "cookies"]));
        match rest.strip_prefix(';') {
            Some(next) if !is_nested => (text, is_list) = (skip_blanks(next), true),
            _ => return true,
        }
    }
}
