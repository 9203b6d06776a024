//! The routes for monitoring the server itself: liveness, readiness, metrics and reliability.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use delx_tools::fleet::{FleetGauges, Stats, gauges_for};
use delx_tools::{RequestContext, Service};
use prometheus::core::Collector;
use prometheus::proto::MetricFamily;
use prometheus::{IntGaugeVec, Opts, TEXT_FORMAT, TextEncoder};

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
        Route::get(
            "/metrics",
            "This process's metrics and your fleet's gauges, in Prometheus's text format.",
            metrics,
        ),
        Route::get(
            "/api/v1/reliability",
            "Calls, errors and latency of each tool, for your fleet.",
            reliability,
        ),
        Route::get(
            "/api/v1/stats",
            "How many of your fleet's agents are new, registered or back.",
            stats,
        ),
        Route::document("/api/v1/public-sessions", NO_FEED, no_sessions),
        Route::document("/public-sessions", NO_FEED, no_sessions),
    ]
}

const NO_FEED: &str = "Always empty: this server publishes no session.";

fn no_sessions(_: &Service) -> serde_json::Value {
    serde_json::json!({"items": [], "count": 0})
}

async fn stats(CallInput { service, context, .. }: CallInput) -> Result<Json<Stats>, Problem> {
    Ok(Json(Stats::read(&service, &context).await?))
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
    let mut families = prometheus::gather();
    families.extend(fleet_metrics(&gauges_for(&service, &context).await?));
    // Encoding fails only for a metric with no name or no value, and `gather` returns no such
    // metric.
    let text = TextEncoder::new().encode_to_string(&families).unwrap_or_default();
    Ok(([(header::CONTENT_TYPE, TEXT_FORMAT)], text))
}

/// The gauges of some fleets. They are made for each scrape, since each caller may see other fleets.
fn fleet_metrics(fleets: &[FleetGauges]) -> Vec<MetricFamily> {
    let family = |name, help, value_of: fn(&FleetGauges) -> i64| {
        let gauges = IntGaugeVec::new(Opts::new(name, help), &["fleet"])
            .ok()
            .filter(|_| !fleets.is_empty())?;
        fleets.iter().for_each(|it| gauges.with_label_values(&[&it.fleet_name]).set(value_of(it)));
        gauges.collect().pop()
    };
    let families = [
        family("delx_agents_stuck", "Agents whose health is critical.", |it| it.stuck_agents),
        family("delx_agents_silent", "Agents whose heartbeat is overdue.", |it| it.silent_agents),
        family("delx_incidents_open", "Incidents that are open.", |it| it.open_incidents),
    ];
    families.into_iter().flatten().collect()
}

async fn reliability(
    CallInput { service, context, .. }: CallInput,
) -> Result<impl IntoResponse, Problem> {
    Ok(Json(delx_tools::Reliability::read(&service, &context).await?))
}
