//! Finds where a value starts and ends.

use super::look::{has_both_cases, is_generated, words};
use super::place::{following, head, is_name_char, leading};

/// The ways to open a string. The escaped ones are those of a string inside another.
const QUOTES: [&str; 8] = [r#"\\\""#, r#"\""#, r"\'", r#"""""#, "\"", "'", "`", "&quot;"];

/// What can stand before a string's opening quote without making it an expression.
#[rustfmt::skip]
const STRING_PREFIXES: [&str; 16] = [
    "Some(", "String(", "String::from(", "Secret(", "SecretStr(", "[]byte(", "[", "b", "f", "r", "u",
    "E", "L", "N", "@", "$",
];

/// A longer string is read as if it had no closing quote.
const MAX_STRING_BYTES: usize = 1024;

/// A value, without its quotes.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    /// An unquoted value is read only as far as is within reach. `whole` reads the rest.
    pub text: &'a str,
    pub is_quoted: bool,
    is_cut_short: bool,
    /// The text from the start of the value on.
    pub onward: &'a str,
}

impl<'a> Value<'a> {
    /// The value that starts `text`.
    pub fn read(text: &'a str) -> Self {
        Self::quoted(text).unwrap_or_else(|| Self::bare(strip_quote(text).unwrap_or(text)))
    }

    /// The string that starts `text`, if it is closed on the same line.
    pub fn quoted(text: &'a str) -> Option<Self> {
        let unprefixed = STRING_PREFIXES.iter().filter_map(|prefix| text.strip_prefix(prefix));
        let (quote, onward) = [text].into_iter().chain(unprefixed).find_map(|text| {
            QUOTES.iter().find_map(|quote| Some((*quote, text.strip_prefix(quote)?)))
        })?;
        // A quote before a space closes an earlier string, as in `grep "password=" src`.
        if onward.starts_with([' ', '\n']) {
            return None;
        }
        let bytes = &onward.as_bytes()[..onward.len().min(MAX_STRING_BYTES)];
        let mut at = 0;
        loop {
            let rest = &bytes[at.min(bytes.len())..];
            at += match rest.strip_prefix(quote.as_bytes()) {
                // SQL and YAML double a quote to put one in a string.
                Some([b'\'', ..]) if quote == "'" && at > 0 => 2,
                Some(_) => {
                    return Some(Self {
                        text: &onward[..at],
                        is_quoted: true,
                        is_cut_short: false,
                        onward,
                    });
                }
                None => match rest {
                    [] | [b'\n', ..] => return None,
                    [b'\\', b'"' | b'\'' | b'\\' | b'`', ..] => 2,
                    _ => 1,
                },
            };
        }
    }

    fn bare(onward: &'a str) -> Self {
        let near = head(onward);
        let word = unquoted(near);
        let is_cut_short = word.len() == near.len() && near.len() < onward.len();
        Self { text: without_closers(word), is_quoted: false, is_cut_short, onward }
    }

    /// The value up to the separator of the next pair, as in `a&user=b`, `a;Encrypt=yes` or `a&&b`.
    pub fn until_next_pair(self) -> Self {
        let ends_here = |&(at, separator): &(usize, &str)| {
            let next = &self.onward[at + 1..];
            let name =
                leading(&next[..next.floor_char_boundary(40)], |c| is_name_char(c) || c == ' ');
            let is_word = || {
                if has_both_cases(name) {
                    words(name).all(|word| word.len() >= 2) && !is_generated(name)
                } else {
                    name.len() >= 2 || separator == "&" && !name.is_empty()
                }
            };
            next[name.len()..].starts_with('=') && is_word()
                || separator == "&" && (next.starts_with("& ") || next.starts_with("amp;"))
        };
        let separator = self.text.match_indices(['&', ';', ',']).find(ends_here);
        match separator.filter(|_| !self.is_quoted) {
            Some((at, _)) => self.cut(at),
            None => self,
        }
    }

    /// The first `length` bytes of the value.
    pub fn cut(self, length: usize) -> Self {
        let text = &self.text[..length];
        Self { text, onward: text, is_cut_short: false, ..self }
    }

    /// The value without `prefix`, if it has it.
    pub fn without(self, prefix: &str) -> Self {
        match self.text.strip_prefix(prefix) {
            Some(text) => Self { text, onward: &self.onward[prefix.len()..], ..self },
            None => self,
        }
    }

    /// All of the value, however long. Call this only on a secret, since its cost has no bound.
    pub fn whole(self) -> &'a str {
        if self.is_cut_short { without_closers(unquoted(self.onward)) } else { self.text }
    }

    /// What follows the value and its closing quote in `text`, from which it was read.
    pub fn rest_of(self, text: &'a str) -> &'a str {
        let rest = following(text, self.text);
        if self.is_quoted { strip_quote(rest).unwrap_or(rest) } else { rest }
    }
}

/// `text` without the quote that starts it.
pub fn strip_quote(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|quote| text.strip_prefix(quote))
}

/// The unquoted value that starts `text`.
fn unquoted(text: &str) -> &str {
    let bytes = text.as_bytes();
    let ends_at = |at: usize| match bytes[at..] {
        [b'\\', b'n' | b'r' | b'"', ..] | [b'<', b'/', ..] => true,
        // A quote inside a word is part of it.
        [b'"' | b'\'' | b'`', ref rest @ ..] => {
            !rest.first().is_some_and(u8::is_ascii_alphanumeric)
        }
        [byte, ..] => byte <= b' ',
        [] => true,
    };
    &text[..(0..bytes.len()).find(|&at| ends_at(at)).unwrap_or(bytes.len())]
}

/// `value` without the punctuation of the sentence or the brackets around it.
fn without_closers(value: &str) -> &str {
    let unopened = [('(', ')'), ('[', ']'), ('{', '}')]
        .map(|(opening, closing)| if value.contains(opening) { ',' } else { closing });
    value.trim_end_matches(|c| matches!(c, ',' | ';' | '.' | '\\') || unopened.contains(&c))
}
