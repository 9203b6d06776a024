//! Answers a well-formed `tools/call` of a revision before 2026-07-28, without rmcp.
//!
//! This shortcut exists for throughput. Most requests are such calls, and rmcp starts a service and
//! several tasks for each request, which is a large part of what a call costs. Skipping rmcp is
//! safe, because those revisions ask nothing of a stateless call beyond its envelope. Any message
//! that is in doubt goes to rmcp.

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use delx_tools::{Arguments, Rendered};
use serde::Serialize;
use serde_json::Value;

use super::revisions::HANDSHAKE_REVISIONS;
use crate::tool_result::ToolResult;

/// The name of the tool, if `message` is a plain call. The call's arguments must already have been
/// taken out of `message`.
pub(super) fn tool_name<'a>(message: &'a Arguments, headers: &HeaderMap) -> Option<&'a str> {
    let (id, params) = (message.get("id")?, message.get("params")?.as_object()?);
    let revision = headers.get("mcp-protocol-version");
    let is_plain = message.get("jsonrpc")? == "2.0"
        && (id.is_string() || id.is_i64())
        && revision.is_none_or(|named| HANDSHAKE_REVISIONS.iter().any(|known| named == known))
        && params.iter().all(|(key, value)| key == "name" || key == "_meta" && value.is_object());
    params.get("name")?.as_str().filter(|_| is_plain)
}

/// The JSON-RPC response to a plain call.
#[derive(Serialize)]
#[serde(tag = "jsonrpc", rename = "2.0")]
struct Envelope<'a> {
    id: &'a Value,
    result: ToolResult<'a>,
}

pub(super) fn answer(id: &Value, rendered: &Rendered) -> Response {
    // Writing JSON to memory cannot fail.
    let body = serde_json::to_vec(&Envelope { id, result: rendered.into() }).unwrap_or_default();
    ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
}
