//! The JSON-RPC envelope that MCP and A2A share.

use axum::body::Body;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use delx_tools::{Arguments, RequestContext};
use serde_json::{Value, json};

use crate::body::read_json;
use crate::problem::{Problem, respond};

pub(crate) const PARSE_ERROR: i32 = -32700;
pub(crate) const INVALID_REQUEST: i32 = -32600;
pub(crate) const METHOD_NOT_FOUND: i32 = -32601;
pub(crate) const INVALID_PARAMS: i32 = -32602;
pub(crate) const INTERNAL_ERROR: i32 = -32603;
/// For refusals that neither protocol has a code for. JSON-RPC leaves it to servers.
pub(crate) const REFUSED: i32 = -32000;

pub(crate) fn result(id: &Value, result: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "result": result})
}

pub(crate) fn error(
    status: StatusCode,
    id: &Value,
    code: i32,
    message: &str,
    data: Value,
) -> Response {
    respond(
        status,
        json!({"jsonrpc": "2.0", "id": id, "error": {"code": code, "message": message, "data": data}}),
    )
}

/// A refusal at the level of HTTP, in a body that a JSON-RPC client can read.
pub(crate) fn refusal(
    id: &Value,
    code: i32,
    problem: &Problem,
    visitor: &RequestContext,
) -> Response {
    let mut data = json!({"delx_code": problem.detail("code"), "hint": problem.detail("hint")});
    if let Some(seconds) = visitor.allowance().and_then(|allowance| allowance.retry_after_seconds) {
        data["retry_after_seconds"] = seconds.into();
    }
    error(problem.status, id, code, problem.detail("message"), data)
}

/// One message, or the code and the reason why the body is none.
pub(crate) async fn read(headers: &HeaderMap, body: Body) -> Result<Arguments, (i32, Problem)> {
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
