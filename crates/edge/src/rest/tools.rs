//! The routes that list and call tools, register an agent, and validate a capsule.

use axum::Json;
use axum::extract::Request;
use delx_tools::{Listing, Output, Tier, validate_capsule};
use serde_json::{Value, json};

use super::extract::{CallInput, RateLimited};
use super::route::{JsonResult, Route};
use crate::body::read_json;
use crate::problem::Problem;
use crate::tool_result::ToolResult;
use crate::{catalog, request_context};

/// The route that calls any tool. The OpenAPI document lists one path for each tool in its place.
pub(super) const CALL_PATH: &str = "/api/v1/tools/{tool}";

pub(super) fn routes() -> Vec<Route> {
    const REGISTRATION: &[&str] = &["agent_id", "agent_name", "controller_id"];
    vec![
        Route::get("/api/v1/tools", "List the tools.", list).with_inputs(&["tier", "format"]),
        Route::get("/api/v1/tools/aliases", "Map each alias to its tool.", aliases),
        Route::get("/api/v1/tools/schema/{tool}", "Describe one tool.", schema),
        Route::post(
            "/api/v1/tools/batch",
            "Run up to 20 calls, given as calls: [{name, arguments}].",
            batch,
        )
        .with_inputs(&["session_id", "agent_id"]),
        Route::post(CALL_PATH, "Call one tool.", call),
        Route::post("/api/v1/register", "Claim an agent id.", register).with_inputs(REGISTRATION),
        Route::post("/api/v1/agents/register", "Claim an agent id.", register)
            .with_inputs(REGISTRATION),
        Route::post("/api/v1/capsules/validate", "Check a capsule, and store nothing.", validate)
            .with_inputs(&["version", "goal", "next"]),
    ]
}

async fn list(RateLimited(service): RateLimited, input: CallInput) -> JsonResult {
    let knows_agent = service.access().knows_agent(&input.context).await;
    Ok(Json(catalog::list_tools(
        &service,
        Listing { tier: Tier::All, knows_agent },
        &input.arguments,
    )?))
}

async fn aliases(RateLimited(service): RateLimited) -> Json<Value> {
    let to_tool = service.registry().aliases();
    let to_aliases: Value = service
        .registry()
        .list(Tier::All)
        .map(|entry| (entry.spec.name, entry.spec.aliases))
        .collect();
    Json(json!({
        "alias_count": to_tool.len(),
        "tool_aliases": to_tool,
        "canonical_to_aliases": to_aliases,
    }))
}

async fn schema(RateLimited(service): RateLimited, mut input: CallInput) -> JsonResult {
    Ok(Json(catalog::describe_tool(&service, &input.take("tool"))?))
}

async fn call(mut input: CallInput) -> Result<Json<Output>, Problem> {
    let tool = input.take("tool");
    input.call(&tool).await.map(Json)
}

async fn batch(CallInput { service, context, arguments }: CallInput) -> JsonResult {
    let batch = service.call_batch(&context, &arguments).await?;
    let (digest, count) = (batch.summary(), batch.steps.len());
    let errors = batch.steps.iter().filter(|step| step.result.error.is_some()).count();
    let results = batch.steps.into_iter().enumerate().map(|(index, step)| {
        let ok = step.result.error.is_none();
        let mut result = json!(ToolResult::from(&step.result));
        (result["index"], result["name"], result["ok"]) =
            (index.into(), step.name.into(), ok.into());
        result
    });
    Ok(Json(json!({
        "ok": errors == 0,
        "count": count,
        "success_count": count - errors,
        "error_count": errors,
        "results": results.collect::<Value>(),
        "digest": digest,
    })))
}

async fn register(mut input: CallInput) -> JsonResult {
    input.context = request_context::for_registration(&input.context);
    Ok(Json(input.call("register_agent").await?.into()))
}

async fn validate(_: RateLimited, request: Request) -> JsonResult {
    let (parts, body) = request.into_parts();
    let document = read_json(&parts.headers, body).await?.unwrap_or_default();
    let verdict = validate_capsule(document).map_err(|error| {
        let mut problem = Problem::from(error);
        problem.body.insert("valid".into(), false.into());
        problem
    });
    Ok(Json(verdict?.into()))
}
