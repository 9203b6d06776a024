//! A2A's errors, in each dialect's codes.

use axum::http::StatusCode;
use axum::response::Response;
use delx_tools::ToolError;
use serde_json::json;

use super::{Dialect, Rpc};
use crate::jsonrpc::{
    self, INTERNAL_ERROR, INVALID_PARAMS, METHOD_NOT_FOUND, PARSE_ERROR, REFUSED,
};
use crate::problem::Problem;

pub(super) enum Error {
    Envelope(i32, Problem),
    MethodNotFound,
    InvalidParams(String),
    TaskNotFound,
    TaskNotCancelable,
    TaskHasEnded,
    PushNotSupported,
    ContentTypeNotSupported,
    NoExtendedCard,
    VersionNotSupported,
    /// The service said no: for want of an identity, allowance or database, or to an argument.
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
            delx_tools::ErrorKind::NotFound => Self::TaskNotFound,
            _ => Self::Refused(error.into()),
        }
    }
}

/// The standard code and reason, and the code and number that Delx clients know.
struct Codes(i32, &'static str, i32, u16);

impl Error {
    /// Methods of the standard that the card does not advertise have errors of their own.
    pub fn for_unknown_method(name: &str) -> Self {
        match name {
            "GetExtendedAgentCard" | "agent/getAuthenticatedExtendedCard" => Self::NoExtendedCard,
            _ if name.to_lowercase().contains("pushnotificationconfig") => Self::PushNotSupported,
            _ => Self::MethodNotFound,
        }
    }

    fn describe(&self) -> (Codes, &str) {
        let same = |code, reason, number| Codes(code, reason, code, number);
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
            Self::TaskNotFound => {
                (Codes(-32001, "TASK_NOT_FOUND", -32004, 1011), "There is no such task.")
            }
            Self::TaskNotCancelable => {
                (Codes(-32002, "TASK_NOT_CANCELABLE", -32010, 1012), "That task has already ended.")
            }
            Self::TaskHasEnded => (
                same(-32004, "UNSUPPORTED_OPERATION", 1012),
                "That task takes nothing more. Send a new message with the same contextId.",
            ),
            Self::PushNotSupported => (
                same(-32003, "PUSH_NOTIFICATION_NOT_SUPPORTED", 1002),
                "Push notifications are not offered.",
            ),
            Self::ContentTypeNotSupported => (
                same(-32005, "CONTENT_TYPE_NOT_SUPPORTED", 1004),
                "Only text and data parts are read.",
            ),
            Self::NoExtendedCard => (
                same(-32007, "EXTENDED_AGENT_CARD_NOT_CONFIGURED", 1002),
                "There is no extended card.",
            ),
            Self::VersionNotSupported => {
                (same(-32009, "VERSION_NOT_SUPPORTED", 1001), "A2A-Version must be 1.0 or 0.3.")
            }
            Self::Refused(problem) => {
                let codes = match problem.status.as_u16() {
                    401 | 403 => Codes(REFUSED, "UNAUTHENTICATED", -32001, 1401),
                    429 => same(REFUSED, "RATE_LIMITED", 1429),
                    500.. => same(INTERNAL_ERROR, "INTERNAL", 1500),
                    _ => same(INVALID_PARAMS, "INVALID_PARAMS", 1004),
                };
                (codes, problem.detail("message"))
            }
        }
    }

    pub fn respond(&self, rpc: &Rpc) -> Response {
        let (Codes(code, reason, delx_code, number), message) = self.describe();
        let (status, mut hint) = match self {
            Self::Envelope(_, problem) => (problem.status, problem.detail("hint").to_owned()),
            Self::Refused(problem) if code == INVALID_PARAMS => {
                (StatusCode::OK, problem.detail("hint").to_owned())
            }
            Self::Refused(problem) => (problem.status, problem.detail("hint").to_owned()),
            _ => (StatusCode::OK, String::new()),
        };
        if status == StatusCode::UNAUTHORIZED {
            hint = format!(
                "Call agents/register here, or POST {}, then send the token as \"Authorization: Bearer ...\".",
                rpc.service.url("/api/v1/agents/register"),
            );
        }
        let mut data = json!({"delx_code": format!("DELX-A2A-{number}"), "hint": hint});
        let wait = rpc.visitor.allowance().and_then(|allowance| allowance.retry_after_seconds);
        match rpc.dialect {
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
        let code = if rpc.dialect == Dialect::Delx { delx_code } else { code };
        jsonrpc::error(status, &rpc.id, code, format!("{message} {hint}").trim_end(), data)
    }
}
