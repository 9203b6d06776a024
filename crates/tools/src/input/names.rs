//! Matching the names of tools and arguments, whatever their case and separators.

use serde_json::Value;

use crate::Arguments;

/// A name in lower case and without separators, so that `agentId` and `agent-id` are equal.
pub(crate) fn normalize_name(name: &str) -> String {
    normalized_chars(name).collect()
}

/// Whether two names are equal once they are normalized.
pub(crate) fn is_spelling_of(typed: &str, name: &str) -> bool {
    normalized_chars(typed).eq(normalized_chars(name))
}

fn normalized_chars(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|c| !matches!(c, '_' | '-') && !c.is_whitespace())
        .map(|c| c.to_ascii_lowercase())
}

/// The value of an argument under any spelling of its name, unless it is null or blank.
pub fn given_argument<'a>(arguments: &'a Arguments, name: &str) -> Option<&'a Value> {
    let has_content = |value: &&Value| {
        !value.is_null() && value.as_str().is_none_or(|text| !text.trim().is_empty())
    };
    arguments
        .iter()
        .filter(|(key, _)| is_spelling_of(key, name))
        .map(|(_, value)| value)
        .find(has_content)
}
