//! MCP, A2A, REST and the console. Each is a thin mapping onto [`Service`], with no tool logic.

mod a2a;
mod body;
mod catalog;
mod console;
mod guard;
mod jsonrpc;
mod mcp;
mod problem;
mod rest;
mod server;
mod shed;
mod visitor;

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::{StatusCode, Uri};
use axum::middleware::{from_fn, from_fn_with_state};
use delx_tools::Service;
use ipnet::IpNet;
pub use server::serve;
use tower::ServiceExt;
use tower_http::catch_panic::CatchPanicLayer;

use crate::problem::Problem;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

const DESCRIPTION: &str = "Recovery and continuity for AI agents: it diagnoses a failure, offers one \
    bounded action, learns from the outcome, and carries a capsule into the next run.";

/// Every route. `X-Forwarded-For` is believed only from `trusted_proxies`.
pub fn router(service: Service, trusted_proxies: Vec<IpNet>) -> Router {
    let guard = Arc::new(guard::Guard { service: service.clone(), trusted_proxies });
    let routes = Router::new()
        .merge(mcp::routes(&service))
        .merge(a2a::routes())
        .merge(rest::routes())
        .merge(console::routes())
        .fallback(async || {
            Problem::new(
                StatusCode::NOT_FOUND,
                "There is no such route.",
                "GET /api/v1/mcp/start shows where to begin.",
            )
        })
        .method_not_allowed_fallback(async || {
            Problem::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "This route takes another method.",
                "See /openapi.json.",
            )
        })
        .with_state(service);
    Router::new()
        .fallback_service(routes.map_request(with_canonical_path))
        .layer(CatchPanicLayer::new())
        .layer(from_fn(shed::admit))
        .layer(from_fn_with_state(guard, guard::inspect))
}

/// Existing clients also spell routes with a trailing slash, without `/api`, and as `session/x`.
fn with_canonical_path(mut request: Request) -> Request {
    let sent = request.uri().path();
    let path = sent.strip_suffix('/').filter(|path| !path.is_empty()).unwrap_or(sent);
    let is_rpc = matches!(path, "/v1/mcp" | "/v1/mcp/protocol" | "/v1/a2a");
    let prefix = if path.starts_with("/v1/") && !is_rpc { "/api" } else { "" };
    let path = format!("{prefix}{path}").replacen("/api/v1/session/", "/api/v1/session-", 1);
    if path != sent {
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(uri) = Uri::try_from(path + &query) {
            *request.uri_mut() = uri;
        }
    }
    request
}
