//! Shedding load: the process takes on a fixed amount of work, and refuses the rest at once.
//!
//! Every queue further in holds only requests that were admitted here, so these limits bound them
//! all, and the server's memory with them.

use std::sync::Arc;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use delx_tools::{ErrorKind, RequestContext, ToolError};
use serde_json::Value;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::problem::Problem;
use crate::{body, jsonrpc};

const MAX_CALLS: u32 = 256;
/// Shared by the requests whose bodies need more than `OWN_BYTES` of memory.
const SHARED_BYTES: usize = 12 << 20;
/// Enough for an ordinary call, which large ones therefore cannot crowd out.
const OWN_BYTES: usize = 32 << 10;

static CALLS: Semaphore = Semaphore::const_new(MAX_CALLS as usize);
static BYTES: Semaphore = Semaphore::const_new(SHARED_BYTES);

/// Marks a request that came on a connection past the limit.
#[derive(Clone)]
pub(crate) struct Surplus;

/// What one request holds of the shared memory, until it is dropped.
#[derive(Default)]
pub(crate) struct Share(Option<SemaphorePermit<'static>>);

impl Share {
    /// Grows to cover `bytes` in all. The largest leaves a third for the others.
    pub fn cover(&mut self, bytes: usize) -> Result<(), Problem> {
        let held = self.0.as_ref().map_or(0, SemaphorePermit::num_permits);
        let lacking =
            bytes.saturating_sub(OWN_BYTES).min(SHARED_BYTES / 3 * 2).saturating_sub(held);
        if lacking > 0 {
            let more = BYTES.try_acquire_many(lacking as u32).map_err(|_| busy())?;
            match &mut self.0 {
                Some(held) => held.merge(more),
                None => self.0 = Some(more),
            }
        }
        Ok(())
    }
}

fn busy() -> Problem {
    let message = "The server is too busy, and nothing was stored.";
    ToolError::new(ErrorKind::Unavailable, message, "Try again shortly.").into()
}

pub(crate) async fn admit<Next: Future<Output = Response>>(
    request: Request,
    next: impl FnOnce(Request) -> Next,
) -> Response {
    // A busy server must not be taken for dead, and is when its figures are most wanted.
    if matches!(request.uri().path(), "/healthz" | "/metrics") {
        return next(request).await;
    }
    let (mut parts, body) = request.into_parts();
    let mut share = Share::default();
    // The body comes first, so that a slow sender takes no call's place.
    let admitted = body::receive(body, &mut share).await.and_then(|body| {
        let is_surplus = parts.extensions.get::<Surplus>().is_some();
        Ok((body, CALLS.try_acquire().ok().filter(|_| !is_surplus).ok_or_else(busy)?))
    });
    match admitted {
        Ok((body, place)) => {
            let hold = Arc::new((place, share));
            if let Some(visitor) = parts.extensions.get_mut::<RequestContext>() {
                visitor.permit = Some(hold.clone());
            }
            next(Request::from_parts(parts, body.into())).await
        }
        Err(problem) => refuse(parts.uri.path(), problem),
    }
}

fn refuse(path: &str, problem: Problem) -> Response {
    let route = path.strip_prefix("/v1").unwrap_or(path);
    if !route.starts_with("/mcp") && !route.starts_with("/a2a") {
        return problem.into_response();
    }
    let is_busy = problem.status == StatusCode::SERVICE_UNAVAILABLE;
    let code = if is_busy { jsonrpc::REFUSED } else { jsonrpc::INVALID_REQUEST };
    jsonrpc::refusal(&Value::Null, code, &problem, &RequestContext::default())
}

/// A list of the tools takes megabytes to build and never waits, so a few at a time lose nothing.
pub(crate) async fn turn_to_list() -> Option<SemaphorePermit<'static>> {
    static LISTS: Semaphore = Semaphore::const_new(2);
    LISTS.acquire().await.ok()
}

/// Resolves once no admitted call is running, not even one whose caller has left.
pub(crate) async fn drained() {
    _ = CALLS.acquire_many(MAX_CALLS).await;
}
