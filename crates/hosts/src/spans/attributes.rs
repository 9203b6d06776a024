//! Looking values up among the attributes of a span, an event or a resource.

use opentelemetry_proto::tonic::common::v1::{AnyValue, KeyValue, any_value};
use serde_json::Value;

/// A list of attributes. Each lookup takes the names under which conventions give one thing, best first.
#[derive(Clone, Copy)]
pub(super) struct Attributes<'a>(pub &'a [KeyValue]);

impl<'a> Attributes<'a> {
    fn values(self, names: &[&str]) -> impl Iterator<Item = &'a AnyValue> {
        names
            .iter()
            .filter_map(move |name| self.0.iter().find(|it| it.key == *name)?.value.as_ref())
    }

    /// The first that is text, and is not blank.
    pub fn text(self, names: &[&str]) -> Option<&'a str> {
        self.values(names).find_map(|value| match &value.value {
            Some(any_value::Value::StringValue(text)) => {
                Some(text.trim()).filter(|it| !it.is_empty())
            }
            _ => None,
        })
    }

    pub fn json(self, names: &[&str]) -> Option<Value> {
        self.values(names).next().map(to_json)
    }
}

fn to_json(value: &AnyValue) -> Value {
    use any_value::Value::{
        ArrayValue, BoolValue, DoubleValue, IntValue, KvlistValue, StringValue,
    };
    match &value.value {
        Some(StringValue(text)) => text.as_str().into(),
        Some(BoolValue(flag)) => (*flag).into(),
        Some(IntValue(number)) => (*number).into(),
        Some(DoubleValue(number)) => (*number).into(),
        Some(ArrayValue(list)) => list.values.iter().map(to_json).collect(),
        Some(KvlistValue(map)) => {
            let member =
                |it: &KeyValue| (it.key.clone(), it.value.as_ref().map_or(Value::Null, to_json));
            Value::Object(map.values.iter().map(member).collect())
        }
        _ => Value::Null,
    }
}
