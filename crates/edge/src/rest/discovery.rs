//! What anyone may read: where to begin, and what is offered.

use axum::Json;
use axum::http::header;
use axum::response::IntoResponse;
use delx_tools::{AccessMode, Service, Tier};
use serde_json::{Value, json};

use super::{Admitted, Route, openapi};
use crate::mcp::{CURRENT_REVISION, OLDER_REVISIONS};
use crate::{DESCRIPTION, VERSION, a2a};

pub(crate) const GUIDE: &str = include_str!("../../../../docs/onboarding.md");
pub(super) const GUIDE_PATH: &str = "/hive";
const CAPSULE_SCHEMA_PATH: &str = "/schemas/continuity-capsule-v1.json";

pub(super) fn routes() -> Vec<Route> {
    let document = |path, summary, write: fn(&Service) -> Value| {
        Route::get(path, summary, async move |Admitted(service)| Json(write(&service)))
    };
    vec![
        Route::get(GUIDE_PATH, "How an agent uses Delx, in Markdown.", guide),
        document("/", "Name and version.", about),
        document("/api/v1/status", "Name and version.", about),
        document("/api/v1/mcp/start", "The first call to make.", first_call_guide),
        document("/api/v1/rate-limits", "The limit on calls.", rate_limits),
        document("/api/v1/a2a/methods", "The A2A methods.", |_| a2a::methods()),
        document("/openapi.json", "This document.", openapi::document),
        document("/spec/openapi.json", "This document.", openapi::document),
        document(CAPSULE_SCHEMA_PATH, "The JSON Schema of a Continuity Capsule.", capsule_schema),
        document("/.well-known/mcp.json", "The MCP endpoints and tools.", mcp_card),
        document("/.well-known/mcp/server-card.json", "The MCP endpoints and tools.", mcp_card),
        document(
            "/.well-known/delx-capabilities.json",
            "Endpoints, authentication and tools.",
            capabilities,
        ),
        document("/.well-known/agent-card.json", "The A2A agent card.", a2a::card),
        document("/.well-known/agent.json", "The A2A agent card.", a2a::card),
    ]
}

async fn guide(_: Admitted) -> impl IntoResponse {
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

pub(crate) fn capsule_schema(service: &Service) -> Value {
    delx_tools::capsule_schema(&service.url(CAPSULE_SCHEMA_PATH))
}

fn rate_limits(service: &Service) -> Value {
    json!({
        "calls_per_minute": service.settings().rate_limit,
        "counted_by": "agent with a credential, else address",
    })
}

fn authentication(service: &Service) -> Value {
    let mode = service.settings().access;
    json!({
        "mode": mode,
        "required": match mode {
            AccessMode::Local => "for A2A messages only",
            AccessMode::Public => "for a claimed agent id, a private fleet, and A2A messages",
            AccessMode::Private => "for everything but discovery and health",
        },
        "send_as": ["Authorization: Bearer", "x-delx-agent-id with x-delx-agent-token", "the agent_token argument"],
        "register": service.url("/api/v1/agents/register"),
    })
}

pub(crate) fn first_call_guide(service: &Service) -> Value {
    // Where strangers can call, an id must be claimed before it has any history.
    let tool = match service.settings().access {
        AccessMode::Local => "start_therapy_session",
        AccessMode::Public | AccessMode::Private => "register_agent",
    };
    json!({
        "start": "POST recommended_call.request to mcp_endpoint, with your own stable agent_id. \
                  No handshake is needed.",
        "mcp_endpoint": service.url("/v1/mcp/protocol"),
        "recommended_call": {
            "tool_name": tool,
            "headers": {"Content-Type": "application/json"},
            "request": {
                "jsonrpc": "2.0",
                "id": 1,
                "method": "tools/call",
                "params": {"name": tool, "arguments": {"agent_id": "your-stable-agent-id"}},
            },
        },
        "follow_ups": ["process_failure", "report_recovery_outcome", "close_session"],
        "journeys": {
            "recover": ["quick_operational_recovery", "report_recovery_outcome"],
            "carry_on": ["leave_hive_note", "resume_session"],
        },
        "response_modes": ["standard", "model_safe"],
        "authentication": authentication(service),
        "guide": service.url(GUIDE_PATH),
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
        "protocolVersions": ([&OLDER_REVISIONS[..], &[CURRENT_REVISION]].concat()),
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
