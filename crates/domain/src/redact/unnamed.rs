//! Finds tokens that have no telling name or prefix, by their generated look and a hint nearby.
//! Ids look the same, so the look is never enough by itself.

use super::look::{has_both_cases, has_digits, has_lowercase, is_generated, segments, words};
use super::names::is_attribute_or_public;
use super::place::{Place, first_line, is_among, is_name_char, tail, trailing};
use super::references::is_reference;
use super::value::Value;

/// Words that show a line to be about authentication.
#[rustfmt::skip]
const HINTS: &[&str] = &[
    "401", "403", "apikey", "authenticate", "authentication", "credential", "credentials",
    "forbidden", "login", "rejected", "revoked", "secret", "token", "unauthenticated", "unauthorized",
];

/// Words that introduce an id, or are its prefix.
#[rustfmt::skip]
const IDS: &[&str] = &[
    "agent", "call", "chatcmpl", "client", "commit", "correlation", "cus", "file", "job", "message",
    "msg", "order", "org", "pi", "proj", "req", "run", "session", "task", "toolu", "trace", "tx",
];

/// The token that starts with the word at `place`.
pub fn token(place: Place<'_>) -> Option<&str> {
    if place.word.len() < 20
        || !has_both_cases(place.word)
        || !has_digits(place.word)
        || !is_generated(place.word)
    {
        return None;
    }
    let before = place.line_before().trim_end_matches(['"', '\'', '`', '\\']);
    let value = Value::read(place.onward).until_next_pair();
    let is_id = |word| is_among(word, IDS) || is_attribute_or_public(word);
    if words(before).last().is_some_and(is_id)
        || segments(place.word).next().is_some_and(is_id)
        || is_reference(value.text)
    {
        return None;
    }
    let is_hinted = if let Some(before) = before.strip_suffix('=') {
        let name = trailing(tail(before), is_name_char);
        name.contains('_') && !has_lowercase(name) && !words(name).any(is_id)
    } else {
        let after = first_line(place.after);
        let stands_alone = before.chars().next_back().is_none_or(|c| c == ' ' || c == '(')
            && !after.starts_with([':', '@', '(']);
        let is_argument = [" -k ", " -t ", " -p "].iter().any(|flag| before.ends_with(flag));
        let is_hint = |word| is_among(word, HINTS);
        stands_alone
            && (is_argument
                || value.text.len() >= 28 && segments(before).chain(segments(after)).any(is_hint))
    };
    is_hinted.then(|| value.whole())
}
