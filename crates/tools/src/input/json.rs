//! Parsing a caller's JSON within bounds, whether it is a body or arrives inside a string.

use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};
use serde_json::Value;

const MAX_DEPTH: usize = 32;
/// Parsed, a value takes hundreds of times the two bytes that it can be written in.
const MAX_VALUES: usize = 10_000;

/// Completes a sentence that starts with the name of what was sent.
#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error("has nesting deeper than the limit of {MAX_DEPTH}")]
    Deep,
    #[error("has more JSON values than the limit of {MAX_VALUES}")]
    Wide,
    #[error("is not valid JSON ({0})")]
    Malformed(#[from] serde_json::Error),
}

pub fn parse_json(json: &[u8]) -> Result<Value, JsonError> {
    match Outline::of(json) {
        Outline { depth, .. } if depth > MAX_DEPTH => Err(JsonError::Deep),
        Outline { values, .. } if values > MAX_VALUES => Err(JsonError::Wide),
        _ => Ok(parse_lossy(json)?),
    }
}

/// Parses JSON in which half of a surrogate pair stands for U+FFFD. A JavaScript program writes one
/// whenever it cuts a text inside an emoji, and `serde_json` alone refuses it.
pub fn parse_lossy(json: &[u8]) -> serde_json::Result<Value> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f][0-9a-f]{2})")
            .expect("a valid pattern")
    });
    serde_json::from_slice(json).or_else(|_| {
        let mend = |found: &Captures| found.get(1).map_or(&found[0], |_| br"\ufffd").to_vec();
        serde_json::from_slice(&ESCAPE.replace_all(json, mend))
    })
}

/// How many values [`parse_json`] would make of this, at most.
pub fn json_values(json: &[u8]) -> usize {
    Outline::of(json).values.min(MAX_VALUES)
}

/// Counted before parsing, so that a refusal costs no memory and names our limit, not the parser's.
#[derive(Debug, Default, PartialEq)]
struct Outline {
    depth: usize,
    /// Of those inside arrays and objects. An empty array or object counts as holding one.
    values: usize,
}

impl Outline {
    fn of(json: &[u8]) -> Self {
        punctuation(json).fold(Self::default(), |Self { depth, values }, mark| Self {
            depth: depth.max(mark.level),
            values: values + usize::from(matches!(mark.byte, b',' | b'[' | b'{')),
        })
    }
}

/// A comma or a bracket that is not inside a string.
pub(crate) struct Mark {
    pub at: usize,
    pub byte: u8,
    /// How many arrays and objects are open. A bracket counts its own.
    pub level: usize,
}

pub(crate) fn punctuation(json: &[u8]) -> impl Iterator<Item = Mark> {
    let (mut bytes, mut open) = (json.iter().enumerate(), 0_usize);
    std::iter::from_fn(move || {
        loop {
            let (at, &byte) = bytes.next()?;
            let level = open + usize::from(matches!(byte, b'[' | b'{'));
            open = level.saturating_sub(matches!(byte, b']' | b'}').into());
            match byte {
                b',' | b'[' | b'{' | b']' | b'}' => return Some(Mark { at, byte, level }),
                b'"' => {
                    while let (_, b'\\') = bytes.find(|(_, byte)| matches!(byte, b'"' | b'\\'))? {
                        bytes.next();
                    }
                }
                _ => {}
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::{Outline, parse_json};

    #[test]
    fn half_a_surrogate_pair_is_a_replacement_character() {
        let json = br#"["\ud83c", "\uDF89 \ud83c\udf89 \\ud83c"]"#;
        assert_eq!(
            parse_json(json).unwrap(),
            serde_json::json!(["\u{fffd}", "\u{fffd} 🎉 \\ud83c"])
        );
    }

    #[test]
    fn punctuation_in_strings_is_not_counted() {
        let json = br#"{"a": ["[[[\"{{,{", "\\"], "b": {"c": 1}}"#;
        assert_eq!(Outline::of(json), Outline { depth: 2, values: 5 });
    }
}
