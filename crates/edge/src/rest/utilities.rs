//! The routes that list and run the utilities. Only these routes accept an x402 payment.

use axum::Json;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use delx_tools::{ErrorKind, PAYMENT_HEADERS, Sale, UtilityName};
use serde_json::{Value, json};

use super::extract::{CallInput, RateLimited};
use super::route::Route;
use crate::problem::Problem;

pub(super) fn routes() -> Vec<Route> {
    const INPUTS: &[&str] = &["url", "domain", "timeout"];
    let mut routes = vec![
        Route::get("/api/v1/utilities", "List the utilities.", list),
        Route::get("/.well-known/x402", "The routes that have a price.", list_priced),
    ];
    for path in ["/api/v1/utilities/{slug}", "/api/v1/x402/{slug}"] {
        let summary = "Run one utility, with the arguments of its tool.";
        routes.extend(
            [Route::get(path, summary, run), Route::post(path, summary, run)]
                .map(|route| route.with_inputs(INPUTS)),
        );
    }
    routes
}

async fn list(RateLimited(service): RateLimited) -> Json<Value> {
    let row = |name: UtilityName| {
        let entry = service.registry().find(name.as_str()).ok()?;
        Some(json!({
            "name": entry.spec.name,
            "slug": name.slug(),
            "description": entry.spec.summary,
            "required_params": entry.required(),
            "url": service.url(&name.path()),
            "accepts": delx_tools::payment_terms(&service, name).map(|terms| terms.offers).unwrap_or_default(),
        }))
    };
    let tools: Vec<_> = UtilityName::all().into_iter().filter_map(row).collect();
    let daily_quota = service.settings().utilities.daily_quota;
    Json(json!({"count": tools.len(), "daily_quota": daily_quota, "tools": tools}))
}

async fn list_priced(RateLimited(service): RateLimited) -> Json<Value> {
    let row = |name: UtilityName| {
        let terms = delx_tools::payment_terms(&service, name)?;
        Some(
            json!({"tool_name": name.as_str(), "resource": terms.resource_url, "accepts": terms.offers}),
        )
    };
    let resources: Value = UtilityName::all().into_iter().filter_map(row).collect();
    Json(json!({"x402Version": 2, "resources": resources}))
}

async fn run(
    method: Method,
    headers: HeaderMap,
    mut input: CallInput,
) -> Result<Response, Problem> {
    let slug = input.take("slug");
    let CallInput { service, context, arguments } = input;
    let name = match slug.parse() {
        Ok(name) => name,
        Err(unknown) => {
            return Err(service.access().admit(&context).await.err().unwrap_or(unknown).into());
        }
    };
    let payment = PAYMENT_HEADERS.iter().find_map(|name| headers.get(*name));
    // The response to a HEAD has no body, so the caller must not be charged for it.
    let payment = payment
        .filter(|_| method != Method::HEAD)
        .map(|value| String::from_utf8_lossy(value.as_bytes()));
    let Sale { rendered, headers } =
        delx_tools::sell(&service, &context, name, arguments, payment.as_deref()).await;
    let error = rendered.error;
    let mut response = match Problem::check(rendered) {
        Ok(output) => Json(output).into_response(),
        Err(mut problem) => {
            // A client of x402 version 1 reads its challenge from the body, where `error` must be a
            // string.
            if error == Some(ErrorKind::PaymentRequired) {
                let why = format!("{} {}", problem.detail("message"), problem.detail("hint"));
                problem.body.insert("error".into(), why.into());
            }
            if error == Some(ErrorKind::MissingArgument) {
                problem.status = StatusCode::UNPROCESSABLE_ENTITY;
            }
            problem.into_response()
        }
    };
    for (name, value) in headers {
        // The values are Base64, so the conversion always succeeds.
        if let Ok(value) = HeaderValue::try_from(value) {
            response.headers_mut().insert(name, value);
        }
    }
    Ok(response)
}
