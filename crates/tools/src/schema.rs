//! JSON Schemas from types, trimmed to what a client can use.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::object;

/// A type's `JsonSchema::json_schema`. As a pointer, it lets the rest be compiled once for all types.
type Source = fn(&mut SchemaGenerator) -> Schema;

fn derive(source: Source, mut settings: SchemaSettings) -> Schema {
    settings.inline_subschemas = true;
    let mut generator = settings.into_generator();
    let mut schema = source(&mut generator);
    debug_assert!(generator.definitions().is_empty(), "a recursive type cannot be inlined");
    schema.remove("title");
    schema.remove("description");
    each(&mut schema, |schema| {
        // Formats such as uint32 are no part of JSON Schema, and some validators refuse them.
        if schema.get("format").is_some_and(|format| format != "uuid" && format != "date-time") {
            schema.remove("format");
        }
    });
    schema
}

fn each(schema: &mut Schema, change: impl FnMut(&mut Schema) + Clone) {
    RecursiveTransform(change).transform(schema);
}

/// With the `x-` keywords that guide normalisation. An optional field is simply not required.
pub(crate) fn of_input<T: JsonSchema>() -> Schema {
    input(T::json_schema)
}

fn input(source: Source) -> Schema {
    let mut schema = derive(source, SchemaSettings::draft2020_12());
    each(&mut schema, |schema| {
        for keyword in ["type", "enum", "anyOf"] {
            if let Some(Value::Array(options)) = schema.get_mut(keyword) {
                options.retain(|option| {
                    !option.is_null() && option != "null" && option["type"] != "null"
                });
            }
        }
        if let Some([only]) = schema.get("type").and_then(Value::as_array).map(Vec::as_slice) {
            schema.insert("type".into(), only.clone());
        }
        if let Some([only]) = schema.get("anyOf").and_then(Value::as_array).map(Vec::as_slice) {
            let only = object(only.clone());
            schema.remove("anyOf");
            schema.ensure_object().extend(only);
        }
        if schema.get("default").is_some_and(Value::is_null) {
            schema.remove("default");
        }
    });
    schema
}

pub(crate) fn published(mut schema: Schema) -> Map<String, Value> {
    each(&mut schema, |schema| {
        if let Some(Value::Object(properties)) = schema.get_mut("properties") {
            properties.retain(|_, property| property.get("x-unlisted").is_none());
        }
        if let Some(keywords) = schema.as_object_mut() {
            keywords.retain(|keyword, _| !keyword.starts_with("x-"));
        }
    });
    object(schema.to_value())
}

/// Admits a failure too, since some clients check `structuredContent` even when `isError` is set.
pub(crate) fn of_output<T: JsonSchema>() -> Map<String, Value> {
    output(T::json_schema)
}

fn output(source: Source) -> Map<String, Value> {
    let mut schema = derive(source, SchemaSettings::draft2020_12().for_serialize());
    // Limits are for input: replacing a credential can lengthen a text.
    each(&mut schema, |schema| _ = schema.remove("maxLength"));
    let required = schema.insert("required".into(), json!(["ok"]));
    schema.insert("anyOf".into(), json!([{"required": required}, {"required": ["error"]}]));
    published(schema)
}
