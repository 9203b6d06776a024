//! What tells an MCP client where to sign in: the protected-resource metadata of RFC 9728, and the
//! challenge that points to it.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use delx_tools::{OAUTH_RESOURCES, Service};
use serde_json::json;

use crate::request_context;

const METADATA_PATH: &str = "/.well-known/oauth-protected-resource";

/// One document for each resource, since a client checks that it names the URL that was called.
pub(crate) fn routes(service: &Service) -> Router<Service> {
    let Some(oauth) = &service.settings().oauth else { return Router::new() };
    OAUTH_RESOURCES.into_iter().fold(Router::new(), |router, resource| {
        let mut metadata = json!({
            "resource": service.url(resource),
            "resource_name": "delx",
            "authorization_servers": [oauth.terms.issuer],
            "bearer_methods_supported": ["header"],
        });
        if !oauth.terms.scopes.is_empty() {
            metadata["scopes_supported"] = json!(oauth.terms.scopes);
        }
        router.route(&format!("{METADATA_PATH}{resource}"), get(async move || Json(metadata)))
    })
}

/// Adds the challenge to each 401, and to an MCP endpoint's 403.
pub(crate) async fn challenge(
    State(service): State<Service>,
    request: Request,
    next: Next,
) -> Response {
    let resource = OAUTH_RESOURCES.into_iter().find(|it| *it == request.uri().path());
    let has_token = request_context::from_extensions(request.extensions()).token.is_some();
    let mut response = next.run(request).await;
    let error = match response.status() {
        StatusCode::UNAUTHORIZED => has_token.then_some("invalid_token"),
        StatusCode::FORBIDDEN if has_token && resource.is_some() => Some("insufficient_scope"),
        _ => return response,
    };
    let metadata = service.url(&format!("{METADATA_PATH}{}", resource.unwrap_or_default()));
    let scopes = service.settings().oauth.as_ref().map(|it| it.terms.scopes.join(" "));
    let parameters = [
        ("resource_metadata", Some(&*metadata)),
        ("error", error),
        ("scope", scopes.as_deref().filter(|it| !it.is_empty())),
    ];
    let parameters =
        parameters.iter().filter_map(|(name, value)| Some(format!(r#"{name}="{}""#, (*value)?)));
    if let Ok(value) =
        HeaderValue::try_from(format!("Bearer {}", Vec::from_iter(parameters).join(", ")))
    {
        response.headers_mut().insert(header::WWW_AUTHENTICATE, value);
    }
    response
}
