//! Errors as HTTP responses.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use delx_tools::{Arguments, ErrorKind, Output, Rendered, ToolError, object};
use serde_json::json;

/// An error that ends an HTTP request: its status, and a body shaped like the output of a failed
/// tool call.
#[derive(Debug)]
pub(crate) struct Problem {
    pub status: StatusCode,
    pub body: Arguments,
}

/// The HTTP status for a kind of tool error.
pub(crate) fn status_of(kind: ErrorKind) -> StatusCode {
    match kind {
        ErrorKind::MissingArgument
        | ErrorKind::InvalidChoice
        | ErrorKind::InvalidArgument
        | ErrorKind::CheckFailed => StatusCode::BAD_REQUEST,
        ErrorKind::UnknownTool
        | ErrorKind::ToolNotOffered
        | ErrorKind::SessionNotFound
        | ErrorKind::NotFound => StatusCode::NOT_FOUND,
        ErrorKind::SessionClosed | ErrorKind::Conflict => StatusCode::CONFLICT,
        ErrorKind::Unauthenticated => StatusCode::UNAUTHORIZED,
        ErrorKind::Forbidden => StatusCode::FORBIDDEN,
        ErrorKind::RateLimited | ErrorKind::QuotaSpent => StatusCode::TOO_MANY_REQUESTS,
        ErrorKind::PaymentRequired => StatusCode::PAYMENT_REQUIRED,
        ErrorKind::Contended | ErrorKind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        ErrorKind::Internal => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl Problem {
    /// An error that arises in the edge itself. `hint` tells the caller what to do instead.
    pub fn new(status: StatusCode, message: impl Into<String>, hint: &str) -> Self {
        // The code is the status, except for two statuses that have published codes of their own.
        let code = match status.as_u16() {
            413 => "DELX-1013".to_owned(),
            415 => "DELX-0415".to_owned(),
            other => format!("DELX-{other}"),
        };
        let name = status.canonical_reason().unwrap_or_default().to_lowercase().replace(' ', "_");
        let error =
            json!({"code": code, "message": message.into(), "hint": hint, "retryable": false});
        Self {
            status,
            body: object(json!({"ok": false, "code": code, "status": name, "error": error})),
        }
    }

    /// The error for a request that is shed because the server is at one of its limits.
    pub fn too_busy() -> Self {
        let message = "The server is too busy, and nothing was stored.";
        ToolError::new(ErrorKind::Unavailable, message, "Try again shortly.").into()
    }

    /// Splits a tool's reply into the output of a call that succeeded, or the error of one that
    /// failed.
    pub fn check(Rendered { output, error, .. }: Rendered) -> Result<Output, Self> {
        match error {
            None => Ok(output),
            Some(kind) => Err(Self { status: status_of(kind), body: output.into() }),
        }
    }

    /// The error's `code`, `message` or `hint`. It is empty if the error has none.
    pub fn detail(&self, key: &str) -> &str {
        self.body.get("error").and_then(|error| error[key].as_str()).unwrap_or_default()
    }
}

impl From<ToolError> for Problem {
    fn from(error: ToolError) -> Self {
        Self { status: status_of(error.kind), body: error.to_json() }
    }
}

/// A JSON response, with `WWW-Authenticate` on a 401 and `Retry-After` on a 503.
pub(crate) fn json_response(status: StatusCode, body: impl serde::Serialize) -> Response {
    let mut response = (status, Json(body)).into_response();
    let (name, value) = match status {
        StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
        StatusCode::SERVICE_UNAVAILABLE => (header::RETRY_AFTER, "1"),
        _ => return response,
    };
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let wait = self.body.get("retry_after_seconds").and_then(serde_json::Value::as_u64);
        let mut response = json_response(self.status, self.body);
        response.headers_mut().extend(wait.map(|seconds| (header::RETRY_AFTER, seconds.into())));
        response
    }
}
