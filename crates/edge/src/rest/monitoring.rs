//! How the server itself is doing.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use delx_tools::{RequestContext, Service};
use prometheus::{TEXT_FORMAT, TextEncoder};

use super::{Input, Outcome, Route};
use crate::problem::Problem;

pub(super) fn routes() -> Vec<Route> {
    vec![
        // Health is never rate-limited: a busy server is not a dead one.
        Route::get("/healthz", "Answers while the process runs.", async || {
            Json(serde_json::json!({"status": "ok"}))
        }),
        Route::get("/readyz", "Answers 200 only while the database does.", ready),
        Route::get("/metrics", "This process's metrics, in Prometheus's text format.", metrics),
        Route::get(
            "/api/v1/reliability",
            "Calls, errors and latency of each tool, for your fleet.",
            reliability,
        ),
    ]
}

/// A server stays ready during a rebuild. Every replica shares the store, so a load balancer has no
/// better one, and hooks must reach a server for their events to be queued.
async fn ready(State(service): State<Service>) -> Outcome {
    service.check_ready().await?;
    let is_rebuilding = service.is_rebuilding().await?;
    Ok(Json(serde_json::json!({"status": "ready", "rebuilding": is_rebuilding})))
}

/// It reads no body, since shedding lets it by.
async fn metrics(
    State(service): State<Service>,
    Extension(visitor): Extension<RequestContext>,
) -> Result<impl IntoResponse, Problem> {
    service.access().admit_to_metrics(&visitor).await?;
    // It fails only for a metric with no name or no value, and `gather` gives none.
    let text = TextEncoder::new().encode_to_string(&prometheus::gather()).unwrap_or_default();
    Ok(([(header::CONTENT_TYPE, TEXT_FORMAT)], text))
}

async fn reliability(Input { service, visitor, .. }: Input) -> Result<impl IntoResponse, Problem> {
    Ok(Json(delx_tools::Reliability::read(&service, &visitor).await?))
}
