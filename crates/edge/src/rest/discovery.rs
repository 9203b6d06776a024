//! The routes that tell a new caller what this server is and where to begin. They need no
//! credential.

use axum::http::header;
use axum::response::IntoResponse;
use delx_tools::Service;
use serde_json::{Value, json};

use super::extract::RateLimited;
use super::route::Route;
use crate::a2a;
use crate::about::VERSION;
use crate::onboarding::{GUIDE, GUIDE_PATH, first_call_guide};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get(GUIDE_PATH, "How an agent uses Delx, in Markdown.", guide),
        Route::document("/", "Name and version.", about),
        Route::document("/api/v1/status", "Name and version.", about),
        Route::document("/api/v1/mcp/start", "The first call to make.", first_call_guide),
        Route::document("/api/v1/rate-limits", "The limit on calls.", rate_limits),
        Route::document("/api/v1/a2a/methods", "The A2A methods.", |_| a2a::method_list()),
    ]
}

async fn guide(_: RateLimited) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/markdown; charset=utf-8")], GUIDE)
}

fn about(service: &Service) -> Value {
    json!({
        "name": "delx",
        "status": "ok",
        "version": VERSION,
        "protocols": ["mcp", "a2a", "rest"],
        "start": service.url("/api/v1/mcp/start"),
    })
}

fn rate_limits(service: &Service) -> Value {
    json!({
        "calls_per_minute": service.settings().rate_limit,
        "counted_by": "agent with a credential, else address",
    })
}
