//! `delx call` and `delx mcp`, as a person and a host use them.

use serde_json::{Value, json};

use crate::harness::{AUTH, RECOVER, Server, text};
use crate::workstation::Workstation;

#[tokio::test]
async fn a_project_has_one_readable_id_of_its_own() {
    let station = Workstation::new();
    let id = station.resume().await["agent_id"].take();
    assert!(text(&id).starts_with("shop-"));
    assert_eq!(station.in_subfolder("src/deep").resume().await["agent_id"], id);
    assert_ne!(station.in_repository("other/shop").resume().await["agent_id"], id);
}

#[tokio::test]
async fn a_call_is_readable_and_its_exit_code_says_what_went_wrong() {
    let station = Workstation::new();
    let advice =
        station.ok(&["call", RECOVER, &json!({"incident_summary": AUTH}).to_string()]).await;
    assert!(advice.contains("Verdict: act") && !advice.contains("DELX_META"));
    assert!(station.ok(&["incidents"]).await.contains(AUTH));
    for (arguments, code) in [
        (["provide_feedback", "rating=4"], 0),
        (["provide_feedback", "rating=9"], 2),
        (["provide_feedback", "rating"], 2),
        (["nonsense", "a=b"], 2),
        (["dyad_state", "dyad_id=0"], 3),
    ] {
        let ran = station.run(&[&["call"], &arguments[..]].concat(), "").await;
        assert_eq!((ran.code, ran.stderr.is_empty()), (code, code == 0), "{ran:?}");
    }
    assert!(station.ok(&["tools", "open_session"]).await.contains("context_id"));
    assert!(station.ok(&["completions", "bash"]).await.contains("connect"));
}

#[tokio::test]
async fn a_call_over_the_rate_limit_is_worth_trying_again() {
    let server = Server::start(&[("DELX_RATE_LIMIT", "1")]).await;
    let station = Workstation::new().with("DELX_URL", &server.url);
    station.ok(&["resume"]).await;
    let ran = station.run(&["call", "provide_feedback", "rating=4", "--json"], "").await;
    let output: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((ran.code, text(&output["status"])), (5, "rate_limited"));
}

#[tokio::test]
async fn over_stdio_the_tools_use_the_projects_id() {
    let station = Workstation::new();
    let messages = [
        json!({
            "jsonrpc": "2.0",
            "id": 0,
            "method": "initialize",
            "params": {"protocolVersion": "2025-11-25"},
        })
        .to_string(),
        json!({"jsonrpc": "2.0", "method": "notifications/initialized"}).to_string(),
        json!({
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": RECOVER, "arguments": {"incident_summary": AUTH}},
        })
        .to_string(),
        "not json".to_owned(),
    ];
    let ran = station.run(&["mcp"], &messages.join("\n")).await;
    let mut replies: Vec<Value> =
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    replies.sort_by_key(|reply| reply["id"].as_i64());

    let id = station.resume().await["agent_id"].take();
    assert_eq!((replies.len(), &replies[0]["error"]["code"]), (3, &json!(-32700)));
    assert!(text(&replies[1]["result"]["instructions"]).contains(text(&id)));
    assert_eq!(replies[2]["result"]["structuredContent"]["agent_id"], id);
}

#[tokio::test]
async fn over_stdio_null_arguments_are_no_arguments() {
    let params = json!({"name": "resume_session", "arguments": null});
    let call = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
    let ran = Workstation::new().run(&["mcp"], &call.to_string()).await;
    let reply: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert!(text(&reply["result"]["structuredContent"]["agent_id"]).starts_with("shop-"));
}

#[tokio::test]
async fn incidents_lists_every_open_incident() {
    let station = Workstation::new();
    for name in ('a'..='w').map(|letter| format!("mod{letter}{letter}x")) {
        let summary = format!("incident_summary=ModuleNotFoundError: No module named '{name}'");
        station.ok(&["call", "quick_operational_recovery", &summary]).await;
    }
    assert_eq!(station.ok(&["incidents"]).await.matches("No module named").count(), 23);
}
