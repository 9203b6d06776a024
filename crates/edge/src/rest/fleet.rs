//! The routes that give a fleet's figures and lists, for the whole fleet or for one controller's
//! agents.

use axum::Json;
use delx_tools::fleet::Filter;
use delx_tools::{ToolError, object};
use serde::Serialize;
use serde_json::json;

use super::extract::CallInput;
use super::route::{JsonResult, Route};

/// Which of the four fleet views a route returns.
#[derive(Clone, Copy)]
enum View {
    Overview,
    Agents,
    Patterns,
    Alerts,
}

pub(super) fn routes() -> Vec<Route> {
    let route_pair = |paths: [&'static str; 2], view: View, summary, inputs| {
        paths.map(|path| {
            Route::get(path, summary, move |input| show(view, input)).with_inputs(inputs)
        })
    };
    const AGENT_INPUTS: &[&str] = &["query", "health", "limit", "cursor"];
    [
        route_pair(
            ["/api/v1/fleet/overview", "/api/v1/fleet/{controller}/overview"],
            View::Overview,
            "Agents by health, and incidents over time.",
            &["days"],
        ),
        route_pair(
            ["/api/v1/fleet/agents", "/api/v1/fleet/{controller}/agents"],
            View::Agents,
            "A page of agents, the worst health first.",
            AGENT_INPUTS,
        ),
        route_pair(
            ["/api/v1/fleet/patterns", "/api/v1/fleet/{controller}/patterns"],
            View::Patterns,
            "A page of failures, the commonest first, each with what fixed it.",
            &["days", "query", "cause", "limit", "cursor"],
        ),
        route_pair(
            ["/api/v1/fleet/alerts", "/api/v1/fleet/{controller}/alerts"],
            View::Alerts,
            "A page of the agents that need attention now.",
            AGENT_INPUTS,
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}

async fn show(view: View, input: CallInput) -> JsonResult {
    let fleet = delx_tools::fleet::FleetAccess::open(&input.service, &input.context).await?;
    let filter = Filter::read(input.arguments)?;
    match view {
        View::Overview => reply(&filter, fleet.overview(&filter).await),
        View::Agents => reply(&filter, fleet.agents(&filter).await),
        View::Patterns => reply(&filter, fleet.patterns(&filter).await),
        View::Alerts => reply(&filter, fleet.alerts(&filter).await),
    }
}

fn reply(filter: &Filter, view: Result<impl Serialize, ToolError>) -> JsonResult {
    let mut body = object(json!({"ok": true, "controller_id": filter.controller}));
    body.extend(object(json!(view?)));
    Ok(Json(body.into()))
}
