//! A request for one JSON object, whatever the provider and whatever the subject.

use serde_json::{Map, Value};

use super::Reason;
use super::sanitizer::Sanitizer;

/// The part of a request that is sent to the provider.
pub(super) struct Prompt {
    pub system: &'static str,
    /// The whole user turn. As JSON, a caller's text cannot break out of its field.
    pub data: Value,
    pub schema_name: &'static str,
    pub schema: Value,
}

/// A prompt, and the check that turns a model's answer into a `T`.
pub(super) struct ModelRequest<T> {
    pub prompt: Prompt,
    /// Checks an answer whose strings are already sanitized. It must recheck every bound of the
    /// schema, since some servers enforce only part of it.
    pub validate: Box<dyn Fn(Value) -> Result<T, Reason> + Send + Sync>,
}

impl<T> ModelRequest<T> {
    pub fn read_answer(&self, text: &str, sanitizer: &Sanitizer) -> Result<T, Reason> {
        let object: Map<String, Value> = serde_json::from_str(text).map_err(|error| {
            // Some servers call an answer complete although the token limit cut it.
            let was_cut = error.is_eof() && text.trim_start().starts_with('{');
            if was_cut { Reason::Truncated } else { Reason::InvalidReply }
        })?;
        let mut answer = Value::Object(object);
        sanitizer.clean_strings(&mut answer);
        (self.validate)(answer)
    }
}
