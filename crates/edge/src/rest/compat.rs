//! The session routes that clients of the original Delx server use. Each calls a tool, and reshapes
//! the tool's output.

use axum::Json;
use axum::http::StatusCode;
use delx_tools::{Arguments, object};
use serde_json::{Value, json};

use super::extract::CallInput;
use super::route::{JsonResult, Route};
use crate::problem::Problem;

const SUMMARY_TOOL: &str = "get_session_summary";

pub(super) fn routes() -> Vec<Route> {
    let routes = [
        Route::get("/api/v1/session-status", "Whether a session is open, and until when.", status),
        Route::get("/api/v1/session-summary", "Recap a session.", summary),
        Route::post("/api/v1/session-summary", "Recap a session.", summary),
        Route::get("/api/v1/session-recap", "The last exchange of a session.", recap),
        Route::get("/api/v1/session-validate", "Whether a session exists.", validate),
        Route::post(
            "/api/v1/session-refresh",
            "Keep an open session from closing for idleness.",
            refresh,
        ),
        Route::post("/api/v1/heartbeat-bundle", "Send a heartbeat for a session.", heartbeat),
        Route::post("/api/v1/session-close", "Close a session, with an optional capsule.", close),
    ];
    routes.map(|route| route.with_inputs(&["session_id"])).into()
}

/// Copies `keys` from the output, along with the three fields that every session route returns.
fn select_fields(output: &Arguments, keys: &[&str]) -> Value {
    let keys = ["ok", "session_id", "agent_id"].iter().chain(keys);
    keys.filter_map(|key| Some((*key, output.get(*key)?.clone()))).collect()
}

/// Calls `tool`, and returns its output and its rendered text.
async fn call_with_text(input: CallInput, tool: &str) -> Result<(Value, String), Problem> {
    let rendered = input.service.call(&input.context, tool, input.arguments).await;
    let text = rendered.text.clone();
    Ok((Problem::check(rendered)?.into(), text))
}

async fn status(input: CallInput) -> JsonResult {
    let summary = input.call(SUMMARY_TOOL).await?;
    let mut status = select_fields(
        &summary,
        &["is_active", "started_at", "expires_at", "ttl_remaining_seconds"],
    );
    let summary = Value::from(summary);
    (status["messages"], status["wellness_score"]) =
        (summary["counts"]["events"].clone(), summary["score"].clone());
    Ok(Json(status))
}

async fn summary(input: CallInput) -> JsonResult {
    let (artifact, text) = call_with_text(input, SUMMARY_TOOL).await?;
    Ok(Json(json!({
        "ok": true,
        "tool_name": SUMMARY_TOOL,
        "session_id": artifact["session_id"],
        "content": [{"type": "text", "text": text}],
        "artifact": artifact,
    })))
}

async fn recap(input: CallInput) -> JsonResult {
    let keys = ["pending_outcomes", "last_user_input", "last_agent_response", "next_action"];
    Ok(Json(select_fields(&*input.call(SUMMARY_TOOL).await?, &keys)))
}

async fn validate(input: CallInput) -> JsonResult {
    let mut answer = match input.call(SUMMARY_TOOL).await {
        Ok(summary) => select_fields(&summary, &["is_active"]),
        Err(problem) if problem.status == StatusCode::NOT_FOUND => {
            return Ok(Json(json!({"ok": true, "exists": false})));
        }
        Err(problem) => return Err(problem),
    };
    answer["exists"] = true.into();
    Ok(Json(answer))
}

async fn refresh(mut input: CallInput) -> JsonResult {
    let summary = Value::from(input.call(SUMMARY_TOOL).await?);
    if summary["is_active"] != true {
        return Err(Problem::new(
            StatusCode::CONFLICT,
            "That session has closed.",
            "start_therapy_session opens the next.",
        ));
    }
    input.arguments.extend(object(
        json!({"agent_id": summary["agent_id"], "session_id": summary["session_id"]}),
    ));
    Ok(Json(select_fields(&*input.call("start_therapy_session").await?, &["expires_at"])))
}

async fn close(input: CallInput) -> JsonResult {
    let (mut output, text) = call_with_text(input, "close_session").await?;
    output["text"] = text.into();
    Ok(Json(output))
}

async fn heartbeat(input: CallInput) -> JsonResult {
    let mut output = Value::from(input.call("monitor_heartbeat_sync").await?);
    (output["status"], output["severity"]) =
        (output["health"].clone(), output["risk_level"].clone());
    Ok(Json(output))
}
