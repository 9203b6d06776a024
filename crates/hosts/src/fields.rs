//! Reading the JSON of a host's event.

use serde_json::Value;

/// The first of these fields that holds text. Hosts differ in how they spell a field's name.
pub(crate) fn text<'a>(fields: &'a Value, names: &[&str]) -> Option<&'a str> {
    names.iter().filter_map(|name| fields[name].as_str()).find(|text| !text.trim().is_empty())
}
