//! One log line for each request, with its id, its status and its duration.
//!
//! Neither the path nor the query is logged, because either may hold an agent's text.

use std::time::Duration;

use axum::http::Response;
use tower_http::trace::{HttpMakeClassifier, OnResponse, TraceLayer};
use tracing::Span;

use super::context::REQUEST_ID;

/// A trace layer that only logs the response. It opens no span: dispatch opens one for each call.
pub(crate) fn layer() -> TraceLayer<HttpMakeClassifier, Span, (), LogResponse, (), (), ()> {
    TraceLayer::new_for_http()
        .make_span_with(Span::none())
        .on_request(())
        .on_response(LogResponse)
        .on_body_chunk(())
        .on_eos(())
        .on_failure(())
}

/// Logs an error response at the info level, and any other response at the debug level.
#[derive(Clone)]
pub(crate) struct LogResponse;

impl<B> OnResponse<B> for LogResponse {
    fn on_response(self, response: &Response<B>, latency: Duration, _: &Span) {
        let request_id = response.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok());
        let request_id = request_id.unwrap_or_default();
        let (status, ms) = (response.status().as_u16(), latency.as_millis());
        match status {
            400.. => tracing::info!(%request_id, status, ms, "a request was refused"),
            _ => tracing::debug!(%request_id, status, ms, "a request was answered"),
        }
    }
}
