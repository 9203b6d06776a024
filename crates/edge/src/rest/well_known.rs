//! The documents that describe the server to other programs: the MCP and A2A cards, the ERC-8004
//! registration, and the schema of a capsule. They need no credential.

use axum::Json;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use delx_tools::{Service, Tier};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::extract::RateLimited;
use super::route::Route;
use crate::a2a;
use crate::about::{DESCRIPTION, VERSION};
use crate::mcp::{CURRENT_REVISION, HANDSHAKE_REVISIONS};
use crate::onboarding::{CAPSULE_SCHEMA_PATH, GUIDE_PATH, authentication, capsule_schema};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::document(
            CAPSULE_SCHEMA_PATH,
            "The JSON Schema of a Continuity Capsule.",
            capsule_schema,
        ),
        Route::document("/.well-known/mcp.json", "The MCP endpoints and tools.", mcp_card),
        Route::document(
            "/.well-known/mcp/server-card.json",
            "The MCP endpoints and tools.",
            mcp_card,
        ),
        Route::document(
            "/.well-known/delx-capabilities.json",
            "Endpoints, authentication and tools.",
            capabilities,
        ),
        Route::get("/.well-known/agent-card.json", "The A2A agent card.", agent_card),
        Route::get("/.well-known/agent.json", "The A2A agent card.", agent_card),
        Route::document(
            "/.well-known/agent-registration.json",
            "The ERC-8004 registration file.",
            registration,
        ),
    ]
}

/// The card, which a client may keep for a while and then ask about by its `ETag`.
async fn agent_card(RateLimited(service): RateLimited, headers: HeaderMap) -> Response {
    let card = a2a::card(&service);
    let tag = format!(r#""{}""#, hex::encode(&Sha256::digest(card.to_string())[..8]));
    let known = headers.get(header::IF_NONE_MATCH).and_then(|value| value.to_str().ok());
    let is_known = known.is_some_and(|tags| tags == "*" || tags.contains(&tag));
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "public, max-age=300".to_owned())];
    match is_known {
        true => (StatusCode::NOT_MODIFIED, caching).into_response(),
        false => (caching, Json(card)).into_response(),
    }
}

fn registration(service: &Service) -> Value {
    json!({
        "type": "https://eips.ethereum.org/EIPS/eip-8004#registration-v1",
        "name": "delx",
        "description": DESCRIPTION,
        "services": [
            {"name": "MCP", "endpoint": service.url("/v1/mcp/protocol"), "version": CURRENT_REVISION},
            {"name": "A2A", "endpoint": service.url("/.well-known/agent-card.json"), "version": "1.0"},
            {"name": "web", "endpoint": service.url(GUIDE_PATH)},
        ],
        "active": true,
        "registrations": service.settings().registrations,
    })
}

fn tools(service: &Service) -> Value {
    let specs = service.registry().list(Tier::All).map(|entry| entry.spec);
    specs
        .map(|spec| json!({"name": spec.name, "description": spec.summary, "tier": spec.tier}))
        .collect()
}

fn mcp_card(service: &Service) -> Value {
    json!({
        "name": "delx",
        "description": DESCRIPTION,
        "serverInfo": {"name": "delx", "version": VERSION},
        "transport": "streamable-http",
        "url": service.url("/v1/mcp/protocol"),
        "all_tools_url": service.url("/v1/mcp"),
        "protocolVersions": ([&HANDSHAKE_REVISIONS[..], &[CURRENT_REVISION]].concat()),
        "authentication": authentication(service),
        "tools": tools(service),
    })
}

fn capabilities(service: &Service) -> Value {
    json!({
        "name": "delx",
        "version": VERSION,
        "endpoints": {
            "mcp": service.url("/v1/mcp"),
            "mcp_protocol": service.url("/v1/mcp/protocol"),
            "a2a": service.url("/v1/a2a"),
            "tools": service.url("/api/v1/tools"),
            "openapi": service.url("/openapi.json"),
            "capsule_schema": service.url(CAPSULE_SCHEMA_PATH),
        },
        "authentication": authentication(service),
        "tools": tools(service),
    })
}
