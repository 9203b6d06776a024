//! Cutting a reply down to a number of bytes, whichever tool it came from.
//!
//! The output keeps its shape: an object keeps every key, a list keeps its first items, and a text
//! keeps its start. Ids, times and other short values are never changed.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Output, SerializedReply, Warning};
use crate::Arguments;

/// The most bytes of JSON in any output. A reply's text has the same limit.
pub(crate) const MAX_OUTPUT_BYTES: usize = 256 << 10;
/// The most bytes of items in one page of a list. It leaves room for the rest of the output, so a
/// page is never cut behind its cursor.
pub(crate) const MAX_PAGE_BYTES: usize = 192 << 10;
/// How to reach what was cut from a reply, unless its tool knows a better way.
pub(crate) const HOW_TO_READ_WHOLE: &str = "What is stored is whole: get_witness_lineage and \
    search_witness_memory list it, and get_witness_lineage with a position reads one event in full.";

/// The room that is kept for the warning about a cut, and for the keys that rendering adds.
const RESERVED_BYTES: usize = 2_000;
/// A value of at most this many bytes is never cut.
const SHORT_BYTES: usize = 256;
const MAX_KEYS_NAMED: usize = 8;

/// The length of a value as JSON.
pub(crate) fn json_bytes(value: &(impl Serialize + ?Sized)) -> usize {
    struct Counter(usize);

    impl io::Write for Counter {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += bytes.len();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let mut counter = Counter(0);
    _ = serde_json::to_writer(&mut counter, value);
    counter.0
}

/// The bytes that are left in one page of a list.
pub(crate) struct PageBudget {
    /// `None` until the first item is added.
    left: Option<usize>,
}

impl PageBudget {
    pub fn new() -> Self {
        Self { left: None }
    }

    /// Counts `item` against the page, and returns whether it fits. The first item always does, so
    /// that paging makes progress.
    pub fn admits(&mut self, item: &impl Serialize) -> bool {
        let bytes = json_bytes(item);
        let fits = self.left.is_none_or(|left| bytes <= left);
        self.left = Some(self.left.unwrap_or(MAX_PAGE_BYTES).saturating_sub(bytes));
        fits
    }
}

impl SerializedReply {
    /// Cuts the output and the text to `max_bytes` each. If either was cut, both get a warning that
    /// ends with `remedy`.
    pub fn within(self, max_bytes: usize, remedy: &str) -> Self {
        let Self { output, mut text, meta_keys, compact_keys } = self;
        let room = max_bytes.saturating_sub(RESERVED_BYTES);
        let is_text_cut = text.as_mut().is_some_and(|text| text.cut_if_over(max_bytes, room));
        if output.as_json().len() <= max_bytes && !is_text_cut {
            return Self { output, text, meta_keys, compact_keys };
        }
        let mut members = Arguments::from(output);
        let mut cut_keys = cut_output(&mut members, room);
        cut_keys.truncate(MAX_KEYS_NAMED);
        cut_keys.extend(is_text_cut.then(|| "the text".to_owned()));
        let warning = Warning::truncated(format!(
            "This reply was cut to {max_bytes} bytes, in: {}. {remedy}",
            cut_keys.join(", ")
        ));
        let text = text.map(|text| text.line(warning.line()));
        if let Some(warnings) = members.entry("warnings").or_insert(json!([])).as_array_mut() {
            warnings.push(json!(warning));
        }
        Self { output: members.into(), text, meta_keys, compact_keys }
    }
}

impl Output {
    /// Cuts an output that has no text of its own, such as an error's.
    pub(crate) fn within(self, max_bytes: usize, remedy: &str) -> Self {
        let reply =
            SerializedReply { output: self, text: None, meta_keys: Vec::new(), compact_keys: None };
        reply.within(max_bytes, remedy).output
    }
}

/// Cuts an output to `max_bytes`, and returns the keys whose values were cut.
fn cut_output(members: &mut Arguments, max_bytes: usize) -> Vec<String> {
    let mut cut_keys = cut_members(members, max_bytes);
    // Only an object with a great many keys is still too large, and then keys must go.
    if json_bytes(members) > max_bytes {
        let mut left = max_bytes.saturating_sub(2);
        members.retain(|key, value| {
            let after = left.checked_sub(json_bytes(key) + json_bytes(value) + 2);
            left = after.unwrap_or(left);
            after.is_some()
        });
    }
    cut_keys.retain(|key| key.len() <= 100);
    cut_keys
}

/// Shares `max_bytes` evenly among the members, and gives what a small one does not need to the
/// larger ones. It returns the keys whose values were cut.
fn cut_members(members: &mut Arguments, max_bytes: usize) -> Vec<String> {
    let punctuation: usize = members.keys().map(|key| json_bytes(key) + 2).sum();
    let mut left = max_bytes.saturating_sub(punctuation + 1);
    let mut by_size: Vec<_> =
        members.iter_mut().map(|(key, value)| (json_bytes(value), key, value)).collect();
    by_size.sort_by_key(|(bytes, ..)| *bytes);
    let (count, mut cut_keys) = (by_size.len(), Vec::new());
    for (index, (mut bytes, key, value)) in by_size.into_iter().enumerate() {
        let share = (left / (count - index)).max(SHORT_BYTES);
        if bytes > share {
            cut_value(value, share);
            bytes = json_bytes(value);
            cut_keys.push(key.clone());
        }
        left = left.saturating_sub(bytes);
    }
    cut_keys
}

fn cut_value(value: &mut Value, max_bytes: usize) {
    match value {
        Value::String(text) => cut_text(text, max_bytes),
        Value::Object(members) => _ = cut_members(members, max_bytes),
        Value::Array(items) => {
            let mut total = 1;
            let fits = |item: &&Value| {
                total += json_bytes(*item) + 1;
                total <= max_bytes
            };
            let whole_items = items.iter().take_while(fits).count();
            items.truncate(whole_items.max(1));
            // The start of the first item says more than an empty list does.
            if let (0, Some(first)) = (whole_items, items.first_mut()) {
                cut_value(first, max_bytes.saturating_sub(2));
                if json_bytes(first) + 2 > max_bytes {
                    items.clear();
                }
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

/// Shortens `text` so that, with an ellipsis after it, it takes at most `max_bytes` as JSON.
pub(super) fn cut_text(text: &mut String, max_bytes: usize) {
    let mut total = json_bytes("…");
    let first_left_out = text.char_indices().find(|(_, c)| {
        total += json_bytes(c) - 2;
        total > max_bytes
    });
    if let Some((end, _)) = first_left_out {
        text.truncate(end);
        text.push('…');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::object;
    use crate::reply::Text;

    #[test]
    fn any_shape_of_reply_is_cut_to_its_limit_and_says_so() {
        let long = "語🙂\0\"".repeat(20_000);
        let many_keys: Arguments = (0..9_000).map(|key| (key.to_string(), json!(key))).collect();
        for body in [
            json!(long),
            json!([long, long]),
            json!(vec![7; 90_000]),
            json!({"a": [{"b": long, "c": [[long]]}], "d": long}),
            json!(many_keys),
            json!([many_keys]),
        ] {
            let reply = SerializedReply {
                output: object(json!({"ok": true, "body": body, "id": "kept"})).into(),
                text: Some(Text::default().line(&long).line("Last line.")),
                meta_keys: Vec::new(),
                compact_keys: None,
            };
            let SerializedReply { output, text, .. } = reply.within(20_000, "Page.");
            let text = text.unwrap().into_lines(true).join("\n");
            assert!(output.as_json().len() <= 20_000 && json_bytes(&text) <= 20_000);
            assert_eq!((&output["ok"], &output["id"]), (&json!(true), &json!("kept")));
            assert_eq!(output["warnings"][0]["code"], "DELX-TRUNCATED");
            assert!(text.contains("Last line.") && text.ends_with("body, the text. Page."));
        }
    }
}
