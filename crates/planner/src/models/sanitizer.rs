//! Makes a model's text safe to place inside one of our replies.

use std::cmp::Reverse;

use delx_domain::text::is_printable;
use serde_json::Value;

use super::ApiKey;

const MAX_MODEL_NAME_CHARS: usize = 128;

/// Removes control characters, the configured API keys and the `DELX_META:` marker from a model's
/// text.
#[derive(Debug)]
pub(super) struct Sanitizer {
    keys: Vec<ApiKey>,
}

impl Sanitizer {
    pub fn new(keys: impl Iterator<Item = ApiKey>) -> Self {
        let mut keys: Vec<_> = keys.filter(|key| !key.expose().is_empty()).collect();
        // Longest first, so that a key which contains another is replaced whole.
        keys.sort_by_key(|key| Reverse(key.expose().len()));
        Self { keys }
    }

    pub fn clean_strings(&self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.clean(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.clean_strings(item)),
            Value::Object(fields) => fields.values_mut().for_each(|item| self.clean_strings(item)),
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }

    pub fn is_model_name(&self, name: &str) -> bool {
        (1..=MAX_MODEL_NAME_CHARS).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:/@+".contains(c))
            && self.clean(name) == name
    }

    fn clean(&self, text: &str) -> String {
        let mut text = text.replace(|c| !is_printable(c), " ");
        for key in &self.keys {
            text = text.replace(key.expose(), "[redacted]");
        }
        // Removing line breaks does not protect a client that looks for the marker mid-line.
        text.trim().replace("DELX_META:", "DELX META:")
    }
}
