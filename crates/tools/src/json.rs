//! Parsing a caller's JSON within bounds, whether it is a body or arrives inside a string.

use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The arguments of a call, or any other JSON object.
pub type Arguments = Map<String, Value>;

const MAX_DEPTH: usize = 32;
/// A parsed value takes hundreds of times the two bytes that it can be written in.
const MAX_VALUES: usize = 10_000;

/// Why JSON was refused. The message ends a sentence that starts with the name of what was sent.
#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error("has nesting deeper than the limit of {MAX_DEPTH}")]
    Deep,
    #[error("has more JSON values than the limit of {MAX_VALUES}")]
    Wide,
    #[error("is not valid JSON ({0})")]
    Malformed(#[from] serde_json::Error),
}

/// The members of a JSON object, and none for any other value.
pub fn object(value: Value) -> Arguments {
    match value {
        Value::Object(members) => members,
        _ => Map::new(),
    }
}

/// Parses JSON, unless it is nested too deeply or holds too many values.
pub fn parse_json(json: &[u8]) -> Result<Value, JsonError> {
    match Size::of(json) {
        Size { depth, .. } if depth > MAX_DEPTH => Err(JsonError::Deep),
        Size { values, .. } if values > MAX_VALUES => Err(JsonError::Wide),
        _ => Ok(parse_lossy(json)?),
    }
}

/// Parses JSON in which half of a surrogate pair stands for U+FFFD. A JavaScript program writes one
/// whenever it cuts a text inside an emoji, and `serde_json` alone refuses it.
pub fn parse_lossy<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f][0-9a-f]{2})")
            .expect("a valid pattern")
    });
    serde_json::from_slice(json).or_else(|_| {
        let mend = |found: &Captures| found.get(1).map_or(&found[0], |_| br"\ufffd").to_vec();
        serde_json::from_slice(&ESCAPE.replace_all(json, mend))
    })
}

/// How many values a parser would make of this, at most.
pub fn json_values(json: &[u8]) -> usize {
    Size::of(json).values
}

/// The depth and breadth of a JSON text. They are counted before parsing, so that a refusal costs no
/// memory and names our limit, not the parser's.
#[derive(Debug, Default, PartialEq)]
struct Size {
    depth: usize,
    /// The values inside arrays and objects. An empty array or object counts as holding one.
    values: usize,
}

impl Size {
    fn of(json: &[u8]) -> Self {
        let (mut size, mut depth, mut in_string) = (Self::default(), 0_usize, false);
        let mut bytes = json.iter();
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' if in_string => _ = bytes.next(),
                _ if in_string => {}
                b',' => size.values += 1,
                b'[' | b'{' => {
                    depth += 1;
                    size = Self { depth: size.depth.max(depth), values: size.values + 1 };
                }
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        size
    }
}

#[cfg(test)]
mod tests {
    use super::{Size, parse_json};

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
        assert_eq!(Size::of(json), Size { depth: 2, values: 5 });
    }
}
