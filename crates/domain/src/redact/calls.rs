//! Finds secrets that source code passes as strings.

use super::judge::{Syntax, is_secret};
use super::look::words;
use super::names::{Kind, Name};
use super::pair::Pair;
use super::place::{Place, head, is_among, is_name_char, leading, skip_blanks, tail};
use super::value::Value;

impl<'a> Pair<'a, '_> {
    /// The string that code passes along with the name, as in `put("password", "a")`,
    /// `setPassword("a")` or `env.PASSWORD || "a"`.
    pub fn next_argument(&self, is_quoted: bool, rest: &'a str) -> Option<Value<'a>> {
        if let Some(next) = rest.strip_prefix(',').filter(|_| is_quoted) {
            let opening = tail(self.place.before).trim_end_matches(['"', '\'', '\\', '#']);
            let value = Value::quoted(skip_blanks(next))?;
            // A longer list is a list of names.
            let is_pair = opening.ends_with('(') && value.rest_of(next).starts_with(')');
            return (is_pair || self.is_flag() && !value.text.starts_with('-')).then_some(value);
        }
        if let Some(argument) = rest.strip_prefix('(') {
            let method = self.name.text.rsplit('.').next()?;
            let mut words = words(method);
            let is_setter = words.next().is_some_and(|first| is_among(first, &["set", "with"]));
            let is_builder = words.next().is_none()
                && (self.name.text.contains('.'))
                && self.name.kind == Kind::Password;
            return Value::quoted(argument).filter(|_| is_setter || is_builder);
        }
        quoted_default(rest)
    }
}

/// The string after a type, a fallback or a comparison, as in `: string = "a"` or `env.X || "a"`.
pub fn quoted_default(text: &str) -> Option<Value<'_>> {
    let text = skip_blanks(text);
    let rest = ["= ", "|| ", "?? ", "or ", "== ", "=== "]
        .iter()
        .find_map(|sign| text.strip_prefix(sign))?;
    Value::quoted(rest)
}

/// The last argument of a call that takes a user and then a password, such as `login("bob", "a")`
/// or `auth=("bob", "a")`.
pub fn login_password(function: Place<'_>) -> Option<&str> {
    const FUNCTIONS: &[&str] =
        &["auth", "authenticate", "connection", "credential", "credentials", "login"];
    let mut rest = function.after.strip_prefix('=').unwrap_or(function.after).strip_prefix('(')?;
    if !function.word.starts_with("jwt.") {
        words(function.word).last().filter(|word| is_among(word, FUNCTIONS))?;
    }
    for index in 0..3 {
        let string = Value::quoted(rest);
        let after = match string {
            Some(string) => string.rest_of(rest),
            None => &rest[leading(head(rest), is_name_char).len()..],
        };
        if after.starts_with(')') {
            let password = string.filter(|_| index > 0)?.text;
            return is_secret(Name::PASSWORD, password, Syntax::Quoted).then_some(password);
        }
        rest = skip_blanks(after.strip_prefix(',')?);
    }
    None
}
