//! The routes for monitoring the server itself: liveness, readiness, metrics and reliability.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use delx_tools::{RequestContext, Service};
use prometheus::{TEXT_FORMAT, TextEncoder};

use super::extract::CallInput;
use super::route::{JsonResult, Route};
use crate::problem::Problem;

pub(super) fn routes() -> Vec<Route> {
    vec![
        // The liveness check is never rate-limited, so that a busy server is not restarted as dead.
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

/// Answers 200 while the database does, even under overload or during a rebuild.
///
/// Every replica shares the load and the store, so a load balancer has no better replica to turn
/// to, and hooks must reach a server for their events to be queued.
async fn ready(State(service): State<Service>) -> JsonResult {
    let is_rebuilding = service.check_ready().await?.is_rebuilding;
    Ok(Json(serde_json::json!({"status": "ready", "rebuilding": is_rebuilding})))
}

/// Serves the Prometheus metrics. This handler must not read the body, because load shedding does
/// not limit this route.
async fn metrics(
    State(service): State<Service>,
    Extension(context): Extension<RequestContext>,
) -> Result<impl IntoResponse, Problem> {
    service.access().admit_to_metrics(&context).await?;
    // Encoding fails only for a metric with no name or no value, and `gather` returns no such
    // metric.
    let text = TextEncoder::new().encode_to_string(&prometheus::gather()).unwrap_or_default();
    Ok(([(header::CONTENT_TYPE, TEXT_FORMAT)], text))
}

async fn reliability(
    CallInput { service, context, .. }: CallInput,
) -> Result<impl IntoResponse, Problem> {
    Ok(Json(delx_tools::Reliability::read(&service, &context).await?))
}
