//! Reading a JSON body within bounds of size, depth and time.

use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode, header};
use futures_util::StreamExt;
use hyper::body::Body as _;
use serde_json::Value;

use crate::problem::Problem;

const MAX_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 32;
const TIMEOUT: Duration = Duration::from_secs(10);

/// `None` for an empty body.
pub(crate) async fn read_json(headers: &HeaderMap, body: Body) -> Result<Option<Value>, Problem> {
    let bytes = read_in_time(body).await?;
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
    if depth(json) > MAX_DEPTH {
        let message = format!("The body's nesting is deeper than the limit of {MAX_DEPTH}.");
        return Err(Problem::new(StatusCode::BAD_REQUEST, message, "Send deep data as a string."));
    }
    serde_json::from_slice(json).map(Some).map_err(|error| {
        Problem::new(
            StatusCode::BAD_REQUEST,
            format!("The body is not valid JSON: {error}."),
            "Send one JSON object, in UTF-8.",
        )
    })
}

pub(crate) async fn read_in_time(body: Body) -> Result<Vec<u8>, Problem> {
    let too_slow = |_| {
        Problem::new(
            StatusCode::REQUEST_TIMEOUT,
            "The body took over 10 seconds to arrive.",
            "Send it at once.",
        )
    };
    tokio::time::timeout(TIMEOUT, read_bytes(body)).await.map_err(too_slow)?
}

fn is_json(content_type: &str) -> bool {
    let essence = content_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    essence == "application/json" || essence.ends_with("+json")
}

async fn read_bytes(body: Body) -> Result<Vec<u8>, Problem> {
    let mut fits = body.size_hint().lower() <= MAX_BYTES as u64;
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while fits {
        let Some(chunk) = chunks.next().await else { return Ok(bytes) };
        bytes.extend_from_slice(&chunk.map_err(|_| {
            Problem::new(StatusCode::BAD_REQUEST, "The body broke off.", "Send it again.")
        })?);
        fits = bytes.len() <= MAX_BYTES;
    }
    // Closing on a client that is still sending would reset the connection and lose the refusal.
    let discard = async move { while let Some(Ok(_)) = chunks.next().await {} };
    tokio::spawn(tokio::time::timeout(Duration::from_secs(2), discard));
    Err(Problem::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        "The body is over the limit of 1 MiB.",
        "Send the part that matters.",
    ))
}

/// Counted before parsing, so that the refusal can name our limit rather than the parser's.
fn depth(json: &[u8]) -> usize {
    let (mut level, mut deepest, mut in_string, mut escaped) = (0_usize, 0, false, false);
    for byte in json {
        match (in_string, byte) {
            (true, _) if escaped => escaped = false,
            (true, b'\\') => escaped = true,
            (_, b'"') => in_string = !in_string,
            (false, b'[' | b'{') => level += 1,
            (false, b']' | b'}') => level = level.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(level);
    }
    deepest
}

#[cfg(test)]
mod tests {
    #[test]
    fn brackets_in_strings_are_not_nesting() {
        assert_eq!(super::depth(br#"{"a": ["[[[\"{{{", "\\"], "b": {}}"#), 2);
    }
}
