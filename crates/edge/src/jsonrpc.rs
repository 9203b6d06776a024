//! The JSON-RPC envelope that MCP and A2A share.

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use delx_tools::{Arguments, RequestContext};
use serde_json::{Value, json};

use crate::body::read_json;
use crate::problem::{Problem, json_response};

pub(crate) const PARSE_ERROR: i32 = -32700;
pub(crate) const INVALID_REQUEST: i32 = -32600;
pub(crate) const METHOD_NOT_FOUND: i32 = -32601;
pub(crate) const INVALID_PARAMS: i32 = -32602;
pub(crate) const INTERNAL_ERROR: i32 = -32603;
/// The code for a refusal that neither protocol has a code for, such as a rate limit. JSON-RPC
/// leaves its meaning to the server.
pub(crate) const SERVER_ERROR: i32 = -32000;

/// The message that answers request `id` with a result.
pub(crate) fn result(id: &Value, result: Value) -> Value {
    Value::from_iter([("jsonrpc", "2.0".into()), ("id", id.clone()), ("result", result)])
}

/// The HTTP response that answers request `id` with an error.
pub(crate) fn error_response(
    status: StatusCode,
    id: &Value,
    code: i32,
    message: &str,
    data: Value,
) -> Response {
    json_response(
        status,
        json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message, "data": data}}),
    )
}

/// An HTTP error as a response that a JSON-RPC client can read. It keeps the problem's status.
pub(crate) fn problem_response(
    id: &Value,
    code: i32,
    problem: &Problem,
    context: &RequestContext,
) -> Response {
    let mut data = json!({"delx_code": problem.detail("code"), "hint": problem.detail("hint")});
    if let Some(seconds) = context.allowance().and_then(|allowance| allowance.retry_after_seconds) {
        data["retry_after_seconds"] = seconds.into();
    }
    error_response(problem.status, id, code, problem.detail("message"), data)
}

/// Reads the body as one JSON-RPC message. An error comes with its JSON-RPC code.
pub(crate) async fn read_message(
    headers: &HeaderMap,
    body: Body,
) -> Result<Arguments, (i32, Problem)> {
    match read_json(headers, body).await {
        Ok(Some(Value::Object(message))) => Ok(message),
        Ok(_) => {
            let hint = "Send one request at a time. Over MCP, tools/batch runs several calls.";
            Err((
                INVALID_REQUEST,
                Problem::new(StatusCode::BAD_REQUEST, "The body is not a JSON-RPC object.", hint),
            ))
        }
        Err(problem) if problem.status == StatusCode::BAD_REQUEST => Err((PARSE_ERROR, problem)),
        Err(problem) => Err((INVALID_REQUEST, problem)),
    }
}
