//! A tool's structured result.

use std::ops::Deref;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::Arguments;

/// A tool's structured result: a JSON object that dereferences to its members. It is kept as text
/// and parsed only when a member is read, since most results go straight onto the wire.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Box<RawValue>")]
pub struct Output {
    json: Box<RawValue>,
    members: OnceLock<Arguments>,
}

impl Output {
    pub(crate) fn of(object: &impl Serialize) -> serde_json::Result<Self> {
        let json = to_raw_value(object)?;
        debug_assert_eq!(
            json.get().len(),
            serde_json::to_value(object)?.to_string().len(),
            "a flattened struct repeats a key: {json}"
        );
        Ok(json.into())
    }

    pub fn as_json(&self) -> &str {
        self.json.get()
    }

    pub(crate) fn edited(self, edit: impl FnOnce(&mut Arguments)) -> Self {
        let mut members = Arguments::from(self);
        edit(&mut members);
        members.into()
    }

    fn parse(&self) -> Arguments {
        serde_json::from_str(self.as_json()).unwrap_or_default()
    }
}

impl Deref for Output {
    type Target = Arguments;

    fn deref(&self) -> &Arguments {
        self.members.get_or_init(|| self.parse())
    }
}

impl Serialize for Output {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json.serialize(serializer)
    }
}

impl From<Box<RawValue>> for Output {
    fn from(json: Box<RawValue>) -> Self {
        Self { json, members: OnceLock::new() }
    }
}

impl From<Arguments> for Output {
    fn from(members: Arguments) -> Self {
        Self { json: to_raw_value(&members).unwrap_or_default(), members: members.into() }
    }
}

impl From<Output> for Arguments {
    fn from(mut output: Output) -> Self {
        output.members.take().unwrap_or_else(|| output.parse())
    }
}

impl From<Output> for Value {
    fn from(output: Output) -> Self {
        Self::Object(output.into())
    }
}
