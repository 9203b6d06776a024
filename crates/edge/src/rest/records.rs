//! Reading a record: lineage, search, rewards, and the signed export.

use axum::Json;
use axum::body::Body;
use axum::http::header;
use axum::response::IntoResponse;
use delx_tools::Export;
use futures_util::stream;
use serde_json::{Value, json};

use super::{Admitted, Input, Outcome, Route};
use crate::problem::Problem;

pub(super) const EXPORT_PATH: &str = "/api/v1/agents/{agent_id}/export";

pub(super) fn routes() -> Vec<Route> {
    const EITHER: &[&str] = &["agent_id", "session_id", "limit"];
    vec![
        Route::view("/api/v1/witness-lineage", "As get_witness_lineage.", "get_witness_lineage")
            .taking(EITHER),
        Route::view("/api/v1/lineage/graph", "As get_lineage_graph.", "get_lineage_graph")
            .taking(EITHER),
        Route::view(
            "/api/v1/witness-memory/search",
            "As search_witness_memory.",
            "search_witness_memory",
        )
        .taking(&["agent_id", "session_id", "query"]),
        Route::view(
            "/api/v1/agents/{agent_id}/continuity-passport",
            "As get_agent_continuity_passport.",
            "get_agent_continuity_passport",
        ),
        Route::view("/api/v1/rewards/missions", "As get_delx_missions.", "get_delx_missions")
            .taking(&["agent_id"]),
        Route::view(
            "/api/v1/rewards/status",
            "As get_delx_reward_status.",
            "get_delx_reward_status",
        )
        .taking(&["agent_id"]),
        Route::get("/api/v1/inbox/{agent_id}", "The offers that await an agent.", inbox),
        Route::get(EXPORT_PATH, "An agent's whole record, as signed JSON Lines.", export),
        Route::get("/.well-known/delx-keys.json", "Every public key that has signed here.", keys),
    ]
}

async fn inbox(input: Input) -> Outcome {
    let pending = Value::from(input.call("list_pending_collaboration_requests").await?);
    let message = |offer: &Value| {
        json!({
            "id": offer["transfer_id"],
            "from_agent_id": offer["from_agent_id"],
            "reason": offer["summary"],
            "urgency": offer["urgency"],
            "timestamp": offer["since"],
        })
    };
    let messages: Vec<_> =
        pending["requests"].as_array().into_iter().flatten().map(message).collect();
    Ok(Json(json!({"count": messages.len(), "messages": messages})))
}

async fn export(mut input: Input) -> Result<impl IntoResponse, Problem> {
    let agent_id = input.take("agent_id");
    Ok(export_lines(Export::for_caller(&input.service, &input.visitor, &agent_id).await?))
}

pub(crate) fn export_lines(export: Export) -> impl IntoResponse {
    // A failure part-way breaks the connection, and the file then lacks its signed last line.
    let lines = stream::try_unfold(export, |mut export| async move {
        export.next_lines().await.map(|lines| lines.map(|lines| (lines, export)))
    });
    ([(header::CONTENT_TYPE, "application/jsonl")], Body::from_stream(lines))
}

async fn keys(Admitted(service): Admitted) -> Outcome {
    Ok(Json(delx_tools::public_keys(&service).await?))
}
