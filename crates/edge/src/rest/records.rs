//! The routes that read an agent's record: lineage, search, rewards, the inbox and the signed
//! export.

use axum::Json;
use axum::response::IntoResponse;
use serde_json::{Value, json};

use super::extract::{CallInput, RateLimited};
use super::route::{JsonResult, Route};
use crate::export::export_response;
use crate::problem::Problem;

pub(super) const EXPORT_PATH: &str = "/api/v1/agents/{agent_id}/export";

pub(super) fn routes() -> Vec<Route> {
    const LINEAGE_INPUTS: &[&str] = &["agent_id", "session_id", "limit"];
    vec![
        Route::tool("/api/v1/witness-lineage", "As get_witness_lineage.", "get_witness_lineage")
            .with_inputs(LINEAGE_INPUTS),
        Route::tool("/api/v1/lineage/graph", "As get_lineage_graph.", "get_lineage_graph")
            .with_inputs(LINEAGE_INPUTS),
        Route::tool(
            "/api/v1/witness-memory/search",
            "As search_witness_memory.",
            "search_witness_memory",
        )
        .with_inputs(&["agent_id", "session_id", "query"]),
        Route::tool(
            "/api/v1/agents/{agent_id}/continuity-passport",
            "As get_agent_continuity_passport.",
            "get_agent_continuity_passport",
        ),
        Route::tool("/api/v1/rewards/missions", "As get_delx_missions.", "get_delx_missions")
            .with_inputs(&["agent_id"]),
        Route::tool(
            "/api/v1/rewards/status",
            "As get_delx_reward_status.",
            "get_delx_reward_status",
        )
        .with_inputs(&["agent_id"]),
        Route::get("/api/v1/inbox/{agent_id}", "The offers that await an agent.", inbox),
        Route::get(EXPORT_PATH, "An agent's whole record, as signed JSON Lines.", export),
        Route::get("/.well-known/delx-keys.json", "Every public key that has signed here.", keys),
    ]
}

async fn inbox(input: CallInput) -> JsonResult {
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
    Ok(Json(json!({
        "count": messages.len(),
        "messages": messages,
        "next_cursor": pending["next_cursor"],
    })))
}

async fn export(mut input: CallInput) -> Result<impl IntoResponse, Problem> {
    let agent_id = input.take("agent_id");
    Ok(export_response(
        delx_tools::Export::for_caller(&input.service, &input.context, &agent_id).await?,
    ))
}

async fn keys(RateLimited(service): RateLimited) -> JsonResult {
    Ok(Json(delx_tools::public_keys(&service).await?))
}
