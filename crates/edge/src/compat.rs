//! The paths and header names that clients of the original Delx server use.
//!
//! Those clients must keep working. Their older shapes of messages are served by `a2a::compat`,
//! `mcp::compat` and `rest::compat`.

use axum::extract::Request;
use axum::http::Uri;

/// Other names for `x-delx-agent-token`. In each list, an earlier name takes precedence.
pub(crate) const TOKEN_HEADERS: &[&str] = &["x-agent-token"];
/// Other names for `x-delx-agent-id`.
pub(crate) const AGENT_ID_HEADERS: &[&str] = &["x-agent-id", "x-openclaw-agent-id"];
/// Other names for `x-delx-session-id`.
pub(crate) const SESSION_ID_HEADERS: &[&str] = &["x-session-id"];
/// Other names for `x-delx-controller-id`.
pub(crate) const CONTROLLER_ID_HEADERS: &[&str] = &["x-controller-id"];

/// Replaces an alias of a path with the path that the router knows, and keeps the query.
pub(crate) fn rewrite_path_alias(mut request: Request) -> Request {
    let path = canonical_path(request.uri().path());
    if path != request.uri().path() {
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        if let Ok(uri) = Uri::try_from(path + &query) {
            *request.uri_mut() = uri;
        }
    }
    request
}

/// A path may have a trailing slash, lack the `/api` of a REST route, or say `session/x` for
/// `session-x`.
fn canonical_path(path: &str) -> String {
    let path = path.strip_suffix('/').filter(|path| !path.is_empty()).unwrap_or(path);
    let is_rest = !matches!(path, "/v1/mcp" | "/v1/mcp/protocol") && !path.starts_with("/v1/a2a");
    let prefix = if path.starts_with("/v1/") && is_rest { "/api" } else { "" };
    format!("{prefix}{path}").replacen("/api/v1/session/", "/api/v1/session-", 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alias_becomes_the_routers_path_and_keeps_its_query() {
        for (sent, routed) in [
            ("/", "/"),
            ("/v1/mcp", "/v1/mcp"),
            ("/v1/mcp/protocol/?tier=all", "/v1/mcp/protocol?tier=all"),
            ("/v1/a2a/", "/v1/a2a"),
            ("/v1/mcp/start", "/api/v1/mcp/start"),
            ("/v1/session/status/?session_id=1", "/api/v1/session-status?session_id=1"),
        ] {
            let request = Request::get(sent).body(Default::default()).unwrap();
            assert_eq!(rewrite_path_alias(request).uri(), routed);
        }
    }
}
