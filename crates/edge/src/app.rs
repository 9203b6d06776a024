//! Every route, and the way of a request to one.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use delx_tools::Service;
use futures_util::FutureExt;
use ipnet::IpNet;
use tower::ServiceExt;

use crate::problem::Problem;
use crate::{a2a, console, guard, mcp, rest, shed};

#[derive(Clone)]
pub struct App {
    service: Service,
    trusted_proxies: Arc<[IpNet]>,
    routes: Router,
}

impl App {
    /// `X-Forwarded-For` is believed only from `trusted_proxies`.
    pub fn new(service: Service, trusted_proxies: Vec<IpNet>) -> Self {
        let routes = Router::new()
            .merge(mcp::routes(&service))
            .merge(a2a::routes())
            .merge(rest::routes())
            .merge(console::routes())
            .fallback(async || {
                let hint = "GET /api/v1/mcp/start shows where to begin.";
                Problem::new(StatusCode::NOT_FOUND, "There is no such route.", hint)
            })
            .method_not_allowed_fallback(async || {
                let message = "This route takes another method.";
                Problem::new(StatusCode::METHOD_NOT_ALLOWED, message, "See /openapi.json.")
            })
            .with_state(service.clone());
        Self { service, trusted_proxies: trusted_proxies.into(), routes }
    }

    pub async fn answer(self, request: Request) -> Response {
        let Self { service, trusted_proxies, routes } = self;
        let admit = |request| shed::admit(request, |request| route(routes, request));
        guard::inspect(service.settings(), &trusted_proxies, with_canonical_path(request), admit)
            .await
    }
}

async fn route(routes: Router, request: Request) -> Response {
    match AssertUnwindSafe(routes.oneshot(request)).catch_unwind().await {
        Ok(Ok(response)) => response,
        Err(_panic) => {
            let (message, hint) =
                ("The server failed.", "Its operator can find the cause in the log.");
            Problem::new(StatusCode::INTERNAL_SERVER_ERROR, message, hint).into_response()
        }
    }
}

/// Existing clients also spell routes with a trailing slash, without `/api`, and as `session/x`.
fn with_canonical_path(mut request: Request) -> Request {
    let sent = request.uri().path();
    let is_rpc = |path| matches!(path, "/v1/mcp" | "/v1/mcp/protocol" | "/v1/a2a");
    if is_rpc(sent) {
        return request;
    }
    let path = sent.strip_suffix('/').filter(|path| !path.is_empty()).unwrap_or(sent);
    let prefix = if path.starts_with("/v1/") && !is_rpc(path) { "/api" } else { "" };
    let path = format!("{prefix}{path}").replacen("/api/v1/session/", "/api/v1/session-", 1);
    if path != sent {
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(uri) = Uri::try_from(path + &query) {
            *request.uri_mut() = uri;
        }
    }
    request
}
