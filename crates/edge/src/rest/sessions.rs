//! The session routes of existing clients, each a view of one tool's output.

use axum::Json;
use axum::http::StatusCode;
use delx_tools::{Arguments, object};
use serde_json::{Value, json};

use super::{Input, Outcome, Route};
use crate::problem::Problem;

const SUMMARY: &str = "get_session_summary";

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
    routes.map(|route| route.taking(&["session_id"])).into()
}

fn pick(output: &Arguments, keys: &[&str]) -> Value {
    let keys = ["ok", "session_id", "agent_id"].iter().chain(keys);
    keys.filter_map(|key| Some((*key, output.get(*key)?.clone()))).collect()
}

/// A tool's output, with its text.
async fn with_text(input: Input, tool: &str) -> Result<(Value, String), Problem> {
    let rendered = input.service.call(&input.visitor, tool, input.arguments).await;
    let text = rendered.text.clone();
    Ok((Problem::check(rendered)?.into(), text))
}

async fn status(input: Input) -> Outcome {
    let summary = input.call(SUMMARY).await?;
    let mut status =
        pick(&summary, &["is_active", "started_at", "expires_at", "ttl_remaining_seconds"]);
    let summary = Value::from(summary);
    (status["messages"], status["wellness_score"]) =
        (summary["counts"]["events"].clone(), summary["score"].clone());
    Ok(Json(status))
}

async fn summary(input: Input) -> Outcome {
    let (artifact, text) = with_text(input, SUMMARY).await?;
    Ok(Json(json!({
        "ok": true,
        "tool_name": SUMMARY,
        "session_id": artifact["session_id"],
        "content": [{"type": "text", "text": text}],
        "artifact": artifact,
    })))
}

async fn recap(input: Input) -> Outcome {
    let keys = ["pending_outcomes", "last_user_input", "last_agent_response", "next_action"];
    Ok(Json(pick(&*input.call(SUMMARY).await?, &keys)))
}

async fn validate(input: Input) -> Outcome {
    let mut answer = match input.call(SUMMARY).await {
        Ok(summary) => pick(&summary, &["is_active"]),
        Err(problem) if problem.status == StatusCode::NOT_FOUND => {
            return Ok(Json(json!({"ok": true, "exists": false})));
        }
        Err(problem) => return Err(problem),
    };
    answer["exists"] = true.into();
    Ok(Json(answer))
}

async fn refresh(mut input: Input) -> Outcome {
    let summary = Value::from(input.call(SUMMARY).await?);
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
    Ok(Json(pick(&*input.call("start_therapy_session").await?, &["expires_at"])))
}

async fn close(input: Input) -> Outcome {
    let (mut output, text) = with_text(input, "close_session").await?;
    output["text"] = text.into();
    Ok(Json(output))
}

async fn heartbeat(input: Input) -> Outcome {
    let mut output = Value::from(input.call("monitor_heartbeat_sync").await?);
    (output["status"], output["severity"]) =
        (output["health"].clone(), output["risk_level"].clone());
    Ok(Json(output))
}
