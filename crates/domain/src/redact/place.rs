//! A word in its surroundings, and the bounded views of them that rules may take.

use std::ops::Range;

/// How many bytes a rule may read on either side of its word before it has found a secret.
pub const REACH: usize = 200;

/// A word, with all the text on either side.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub before: &'a str,
    pub word: &'a str,
    pub after: &'a str,
    /// The word and what follows it.
    pub onward: &'a str,
}

impl<'a> Place<'a> {
    /// `word` must be a slice of `text`.
    pub fn of(text: &'a str, word: &'a str) -> Self {
        let Range { start, end } = range_in(text, word);
        Self { before: &text[..start], word, after: &text[end..], onward: &text[start..] }
    }

    /// The part of the word's line that comes before it, as far as is within reach.
    pub fn line_before(&self) -> &'a str {
        let near = tail(self.before);
        near.rfind('\n').map_or(near, |newline| &near[newline + 1..])
    }

    /// The words before this one on its line, nearest first.
    pub fn earlier_words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.line_before().split_ascii_whitespace().rev()
    }

    /// The following lines that are indented further than the word. Their number has no bound.
    pub fn indented_lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let indent = self.line_before().len();
        self.after
            .lines()
            .skip(1)
            .take_while(move |line| line.len() - skip_blanks(line).len() > indent)
    }

    /// Whether only indentation or a list's or a diff's marker comes before the word on its line.
    pub fn starts_line(&self) -> bool {
        let before = tail(self.before).trim_end_matches([' ', '\t', '-', '+']);
        before.is_empty() || before.ends_with('\n')
    }
}

/// Where `part`, which must be a slice of `text`, lies in it.
pub fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// What follows `part`, which must be a slice of `text`.
pub fn following<'a>(text: &'a str, part: &str) -> &'a str {
    &text[range_in(text, part).end..]
}

/// The start of `text`, as far as is within reach.
pub fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(REACH)]
}

/// The end of `text`, as far as is within reach.
pub fn tail(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(REACH))..]
}

/// The first line of `text`, as far as is within reach.
pub fn first_line(text: &str) -> &str {
    head(text).lines().next().unwrap_or_default()
}

/// The longest start of `text` whose characters all pass `test`. For speed, characters outside ASCII
/// are not decoded, and are all tested as U+FFFD.
pub fn leading(text: &str, test: impl Fn(char) -> bool) -> &str {
    let passes = |byte: &u8| {
        test(if byte.is_ascii() { char::from(*byte) } else { char::REPLACEMENT_CHARACTER })
    };
    &text[..text.as_bytes().iter().position(|byte| !passes(byte)).unwrap_or(text.len())]
}

/// The longest end of `text` whose characters all pass `test`.
pub fn trailing(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[text.trim_end_matches(test).len()..]
}

/// `text` without its leading spaces and tabs.
pub fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches([' ', '\t'])
}

/// Whether a character can be part of the name of a variable, a setting, a header or a flag.
pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '.')
}

/// Whether `word` is in `list`, in any case.
pub fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}
