//! Derives JSON Schemas from types, and trims them to what a client can use.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::object;

/// A type's `JsonSchema::json_schema`. Passing it as a pointer lets the functions here be compiled
/// once, instead of once for each type.
type SchemaFn = fn(&mut SchemaGenerator) -> Schema;

/// Derives a schema with every subschema inlined, and without the type's own title and description.
fn derive(schema_fn: SchemaFn, mut settings: SchemaSettings) -> Schema {
    settings.inline_subschemas = true;
    let mut generator = settings.into_generator();
    let mut schema = schema_fn(&mut generator);
    debug_assert!(generator.definitions().is_empty(), "a recursive type cannot be inlined");
    schema.remove("title");
    schema.remove("description");
    for_each_subschema(&mut schema, |schema| {
        // Formats such as uint32 are no part of JSON Schema, and some validators refuse them.
        if schema.get("format").is_some_and(|format| format != "uuid" && format != "date-time") {
            schema.remove("format");
        }
    });
    schema
}

fn for_each_subschema(schema: &mut Schema, change: impl FnMut(&mut Schema) + Clone) {
    RecursiveTransform(change).transform(schema);
}

/// Derives the schema of a tool's arguments, with the `x-` keywords that guide input cleaning. An
/// optional field is left out of `required`, and does not admit null.
pub(crate) fn of_input<T: JsonSchema>() -> Schema {
    input_schema(T::json_schema)
}

fn input_schema(schema_fn: SchemaFn) -> Schema {
    let mut schema = derive(schema_fn, SchemaSettings::draft2020_12());
    for_each_subschema(&mut schema, |schema| {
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

/// Fits a schema of arguments to the hosts and the providers that will read it.
pub(crate) fn for_models(mut schema: Schema) -> Schema {
    for_each_subschema(&mut schema, |schema| {
        // Google's SDK fails on the first of these, and Gemini has refused the second.
        schema.remove("additionalProperties");
        if schema.get("format").is_some_and(|format| format == "uuid") {
            schema.remove("format");
        }
        // A host that checks arguments must not ask for one that has a default.
        let properties = schema.get("properties").cloned().unwrap_or_default();
        if let Some(Value::Array(required)) = schema.get_mut("required") {
            required
                .retain(|name| properties[name.as_str().unwrap_or_default()]["default"].is_null());
            if required.is_empty() {
                schema.remove("required");
            }
        }
    });
    schema
}

/// Drops the limits on lengths, which a model seldom reaches and an error would name.
pub(crate) fn without_limits(schema: Map<String, Value>) -> Map<String, Value> {
    let mut schema = Schema::from(schema);
    for_each_subschema(&mut schema, |schema| {
        schema.remove("maxLength");
        schema.remove("maxItems");
    });
    object(schema.to_value())
}

/// Returns a schema as clients see it: without unlisted properties and `x-` keywords.
pub(crate) fn published(mut schema: Schema) -> Map<String, Value> {
    for_each_subschema(&mut schema, |schema| {
        if let Some(Value::Object(properties)) = schema.get_mut("properties") {
            properties.retain(|_, property| property.get("x-unlisted").is_none());
        }
        if let Some(keywords) = schema.as_object_mut() {
            keywords.retain(|keyword, _| !keyword.starts_with("x-"));
        }
    });
    object(schema.to_value())
}

/// Derives the schema of a tool's output. It admits an error too, since some clients check
/// `structuredContent` even when `isError` is set.
pub(crate) fn of_output<T: JsonSchema>() -> Map<String, Value> {
    output_schema(T::json_schema)
}

fn output_schema(schema_fn: SchemaFn) -> Map<String, Value> {
    let mut schema = derive(schema_fn, SchemaSettings::draft2020_12().for_serialize());
    // Length limits apply only to input, because redacting a credential can lengthen a text.
    for_each_subschema(&mut schema, |schema| _ = schema.remove("maxLength"));
    let required = schema.insert("required".into(), json!(["ok"]));
    // An output is whole, or an error, or compact.
    let shapes = [json!(required), json!(["error"]), json!(["response_profile"])];
    schema.insert("anyOf".into(), json!(shapes.map(|keys| json!({"required": keys}))));
    published(schema)
}
