//! A well-formed `tools/call` from before 2026-07-28, answered without rmcp.
//!
//! Those revisions ask nothing of a stateless call but its envelope, while rmcp starts a service
//! and several tasks for each request. Anything in doubt is left for it to judge.

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use delx_tools::{Arguments, Rendered};
use serde::Serialize;
use serde_json::Value;

use super::OLDER_REVISIONS;
use crate::catalog::ToolResult;

/// The tool's name, if `message` is such a call with its arguments already taken out.
pub(super) fn tool_name<'a>(message: &'a Arguments, headers: &HeaderMap) -> Option<&'a str> {
    let (id, params) = (message.get("id")?, message.get("params")?.as_object()?);
    let revision = headers.get("mcp-protocol-version");
    let is_plain = message.get("jsonrpc")? == "2.0"
        && (id.is_string() || id.is_i64())
        && revision.is_none_or(|named| OLDER_REVISIONS.iter().any(|older| named == older))
        && params.iter().all(|(key, value)| key == "name" || key == "_meta" && value.is_object());
    params.get("name")?.as_str().filter(|_| is_plain)
}

#[derive(Serialize)]
#[serde(tag = "jsonrpc", rename = "2.0")]
struct Envelope<'a> {
    id: &'a Value,
    result: ToolResult<'a>,
}

pub(super) fn answer(id: &Value, rendered: &Rendered) -> Response {
    let mut body = Vec::with_capacity(4096);
    // Writing JSON to memory cannot fail.
    _ = serde_json::to_writer(&mut body, &Envelope { id, result: rendered.into() });
    ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
}
