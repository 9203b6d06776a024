//! Gives each request its context, and reports the request id and the rate limit in the response.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderName, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use delx_tools::Allowance;
use ipnet::IpNet;

use crate::request_context;

pub(super) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// Puts the request's context into its extensions, where the handlers find it.
pub(crate) async fn attach(
    State(trusted_proxies): State<Arc<[IpNet]>>,
    mut request: Request,
    next: Next,
) -> Response {
    let context = request_context::from_request(&request, &trusted_proxies);
    request.extensions_mut().insert(context.clone());
    let mut response = next.run(request).await;

    if let Ok(request_id) = context.request_id.to_string().try_into() {
        response.headers_mut().insert(REQUEST_ID, request_id);
    }
    // Dispatch records the allowance in the context, and clones of a context share it.
    if let Some(allowance) = context.allowance() {
        add_rate_limit_headers(&mut response, allowance);
    }
    response
}

fn add_rate_limit_headers(response: &mut Response, allowance: Allowance) {
    let was_limited = response.status() == StatusCode::TOO_MANY_REQUESTS;
    let headers = response.headers_mut();
    headers.insert("x-ratelimit-limit", allowance.limit.into());
    headers.insert("x-ratelimit-remaining", allowance.remaining.into());
    headers.insert("x-ratelimit-reset", allowance.reset_seconds.into());
    if was_limited && let Some(seconds) = allowance.retry_after_seconds {
        headers.insert(header::RETRY_AFTER, seconds.into());
    }
}
