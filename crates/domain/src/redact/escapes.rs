//! Takes terminal escapes out of a text, and remembers where the rest came from.

use std::ops::Range;

use super::place::{head, leading, range_in};

/// The escape character, and the ways in which JSON, source code and logs spell it.
const ESCAPES: [&str; 8] =
    ["\x1b", r"\u001b", r"\u001B", r"\u{1b}", r"\x1b", r"\x1B", r"\033", r"\e"];

/// A quick test that is false for most text that has no escape.
pub fn may_be_in(text: &str) -> bool {
    text.contains('\x1b')
        || text.match_indices('\\').any(|(at, _)| colour_length(&text[at..]).is_some())
}

/// The length of the sequence that starts `text`, if it sets a colour or clears the line.
fn colour_length(text: &str) -> Option<usize> {
    let rest = ESCAPES.iter().find_map(|escape| text.strip_prefix(escape))?.strip_prefix('[')?;
    let parameters = leading(head(rest), |c| c.is_ascii_digit() || c == ';' || c == ':');
    let rest = rest[parameters.len()..].strip_prefix(['m', 'K'])?;
    Some(text.len() - rest.len())
}

/// A text without its escapes.
#[derive(Default)]
pub struct VisibleText {
    pub text: String,
    /// Where each unbroken piece starts, here and in the original.
    starts: Vec<(usize, usize)>,
}

impl VisibleText {
    /// Leaves out colours, whether they are real or spelled out.
    pub fn without_colours(original: &str) -> Self {
        let mut visible = Self::default();
        let mut done = 0;
        for (at, _) in original.match_indices(['\x1b', '\\']) {
            if let Some(length) = colour_length(&original[at..]) {
                visible.push(original, done..at);
                done = at + length;
            }
        }
        visible.push(original, done..original.len());
        visible
    }

    /// Leaves out every real escape.
    pub fn as_a_terminal_shows(original: &str) -> Self {
        let mut visible = Self::default();
        for piece in anstream::adapter::strip_str(original) {
            visible.push(original, range_in(original, piece));
        }
        visible
    }

    fn push(&mut self, original: &str, piece: Range<usize>) {
        if let Some(text) = original.get(piece.clone()).filter(|text| !text.is_empty()) {
            self.starts.push((self.text.len(), piece.start));
            self.text.push_str(text);
        }
    }

    /// The part of the original that shows as `range`, which must not be empty.
    pub fn original(&self, range: Range<usize>) -> Range<usize> {
        let locate = |offset: usize| {
            let piece = self.starts.partition_point(|&(start, _)| start <= offset) - 1;
            let (start, original_start) = self.starts[piece];
            original_start + offset - start
        };
        locate(range.start)..locate(range.end - 1) + 1
    }
}
