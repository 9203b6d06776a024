//! Reads only the wanted parts of a JSON or YAML document.
//!
//! A whole document as a `Value` can take fifty times its size in memory.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess};
use serde_json::{Map, Value};

use crate::display;

/// The most memory that the kept parts of one document may take.
const BUDGET_BYTES: usize = 6 << 20;
/// Roughly how much memory a kept value takes, on top of its text.
const VALUE_BYTES: usize = 200;
/// How the error starts for a document that is past that budget.
pub(crate) const TOO_MANY_ENTRIES: &str = "it has too many entries";
const TEXT_CHARS: usize = 1000;

/// Says which parts of a value to keep. A scalar is kept even where a list or an object was
/// expected.
pub(crate) enum Keep {
    /// Keep a scalar. A list or an object is kept empty, which shows only that it is there.
    Scalar,
    /// Keep the named members of an object.
    Fields(&'static [(&'static str, Keep)]),
    /// Keep every item of a list, or every member of an object.
    Each(&'static Keep),
}

impl Keep {
    pub fn read<'de, D: Deserializer<'de>>(&'static self, document: D) -> Result<Value, D::Error> {
        Pruner { keep: self, budget: &Cell::new(BUDGET_BYTES) }.deserialize(document)
    }

    pub fn read_json(&'static self, json: &str) -> serde_json::Result<Value> {
        let mut document = serde_json::Deserializer::from_str(json);
        let value = self.read(&mut document)?;
        document.end().map(|()| value)
    }

    fn member(&'static self, name: &str) -> Option<&'static Self> {
        match self {
            Self::Scalar => None,
            Self::Fields(fields) => {
                fields.iter().find(|field| field.0 == name).map(|field| &field.1)
            }
            Self::Each(keep) => Some(keep),
        }
    }
}

/// The items of a list or the members of an object.
pub(crate) fn children(value: &Value) -> impl Iterator<Item = &Value> {
    let members = value.as_object().into_iter().flat_map(Map::values);
    value.as_array().into_iter().flatten().chain(members)
}

/// A string, bounded for display, or a number where a string was meant, such as YAML's `version:
/// 2.0`.
pub(crate) fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(display::text(text)).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Deserializes a value, and skips what `keep` does not name.
#[derive(Clone, Copy)]
struct Pruner<'a> {
    keep: &'static Keep,
    budget: &'a Cell<usize>,
}

impl Pruner<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let left = self.budget.get().checked_sub(bytes);
        self.budget.set(left.ok_or_else(|| E::custom(TOO_MANY_ENTRIES))?);
        Ok(())
    }

    fn text<E: de::Error>(self, text: &str) -> Result<String, E> {
        self.spend(text.len())?;
        Ok(display::line(text, TEXT_CHARS))
    }
}

impl<'de> DeserializeSeed<'de> for Pruner<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(VALUE_BYTES)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! keep_scalars {
    ($($method:ident: $type:ty),*) => {
        $(fn $method<E>(self, scalar: $type) -> Result<Value, E> { Ok(scalar.into()) })*
    };
}

impl<'de> de::Visitor<'de> for Pruner<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    keep_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.text(text).map(Value::from)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut kept = Vec::new();
        if let Keep::Each(keep) = self.keep {
            while let Some(item) = items.next_element_seed(Self { keep, ..self })? {
                kept.push(item);
            }
        } else {
            IgnoredAny.visit_seq(items)?;
        }
        Ok(kept.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut kept = Map::new();
        while let Some(name) = members.next_key::<String>()? {
            if let Some(keep) = self.keep.member(&name) {
                kept.insert(self.text(&name)?, members.next_value_seed(Self { keep, ..self })?);
            } else {
                members.next_value::<IgnoredAny>()?;
            }
        }
        Ok(kept.into())
    }
}
