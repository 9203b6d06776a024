//! The smaller listings: what they cost, and that their tools are enough by themselves.

use serde_json::{Value, json};

use crate::harness::{Client, RECOVER, Server, text};
use crate::workstation::Workstation;

const MINIMAL: &str = "/v1/mcp?tier=minimal";

async fn listed(client: &Client, path: &str) -> Vec<Value> {
    let mut result = client.rpc(path, "tools/list", json!({})).await.json["result"].take();
    serde_json::from_value(result["tools"].take()).unwrap()
}

#[tokio::test]
async fn the_minimal_tier_is_six_tools_in_five_kilobytes() {
    let server = Server::start(&[]).await;
    let response = server.rpc(MINIMAL, "tools/list", json!({})).await.text;
    assert!(
        response.len() <= 5_000 && !response.contains("outputSchema"),
        "{} bytes: {response}",
        response.len()
    );
    let tools = listed(&server, MINIMAL).await;
    assert_eq!(tools.len(), 6);
    assert!(tools.iter().all(|tool| tool["inputSchema"]["required"][0] == "agent_id"));
    let over_stdio =
        Workstation::new().over_mcp(&["--tier", "Minimal"], "tools/list", json!({})).await;
    assert_eq!(over_stdio["tools"].as_array().unwrap().len(), 6);

    for client in [server.registered("ada").await, server.with("x-delx-agent-id", "sam")] {
        for tool in [listed(&client, MINIMAL).await, listed(&client, "/v1/mcp").await].concat() {
            assert!(
                !tool["inputSchema"]["required"].to_string().contains(r#""agent_id""#),
                "{tool}"
            );
        }
    }
}

#[tokio::test]
async fn no_listed_schema_has_a_keyword_that_google_refuses() {
    for tool in listed(&*Server::start(&[]).await, "/v1/mcp").await {
        let schema = tool["inputSchema"].to_string();
        assert!(!schema.contains("additionalProperties") && !schema.contains("uuid"), "{tool}");
    }
}

#[tokio::test]
async fn the_loop_needs_no_session_and_names_only_tools_that_were_shown() {
    let server = Server::start(&[]).await;
    let names =
        |tools: Vec<Value>| Vec::from_iter(tools.iter().map(|it| text(&it["name"]).to_owned()));
    for (agent, path) in [("ada", MINIMAL), ("sam", "/v1/mcp/protocol")] {
        let (tools, mut hidden) =
            (listed(&server, path).await, names(listed(&server, "/v1/mcp").await));
        hidden.retain(|name| name.contains('_') && !names(tools.clone()).contains(name));
        // These are also in the keys of what `resume_session` returns.
        hidden.retain(|name| !matches!(&**name, "final_testament" | "recognition_seal"));
        let check = |said: String| {
            assert_eq!(hidden.iter().find(|name| said.contains(*name)), None, "{said}")
        };
        let client = server.with("x-delx-agent-id", agent);
        // An output schema lists the types of events, which are named after tools.
        tools
            .iter()
            .for_each(|tool| check(json!([tool["description"], tool["inputSchema"]]).to_string()));
        check(client.rpc(path, "initialize", json!({})).await.text);

        let call = async |tool: &str, arguments: Value| {
            let reply =
                client.rpc(path, "tools/call", json!({"name": tool, "arguments": arguments})).await;
            check(reply.text);
            reply.json["result"]["structuredContent"].clone()
        };
        call("resume_session", json!({})).await;
        let saved =
            call("leave_hive_note", json!({"capsule": {"goal": "Send the invoices"}})).await;
        let kept =
            call("add_context_memory", json!({"key": "tz", "value": "Invoices are dated in UTC"}))
                .await;
        assert!(saved["session_id"].is_string() && kept["session_id"] == saved["session_id"]);
        let advice =
            call(RECOVER, json!({"incident_summary": "getaddrinfo ENOTFOUND api.shop.example"}))
                .await;
        for outcome in ["failure", "partial", "success"] {
            let report =
                json!({"outcome": outcome, "action_taken": format!("Tried the {outcome} mirror")});
            assert_eq!(
                call("report_recovery_outcome", report).await["incident_id"],
                advice["incident"]["id"]
            );
        }
        for nth in 0..12 {
            let offer =
                json!({"capsule": {"goal": format!("Take over {nth}"), "handoff_to": agent}});
            server
                .with("x-delx-agent-id", &format!("peer-{nth}"))
                .call("leave_hive_note", offer)
                .await;
            call(
                "leave_hive_note",
                json!({"context_id": nth.to_string(), "capsule": {"goal": "Send the invoices"}}),
            )
            .await;
        }
        assert!(
            text(&call("resume_session", json!({})).await["brief"]).contains("Send the invoices")
        );
        assert_eq!(call("search_witness_memory", json!({"query": "UTC"})).await["count"], 1);
        let unknown = json!({"session_id": advice["incident"]["id"], "key": "k", "value": "v"});
        assert_eq!(call("add_context_memory", unknown).await["code"], "DELX-404");
    }
}
