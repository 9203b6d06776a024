//! Any body sent to the A2A route gets well-formed JSON-RPC, and never an internal error.
#![no_main]

mod server;

use std::sync::LazyLock;

use axum::http::Request;
use delx_tools::{Registry, all_tools};
use serde_json::Value;

use crate::server::SERVER;

/// A message may name no other real tool, so that the fuzzer never drives one that uses the network.
const TOOLS: [&str; 3] = ["quick_operational_recovery", "resume_session", "leave_hive_note"];
static REGISTRY: LazyLock<Registry> = LazyLock::new(all_tools);

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
    let sent: Value = serde_json::from_slice(json).unwrap_or_default();
    let mut parts = sent["params"]["message"]["parts"].as_array().into_iter().flatten();
    // The address of a push notification would be looked up.
    if parts.any(names_another_tool) || sent.to_string().to_lowercase().contains("push") {
        return;
    }

    let request =
        Request::post("/v1/a2a").header("a2a-version", ["", "0.3", "1.0"][body.len() % 3]);
    let reply = String::from_utf8(SERVER.answer(request, body).1).unwrap();
    let reply = reply.as_str();

    let events: Vec<_> = reply.lines().filter_map(|line| line.strip_prefix("data: ")).collect();
    for message in if events.is_empty() { vec![reply] } else { events } {
        let message: Value = serde_json::from_str(message).unwrap();
        assert_eq!(message["jsonrpc"], "2.0");
        assert!(message["id"].is_null() || message["id"].is_f64() || message["id"] == sent["id"]);
        assert_ne!(message["result"].is_object(), message["error"]["code"].is_i64(), "{message}");
        assert!(!reply.contains(r#""status":"internal""#) || sent.to_string().contains("internal"));
    }
});

fn names_another_tool(part: &Value) -> bool {
    let tool = part["data"]["tool"].as_str().map(|name| REGISTRY.find(name));
    tool.is_some_and(|tool| tool.is_ok_and(|tool| !TOOLS.contains(&tool.spec.name)))
}
