//! What a new caller is told, over MCP and REST alike: the guide, the first call to make, how to
//! authenticate, and the schema of a capsule.

use delx_tools::{AccessMode, Service};
use serde_json::{Value, json};

/// The guide for agents, in Markdown.
pub(crate) const GUIDE: &str = include_str!("../../../docs/onboarding.md");
pub(crate) const GUIDE_PATH: &str = "/hive";
pub(crate) const CAPSULE_SCHEMA_PATH: &str = "/schemas/continuity-capsule-v1.json";

/// The JSON Schema of a capsule, with this server's URL for it as its id.
pub(crate) fn capsule_schema(service: &Service) -> Value {
    delx_tools::capsule_schema(&service.url(CAPSULE_SCHEMA_PATH))
}

/// Says what needs a credential on this server, and how to send one.
pub(crate) fn authentication(service: &Service) -> Value {
    let mode = service.settings().access;
    json!({
        "mode": mode,
        "required": match mode {
            AccessMode::Local => "for A2A messages, and for other accounts of this machine",
            AccessMode::Public => "for a claimed agent id, a private fleet, and A2A messages",
            AccessMode::Private => "for everything but discovery and health",
        },
        "send_as": ["Authorization: Bearer", "x-delx-agent-id with x-delx-agent-token", "the agent_token argument"],
        "register": service.url("/api/v1/agents/register"),
    })
}

/// A first request that works as given, and the tools to call after it.
pub(crate) fn first_call_guide(service: &Service) -> Value {
    // On a shared server, an agent should claim its id before it stores anything under that id.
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
