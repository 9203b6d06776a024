//! Builds the OpenAPI document from the route table and the tool registry.

use delx_tools::{Entry, Service, Tier};
use serde_json::{Value, json};

use super::records::EXPORT_PATH;
use super::route::Route;
use super::tools::CALL_PATH;
use crate::about::{DESCRIPTION, VERSION};
use crate::onboarding::GUIDE_PATH;

pub(super) fn document(service: &Service, routes: impl Iterator<Item = Route>) -> Value {
    let mut paths = json!({});
    for entry in service.registry().list(Tier::All) {
        paths[CALL_PATH.replace("{tool}", entry.spec.name)]["post"] = tool_operation(entry);
    }
    for route in routes.filter(|route| route.path != CALL_PATH) {
        paths[route.path][route.method] = route_operation(&route);
    }
    json!({
        "openapi": "3.1.0",
        "info": {"title": "delx", "version": VERSION, "description": DESCRIPTION},
        "servers": [{"url": service.url("")}],
        "security": [{}, {"bearer": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"bearer": {
                "type": "http",
                "scheme": "bearer",
                "description": "A fleet key or an agent token.",
            }},
            "responses": {"Failure": {
                "description": "What was wrong, and what to send instead.",
                "content": json_content(&failure_schema()),
            }},
        },
    })
}

fn json_content(schema: &Value) -> Value {
    json!({"application/json": {"schema": schema}})
}

fn responses(content: &Value) -> Value {
    let failure = json!({"$ref": "#/components/responses/Failure"});
    json!({"200": {"description": "Done.", "content": content}, "4XX": failure, "5XX": failure})
}

fn failure_schema() -> Value {
    let text = json!({"type": "string"});
    json!({
        "type": "object",
        "required": ["ok", "code", "status", "error"],
        "properties": {
            "ok": {"const": false},
            "code": text,
            "status": text,
            "error": {
                "type": "object",
                "required": ["code", "message", "hint", "retryable"],
                "properties": {
                    "code": text,
                    "message": text,
                    "hint": text,
                    "param": text,
                    "retryable": {"type": "boolean"},
                },
            },
        },
    })
}

fn tool_operation(entry: &Entry) -> Value {
    json!({
        "operationId": entry.spec.name,
        "summary": entry.spec.summary,
        "tags": ["tools"],
        "requestBody": {"required": true, "content": json_content(&json!(**entry.input_schema()))},
        "responses": responses(&json_content(&json!(**entry.output_schema()))),
    })
}

fn route_operation(route: &Route) -> Value {
    let text = || json!({"type": "string"});
    let content = match route.path {
        GUIDE_PATH => json!({"text/markdown": {"schema": text()}}),
        "/metrics" => json!({"text/plain": {"schema": text()}}),
        EXPORT_PATH => json!({"application/jsonl": {}}),
        _ => json_content(&json!({"type": "object"})),
    };
    let mut responses = responses(&content);
    if route.path.ends_with("{slug}") {
        responses["402"] =
            json!({"description": "An x402 challenge, if the operator asks a price."});
    }
    let in_path =
        route.path.split('/').filter_map(|segment| segment.strip_prefix('{')?.strip_suffix('}'));
    let mut parameters: Vec<_> = in_path
        .map(|name| json!({"name": name, "in": "path", "required": true, "schema": text()}))
        .collect();
    let mut operation = json!({"summary": route.summary, "responses": responses});
    if route.method != "post" {
        parameters.extend(
            route.inputs.iter().map(|name| json!({"name": name, "in": "query", "schema": text()})),
        );
    } else {
        let properties: Value = route.inputs.iter().map(|name| (*name, text())).collect();
        operation["requestBody"] =
            json!({"content": json_content(&json!({"type": "object", "properties": properties}))});
    }
    operation["parameters"] = parameters.into();
    operation
}
