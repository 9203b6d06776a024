//! A tool's structured result.

use std::ops::Deref;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::Arguments;

/// A JSON object, kept as text. Most go straight onto the wire, so it is parsed only when read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Output {
    json: Box<RawValue>,
    #[serde(skip)]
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
        Ok(Self { json, members: OnceLock::new() })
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
