//! Cross-origin requests from browsers (CORS).
//!
//! The policy is five fixed headers. tower-http's `CorsLayer` is not used for them, because it
//! answers a preflight with 200, and this server answers with 204 in every access mode.

use axum::body::Body;
use axum::extract::Request;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use delx_tools::AccessMode;
use tower_http::validate_request::ValidateRequest;

use super::headers::{Header, header};

/// The headers that let a page of any origin call a public server. Other modes send none.
///
/// Allowing every origin is safe, because a browser adds no credential of its own to such a call.
pub(crate) fn layer(mode: AccessMode) -> Option<(Header, Header, Header, Header, Header)> {
    (mode == AccessMode::Public).then(|| {
        (
            header("access-control-allow-origin", "*"),
            header("access-control-allow-methods", "GET, POST, DELETE, OPTIONS"),
            // The wildcard does not cover `authorization`.
            header("access-control-allow-headers", "*, authorization"),
            header("access-control-expose-headers", "*"),
            header("access-control-max-age", "7200"),
        )
    })
}

/// Answers every `OPTIONS` request with 204, without routing it.
#[derive(Clone)]
pub(crate) struct AnswerPreflight;

impl ValidateRequest<Body> for AnswerPreflight {
    type ResponseBody = Body;

    fn validate(&mut self, request: &mut Request) -> Result<(), Response> {
        match *request.method() {
            Method::OPTIONS => Err(StatusCode::NO_CONTENT.into_response()),
            _ => Ok(()),
        }
    }
}
