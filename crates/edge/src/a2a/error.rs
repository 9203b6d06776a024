//! The errors of A2A, and their codes in each dialect.

use axum::http::StatusCode;
use axum::response::Response;
use delx_tools::peer::Dialect;
use delx_tools::{ErrorKind, RequestContext, Service, ToolError};
use serde_json::json;

use super::binding::Binding;
use crate::jsonrpc::{
    self, INTERNAL_ERROR, INVALID_PARAMS, METHOD_NOT_FOUND, PARSE_ERROR, SERVER_ERROR,
};
use crate::problem::{Problem, json_response};

/// Why an A2A request failed.
pub(super) enum Error {
    /// The body is not a JSON-RPC request. The number is the JSON-RPC code.
    Envelope(i32, Problem),
    MethodNotFound,
    InvalidParams(String),
    TaskNotFound,
    TaskNotCancelable,
    TaskHasEnded,
    PushNotFound,
    ContentTypeNotSupported,
    NoExtendedCard,
    VersionNotSupported,
    /// The service refused the call: the caller has no identity or is rate-limited, the database is
    /// unavailable, or an argument is invalid.
    Refused(Problem),
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<ToolError> for Error {
    fn from(error: ToolError) -> Self {
        match error.kind {
            ErrorKind::NotFound => Self::TaskNotFound,
            _ => Self::Refused(error.into()),
        }
    }
}

/// The codes that identify one error to clients.
struct Codes {
    /// The JSON-RPC code in A2A 1.0 and 0.3.
    code: i32,
    /// The reason in the error details of A2A 1.0.
    reason: &'static str,
    /// The JSON-RPC code in the Delx dialect.
    compat_code: i32,
    /// The number in the `DELX-A2A-` code that every dialect gets.
    number: u16,
}

impl Error {
    /// The error for a method that the server does not have. The standard's optional one has an
    /// error of its own.
    pub fn for_unknown_method(name: &str) -> Self {
        match name {
            "GetExtendedAgentCard" | "agent/getAuthenticatedExtendedCard" => Self::NoExtendedCard,
            _ => Self::MethodNotFound,
        }
    }

    fn describe(&self, dialect: Dialect) -> (Codes, &str) {
        let same = |code, reason, number| Codes { code, reason, compat_code: code, number };
        match self {
            Self::Envelope(code, problem) => (
                same(*code, "INVALID_REQUEST", if *code == PARSE_ERROR { 1000 } else { 1001 }),
                problem.detail("message"),
            ),
            Self::MethodNotFound => (
                same(METHOD_NOT_FOUND, "METHOD_NOT_FOUND", 1002),
                "There is no such method; methods/list shows them.",
            ),
            Self::InvalidParams(message) => (same(INVALID_PARAMS, "INVALID_PARAMS", 1004), message),
            Self::TaskNotFound => (
                Codes { compat_code: -32004, ..same(-32001, "TASK_NOT_FOUND", 1011) },
                "There is no such task.",
            ),
            Self::TaskNotCancelable => (
                Codes { compat_code: -32010, ..same(-32002, "TASK_NOT_CANCELABLE", 1012) },
                "That task has already ended.",
            ),
            Self::TaskHasEnded => (
                same(-32004, "UNSUPPORTED_OPERATION", 1012),
                "That task takes nothing more. Send a new message with the same contextId.",
            ),
            Self::PushNotFound => (
                same(-32001, "TASK_NOT_FOUND", 1011),
                "That task has no such push notification config.",
            ),
            Self::ContentTypeNotSupported => (
                same(-32005, "CONTENT_TYPE_NOT_SUPPORTED", 1004),
                "Only text and data parts are read.",
            ),
            // In 1.0, -32007 is for a server whose card promises one.
            Self::NoExtendedCard if dialect == Dialect::V1 => {
                (same(-32004, "UNSUPPORTED_OPERATION", 1002), "There is no extended card.")
            }
            Self::NoExtendedCard => (
                same(-32007, "EXTENDED_AGENT_CARD_NOT_CONFIGURED", 1002),
                "There is no extended card.",
            ),
            Self::VersionNotSupported => {
                (same(-32009, "VERSION_NOT_SUPPORTED", 1001), "A2A-Version must be 1.0 or 0.3.")
            }
            Self::Refused(problem) => {
                let codes = match problem.status.as_u16() {
                    401 | 403 => {
                        Codes { compat_code: -32001, ..same(SERVER_ERROR, "UNAUTHENTICATED", 1401) }
                    }
                    429 => same(SERVER_ERROR, "RATE_LIMITED", 1429),
                    500.. => same(INTERNAL_ERROR, "INTERNAL", 1500),
                    _ => same(INVALID_PARAMS, "INVALID_PARAMS", 1004),
                };
                (codes, problem.detail("message"))
            }
        }
    }

    /// The response, in the shape and with the code of `dialect` and `binding`.
    pub fn to_response(
        &self,
        service: &Service,
        context: &RequestContext,
        dialect: Dialect,
        binding: &Binding,
    ) -> Response {
        let (Codes { code, reason, compat_code, number }, message) = self.describe(dialect);
        let (status, mut hint) = match self {
            Self::Envelope(_, problem) => (problem.status, problem.detail("hint").to_owned()),
            Self::Refused(problem) if code == INVALID_PARAMS => {
                (StatusCode::OK, problem.detail("hint").to_owned())
            }
            Self::Refused(problem) => (problem.status, problem.detail("hint").to_owned()),
            _ => (StatusCode::OK, String::new()),
        };
        // Another account of a local server's machine needs a key before it can register.
        if status == StatusCode::UNAUTHORIZED && !context.is_other_account {
            hint = format!(
                "Call agents/register here, or POST {}, then send the token as \"Authorization: Bearer ...\".",
                service.url("/api/v1/agents/register"),
            );
        }
        let mut data = json!({"delx_code": format!("DELX-A2A-{number}"), "hint": hint});
        let wait = context.allowance().and_then(|allowance| allowance.retry_after_seconds);
        match dialect {
            Dialect::V1 => {
                data = json!([{
                    "@type": "type.googleapis.com/google.rpc.ErrorInfo",
                    "reason": reason,
                    "domain": "a2a-protocol.org",
                    "metadata": data,
                }]);
            }
            _ if wait.is_some() => data["retry_after_seconds"] = json!(wait),
            _ => {}
        }
        let code = if dialect == Dialect::Delx { compat_code } else { code };
        let message = format!("{message} {hint}");
        match binding {
            Binding::JsonRpc(id) => {
                jsonrpc::error_response(status, id, code, message.trim_end(), data)
            }
            Binding::HttpJson => {
                let (status, name) = http_status(status, code);
                let error = json!({"code": status.as_u16(), "status": name, "message": message.trim_end(), "details": data});
                json_response(status, json!({"error": error}))
            }
        }
    }
}

/// The HTTP status of an error in the HTTP+JSON binding, and its name in `google.rpc.Code`.
fn http_status(status: StatusCode, code: i32) -> (StatusCode, &'static str) {
    match (status.as_u16(), code) {
        (200, -32001 | METHOD_NOT_FOUND) => (StatusCode::NOT_FOUND, "NOT_FOUND"),
        (200, -32002 | -32004 | -32009) => (StatusCode::BAD_REQUEST, "FAILED_PRECONDITION"),
        (200, _) => (StatusCode::BAD_REQUEST, "INVALID_ARGUMENT"),
        (401, _) => (status, "UNAUTHENTICATED"),
        (403, _) => (status, "PERMISSION_DENIED"),
        (429, _) => (status, "RESOURCE_EXHAUSTED"),
        (503, _) => (status, "UNAVAILABLE"),
        (500.., _) => (status, "INTERNAL"),
        _ => (status, "INVALID_ARGUMENT"),
    }
}
