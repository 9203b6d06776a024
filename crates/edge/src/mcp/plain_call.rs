//! A well-formed `tools/call` from before 2026-07-28, answered without rmcp.
//!
//! Those revisions ask nothing of a stateless call but its envelope, while rmcp starts a service
//! and several tasks for each request. Anything in doubt is left for it to judge.

use std::io::Write;

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use delx_tools::{Arguments, Rendered};
use serde_json::Value;

use super::OLDER_REVISIONS;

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

/// A [`ToolResult`](crate::catalog::ToolResult) in its envelope. serde would parse the output again.
pub(super) fn answer(id: &Value, Rendered { output, text, error }: &Rendered) -> Response {
    let mut body = Vec::with_capacity(4096);
    // Writing to memory cannot fail.
    _ = write!(
        body,
        r#"{{"jsonrpc":"2.0","id":{id},"result":{{"content":[{{"type":"text","text":"#
    );
    _ = serde_json::to_writer(&mut body, text);
    let (output, is_error) = (output.as_json(), error.is_some());
    _ = write!(body, r#"}}],"structuredContent":{output},"isError":{is_error}}}}}"#);
    ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
}
