//! Listing and calling tools.

use axum::Json;
use axum::extract::Request;
use delx_domain::SessionId;
use delx_tools::{Output, RequestContext, Tier, validate_capsule};
use serde_json::{Value, json};

use super::{Admitted, Input, Outcome, Route};
use crate::body::read_json;
use crate::catalog;
use crate::catalog::ToolResult;
use crate::problem::Problem;

/// OpenAPI lists each tool by name in place of this.
pub(super) const CALL_PATH: &str = "/api/v1/tools/{tool}";

pub(super) fn routes() -> Vec<Route> {
    const REGISTRATION: &[&str] = &["agent_id", "agent_name", "controller_id"];
    vec![
        Route::get("/api/v1/tools", "List the tools.", list).taking(&["tier", "format"]),
        Route::get("/api/v1/tools/aliases", "Map each alias to its tool.", aliases),
        Route::get("/api/v1/tools/schema/{tool}", "Describe one tool.", schema),
        Route::post(
            "/api/v1/tools/batch",
            "Run up to 20 calls, given as calls: [{name, arguments}].",
            batch,
        )
        .taking(&["session_id", "agent_id"]),
        Route::post(CALL_PATH, "Call one tool.", call),
        Route::post("/api/v1/register", "Claim an agent id.", register).taking(REGISTRATION),
        Route::post("/api/v1/agents/register", "Claim an agent id.", register).taking(REGISTRATION),
        Route::post("/api/v1/capsules/validate", "Check a capsule, and store nothing.", validate)
            .taking(&["version", "goal", "next"]),
    ]
}

async fn list(Admitted(service): Admitted, input: Input) -> Outcome {
    Ok(Json(catalog::listing(&service, Tier::All, &input.arguments)?))
}

async fn aliases(Admitted(service): Admitted) -> Json<Value> {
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

async fn schema(Admitted(service): Admitted, mut input: Input) -> Outcome {
    Ok(Json(catalog::schema_of(&service, &input.take("tool"))?))
}

async fn call(mut input: Input) -> Result<Json<Output>, Problem> {
    let tool = input.take("tool");
    input.call(&tool).await.map(Json)
}

async fn batch(Input { service, visitor, arguments }: Input) -> Outcome {
    let batch = service.call_batch(&visitor, &arguments).await?;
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

/// On the registration routes, unlike the tool, an agent that names no id is given one.
pub(crate) fn registration(visitor: &RequestContext) -> RequestContext {
    let mut visitor = visitor.clone();
    if visitor.token.is_none() {
        visitor.agent_id.get_or_insert_with(|| format!("agent-{}", SessionId::random()));
    }
    visitor
}

async fn register(mut input: Input) -> Outcome {
    input.visitor = registration(&input.visitor);
    Ok(Json(input.call("register_agent").await?.into()))
}

async fn validate(_: Admitted, request: Request) -> Outcome {
    let (parts, body) = request.into_parts();
    let document = read_json(&parts.headers, body).await?.unwrap_or_default();
    let verdict = validate_capsule(document).map_err(|error| {
        let mut problem = Problem::from(error);
        problem.body.insert("valid".into(), false.into());
        problem
    });
    Ok(Json(verdict?.into()))
}
