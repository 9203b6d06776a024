//! Reading a request's body in a handler.
//!
//! The load-shedding layer has already buffered the body and checked its size, so nothing here
//! waits for the client.

use axum::body::{Body, Bytes, to_bytes};
use axum::http::{HeaderMap, StatusCode, header};
use delx_tools::parse_json;
use serde_json::Value;

use crate::problem::Problem;

/// The largest body that the server accepts, apart from a batch of spans.
pub(crate) const MAX_BYTES: usize = 1 << 20;
/// Spans often carry whole prompts, which are dropped only once they have been read.
pub(crate) const MAX_TRACES_BYTES: usize = 8 << 20;
/// `/v1/traces`, as the router knows it.
pub(crate) const TRACES_PATH: &str = "/api/v1/traces";

/// Parses the body as JSON, within the limits on depth and on the number of values. Returns `None`
/// for an empty body.
pub(crate) async fn read_json(headers: &HeaderMap, body: Body) -> Result<Option<Value>, Problem> {
    let bytes = read_bytes(body).await?;
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
    if json.is_empty() {
        return Ok(None);
    }
    if !headers.get(header::CONTENT_TYPE).is_none_or(|value| value.to_str().is_ok_and(is_json)) {
        let hint = "Send the header Content-Type: application/json.";
        return Err(Problem::new(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "The body is not declared as JSON.",
            hint,
        ));
    }
    parse_json(json).map(Some).map_err(|error| {
        let hint = "Send one JSON object in UTF-8, with any deep or bulk data as a string.";
        Problem::new(StatusCode::BAD_REQUEST, format!("The body {error}."), hint)
    })
}

pub(crate) async fn read_bytes(body: Body) -> Result<Bytes, Problem> {
    to_bytes(body, MAX_TRACES_BYTES).await.map_err(|_| too_large(MAX_TRACES_BYTES))
}

/// A header's value in lower case, without any parameters such as `; charset=utf-8`.
pub(crate) fn essence(value: &str) -> String {
    value.split(';').next().unwrap_or_default().trim().to_ascii_lowercase()
}

fn is_json(content_type: &str) -> bool {
    let essence = essence(content_type);
    essence == "application/json" || essence.ends_with("+json")
}

/// The error for a body of more than `limit` bytes.
pub(crate) fn too_large(limit: usize) -> Problem {
    Problem::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        format!("The body is over the limit of {} MiB.", limit >> 20),
        "Send the part that matters.",
    )
}
