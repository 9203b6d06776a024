//! Reading a JSON body within bounds of size, depth and time.

use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::http::{HeaderMap, StatusCode, header};
use delx_tools::{json_values, parse_json};
use futures_util::StreamExt;
use hyper::body::Body as _;
use serde_json::Value;

use crate::problem::Problem;
use crate::shed::Share;

const MAX_BYTES: usize = 1 << 20;
const TIMEOUT: Duration = Duration::from_secs(10);

/// About how much memory a call comes to need for each byte of its body, and for each value.
const MEMORY_PER_BYTE: usize = 8;
const MEMORY_PER_VALUE: usize = 512;

/// The whole of a body, with `share` grown to the memory that handling it will take.
pub(crate) async fn receive(body: Body, share: &mut Share) -> Result<Bytes, Problem> {
    let too_slow = |_| {
        Problem::new(
            StatusCode::REQUEST_TIMEOUT,
            "The body took over 10 seconds to arrive.",
            "Send it at once.",
        )
    };
    let bytes =
        tokio::time::timeout(TIMEOUT, read_bytes(body, share)).await.map_err(too_slow)??;
    share.cover(bytes.len() * MEMORY_PER_BYTE + json_values(&bytes) * MEMORY_PER_VALUE)?;
    Ok(bytes.into())
}

/// Parses a body that has been through [`receive`]. `None` for an empty one.
pub(crate) async fn read_json(headers: &HeaderMap, body: Body) -> Result<Option<Value>, Problem> {
    let bytes = received(body).await?;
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

/// The bytes of a body that has been through [`receive`].
pub(crate) async fn received(body: Body) -> Result<Bytes, Problem> {
    to_bytes(body, MAX_BYTES).await.map_err(|_| too_large())
}

fn is_json(content_type: &str) -> bool {
    let essence = content_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    essence == "application/json" || essence.ends_with("+json")
}

fn too_large() -> Problem {
    Problem::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        "The body is over the limit of 1 MiB.",
        "Send the part that matters.",
    )
}

async fn read_bytes(body: Body, share: &mut Share) -> Result<Vec<u8>, Problem> {
    let mut refusal = (body.size_hint().lower() > MAX_BYTES as u64).then(too_large);
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    loop {
        if let Some(refusal) = refusal {
            // Closing on a client that is still sending would reset the connection and lose the
            // refusal.
            let discard = async move { while let Some(Ok(_)) = chunks.next().await {} };
            tokio::spawn(tokio::time::timeout(Duration::from_secs(2), discard));
            return Err(refusal);
        }
        let Some(chunk) = chunks.next().await else { return Ok(bytes) };
        bytes.extend_from_slice(&chunk.map_err(|_| {
            Problem::new(StatusCode::BAD_REQUEST, "The body broke off.", "Send it again.")
        })?);
        // Counted as it arrives, since a length that is only announced costs its sender nothing.
        refusal = match bytes.len() {
            ..=MAX_BYTES => share.cover(bytes.capacity()).err(),
            _ => Some(too_large()),
        };
    }
}
