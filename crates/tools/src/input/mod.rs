//! Turns arguments as people and models type them into the ones a tool's schema describes.

mod names;
mod normalise;
mod shape;

pub use names::given_argument;
pub(crate) use names::{is_spelling_of, normalize_name};
pub(crate) use normalise::boolean;
use serde::de::DeserializeOwned;
use serde_json::Value;
pub(crate) use shape::Shape;

use crate::reply::Warning;
use crate::{Arguments, Result, ToolError, object};

/// Arguments that have been coerced, checked and redacted.
pub(crate) struct Cleaned {
    /// They are in the schema's order and spelling, so that equal calls have equal arguments.
    pub arguments: Arguments,
    pub warnings: Vec<Warning>,
}

impl Shape {
    /// Coerces, checks and redacts. The error names everything that is wrong.
    pub fn clean(&self, arguments: Arguments) -> Result<Cleaned> {
        let mut pass = normalise::Pass::default();
        let cleaned = pass.value(self, Value::Object(arguments), "");
        if !pass.faults.is_empty() {
            return Err(ToolError::of_arguments(pass.faults));
        }
        let warnings = [Warning::ignored(pass.ignored), Warning::redacted(pass.redacted)];
        let arguments = cleaned.map(object).unwrap_or_default();
        Ok(Cleaned { arguments, warnings: warnings.into_iter().flatten().collect() })
    }
}

/// Deserializes cleaned arguments. They fit the type's own schema, so a failure is the server's.
pub(crate) fn decode<T: DeserializeOwned>(arguments: &Arguments) -> Result<T> {
    T::deserialize(arguments).map_err(|_| ToolError::internal("clean arguments did not decode"))
}

#[cfg(test)]
mod tests;
