//! Reading the JSON of a host's event.

use anyhow::{Context, Result};
use serde_json::Value;

/// A longer text is left as it is, since its values could take many times its size.
const MAX_PARSED_BYTES: usize = 256 << 10;

/// An event as a host sent it.
pub(crate) struct RawEvent {
    pub name: String,
    pub fields: Value,
}

impl RawEvent {
    pub fn new(fields: Value) -> Result<Self> {
        let name = text(&fields, &["hook_event_name", "hookEventName"]);
        Ok(Self { name: name.context("the event has no hook_event_name")?.to_owned(), fields })
    }

    /// Whether the event has this name. Hosts differ in its first letter's case.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn text(&self, names: &[&str]) -> Option<&str> {
        text(&self.fields, names)
    }
}

/// The first of these fields that holds text. Hosts differ in how they spell a field's name.
pub(crate) fn text<'a>(fields: &'a Value, names: &[&str]) -> Option<&'a str> {
    names.iter().filter_map(|name| fields[name].as_str()).find(|text| !text.trim().is_empty())
}

/// The command in a tool's input. A list of words is quoted as a shell would need it.
pub(crate) fn command_in(input: &Value) -> Option<String> {
    match input["command"].as_array() {
        Some(words) => shlex::try_join(words.iter().filter_map(Value::as_str)).ok(),
        None => text(input, &["command", "cmd"]).map(str::to_owned),
    }
}

/// A tool's arguments or result, which some frameworks hold as JSON text.
pub(crate) fn parsed(arguments: &Value) -> Value {
    let from_text = arguments
        .as_str()
        .filter(|text| text.len() <= MAX_PARSED_BYTES)
        .and_then(|text| serde_json::from_str(text).ok());
    from_text.unwrap_or_else(|| arguments.clone())
}
