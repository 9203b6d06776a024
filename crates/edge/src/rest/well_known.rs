//! The documents that describe the server to other programs: the MCP and A2A cards, and the schema
//! of a capsule. They need no credential.

use delx_tools::{Service, Tier};
use serde_json::{Value, json};

use super::route::Route;
use crate::a2a;
use crate::about::{DESCRIPTION, VERSION};
use crate::mcp::{CURRENT_REVISION, HANDSHAKE_REVISIONS};
use crate::onboarding::{CAPSULE_SCHEMA_PATH, authentication, capsule_schema};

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
        Route::document("/.well-known/agent-card.json", "The A2A agent card.", a2a::card),
        Route::document("/.well-known/agent.json", "The A2A agent card.", a2a::card),
    ]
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
