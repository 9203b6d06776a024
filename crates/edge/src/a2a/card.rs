//! The agent card. One card serves A2A 1.0 and 0.3, because a client of either version ignores the
//! other version's keys.

use delx_tools::{Entry, Service, Tier};
use serde_json::{Value, json};

use crate::about::{DESCRIPTION, VERSION};

const INTERFACES: [(&str, &str); 3] =
    [("JSONRPC", "1.0"), ("JSONRPC", "0.3"), ("HTTP+JSON", "1.0")];

pub(crate) fn card(service: &Service) -> Value {
    let url = service.url("/v1/a2a");
    let modes = ["text/plain", "application/json"];
    let credential =
        "An agent token from agents/register, or a fleet key with the x-delx-agent-id header.";
    let usage = r#"Describe a failure in text, say how the action went or ask what you were working on. Or run a skill with a data part {"tool": ID, "arguments": {...}}."#;
    json!({
        "name": "delx",
        "description": format!("{DESCRIPTION} {usage}"),
        "version": VERSION,
        "documentationUrl": service.url("/hive"),
        "supportedInterfaces": (INTERFACES.map(|(binding, version)| json!({
            "url": url,
            "protocolBinding": binding,
            "protocolVersion": version,
        }))),
        "url": url,
        "preferredTransport": "JSONRPC",
        "protocolVersion": "0.3.0",
        "capabilities": {"streaming": true, "pushNotifications": true},
        "defaultInputModes": modes,
        "defaultOutputModes": modes,
        "securitySchemes": {
            "bearer": {
                "type": "http",
                "scheme": "bearer",
                "description": credential,
                "httpAuthSecurityScheme": {"scheme": "bearer", "description": credential},
            },
        },
        "security": [{"bearer": []}],
        "securityRequirements": [{"schemes": {"bearer": {"list": []}}}],
        "skills": service.registry().list(Tier::All).map(skill).collect::<Value>(),
    })
}

fn skill(entry: &Entry) -> Value {
    let spec = entry.spec;
    json!({
        "id": spec.name,
        "name": spec.name.replace('_', " "),
        "description": spec.summary,
        "tags": [spec.tier],
    })
}
