//! Turns arguments as people and models type them into the ones a tool's schema describes.

mod json;
mod normalise;
mod shape;

use std::borrow::Cow;

use json::JsonError;
pub(crate) use json::punctuation;
pub use json::{json_values, parse_json, parse_lossy};
pub(crate) use normalise::boolean;
use serde_json::Value;
pub(crate) use shape::Shape;

use crate::reply::Warning;
use crate::{Arguments, Result, ToolError};

pub(crate) struct Cleaned {
    /// In the schema's order and spelling, so that equal calls have equal arguments.
    pub arguments: Arguments,
    pub warnings: Vec<Warning>,
}

impl Shape {
    /// Coerces, checks and redacts. The error names everything that is wrong.
    pub fn clean(&self, arguments: Arguments) -> Result<Cleaned> {
        let mut pass = normalise::Pass::default();
        let cleaned = pass.value(self, Value::Object(arguments), "");
        if !pass.faults.is_empty() {
            return Err(ToolError::of_faults(pass.faults));
        }
        let warnings = [Warning::ignored(pass.ignored), Warning::redacted(pass.redacted)];
        let arguments = cleaned.map(crate::error::object).unwrap_or_default();
        Ok(Cleaned { arguments, warnings: warnings.into_iter().flatten().collect() })
    }
}

/// What is left of one of our names when case and separators are set aside.
pub(crate) fn squash(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return name.into();
    }
    essence(name).collect()
}

pub(crate) fn is_spelling_of(typed: &str, name: &str) -> bool {
    essence(typed).eq(essence(name))
}

fn essence(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|c| !matches!(c, '_' | '-') && !c.is_whitespace())
        .map(|c| c.to_ascii_lowercase())
}

#[cfg(test)]
mod tests;
