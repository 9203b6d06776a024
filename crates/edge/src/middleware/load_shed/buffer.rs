//! Reads a request's body into memory, within the limits on size, time and shared memory.

use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::StatusCode;
use delx_tools::json_values;
use futures_util::StreamExt;
use hyper::body::Body as _;

use super::memory::{MemoryPool, Reservation};
use crate::body::{MAX_BYTES, MAX_TRACES_BYTES, TRACES_PATH, too_large};
use crate::problem::Problem;

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// About how much memory a call needs for each byte of its body.
const MEMORY_PER_BYTE: usize = 8;
/// About how much more it needs for each JSON value in the body.
const MEMORY_PER_VALUE: usize = 512;

/// Reads the whole body, and grows `reservation` to the memory that handling it will take.
pub(super) async fn read_body(
    path: &str,
    body: Body,
    pool: &MemoryPool,
    reservation: &mut Reservation,
) -> Result<Bytes, Problem> {
    let too_slow = |_| {
        Problem::new(
            StatusCode::REQUEST_TIMEOUT,
            "The body took over 10 seconds to arrive.",
            "Send it at once.",
        )
    };
    let limit = if path == TRACES_PATH { MAX_TRACES_BYTES } else { MAX_BYTES };
    let read = tokio::time::timeout(BODY_TIMEOUT, read_chunks(body, limit, pool, reservation));
    let bytes = read.await.map_err(too_slow)??;
    // The route for spans has its own bounds on what it decodes.
    if path == TRACES_PATH {
        return Ok(bytes.into());
    }
    let needed = bytes.len() * MEMORY_PER_BYTE + json_values(&bytes) * MEMORY_PER_VALUE;
    pool.reserve(reservation, needed)?;
    Ok(bytes.into())
}

async fn read_chunks(
    body: Body,
    limit: usize,
    pool: &MemoryPool,
    reservation: &mut Reservation,
) -> Result<Vec<u8>, Problem> {
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large(limit));
    }
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.next().await {
        bytes.extend_from_slice(&chunk.map_err(|_| {
            Problem::new(StatusCode::BAD_REQUEST, "The body broke off.", "Send it again.")
        })?);
        if bytes.len() > limit {
            return Err(too_large(limit));
        }
        // Memory is reserved as the bytes arrive, and not from `Content-Length`. Otherwise a client
        // could use up the pool by announcing bodies that it never sends.
        pool.reserve(reservation, bytes.capacity())?;
    }
    Ok(bytes)
}
