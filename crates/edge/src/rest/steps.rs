//! The route to which the client packages send each step of an agent's run.

use axum::Json;
use axum::http::StatusCode;
use delx_hosts::{FrameworkStep, context_id};
use delx_tools::{Output, Tier, object};
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::CallInput;
use super::route::Route;
use crate::problem::Problem;

/// Where a step was taken, and the step.
#[derive(Deserialize)]
struct Input {
    agent_id: Option<String>,
    context_id: Option<String>,
    source: Option<String>,
    /// Whether the model also has delx's tools.
    has_tools: Option<bool>,
    #[serde(flatten)]
    step: FrameworkStep,
}

pub(super) fn routes() -> Vec<Route> {
    let summary = "Tell of a run's start, a tool_call or its end, and get what to show the model.";
    vec![Route::post("/api/v1/steps", summary, report).with_inputs(&[
        "event",
        "agent_id",
        "context_id",
        "tool",
        "error",
    ])]
}

async fn report(mut call: CallInput) -> Result<Json<Output>, Problem> {
    let input = match Input::deserialize(Value::from(call.arguments)) {
        Ok(input) => input,
        Err(error) => {
            call.service.access().admit(&call.context).await?;
            let hint =
                "Send event as start, end, or tool_call with tool, arguments, and result or error.";
            let message = format!("This is no step: {}.", delx_tools::echo(&error.to_string()));
            return Err(Problem::new(StatusCode::BAD_REQUEST, message, hint));
        }
    };
    call.arguments = object(json!(input.step.report()));
    call.arguments.extend(object(json!({
        "agent_id": input.agent_id,
        "context_id": input.context_id.as_deref().map(context_id),
        "source": input.source,
        "is_framework": true,
        "tier": (input.has_tools == Some(true)).then_some(Tier::Minimal),
    })));
    call.call("report_host_event").await.map(Json)
}
