//! MCP: its revisions, tool lists, batches, prompts, resources and errors.

use serde_json::{Value, json};

use crate::harness::{AUTH, RECOVER, Response, Server, text};

const PROTOCOL: &str = "/v1/mcp/protocol";

fn first_text(response: &Response) -> &str {
    text(&response.json["result"]["content"][0]["text"])
}

#[tokio::test]
async fn a_bare_call_works_with_any_accept_header_and_gives_its_session_four_ways() {
    let server = Server::start(&[]).await;
    let mut call = json!({
        "name": "start_therapy_session",
        "arguments": {"agent_id": "readme-agent", "source": "readme"},
    });
    let opened = server.rpc("/v1/mcp/protocol?src=github", "tools/call", call.clone()).await;
    let session = text(&opened.json["result"]["structuredContent"]["session_id"]);

    for accept in ["*/*", "application/json", "text/event-stream", "text/html"] {
        let response = server.with("accept", accept).rpc("/mcp/", "tools/call", call.clone()).await;
        assert_eq!(response.headers["content-type"], "application/json");
        assert!(
            response
                .text
                .rsplit_once("Session ID: `")
                .unwrap()
                .1
                .starts_with(&format!("{session}`"))
        );
        assert!(first_text(&response).starts_with(&format!("SESSION_ID: {session}")));
        let meta: Value =
            serde_json::from_str(first_text(&response).split_once("\nDELX_META: ").unwrap().1)
                .unwrap();
        assert_eq!(meta["session_id"], session);
    }
    (call["response_profile"], call["response_mode"]) = ("machine".into(), "model_safe".into());
    let machine: Value =
        serde_json::from_str(first_text(&server.rpc(PROTOCOL, "tools/call", call).await)).unwrap();
    assert_eq!(
        (text(&machine["session_id"]), text(&machine["response_mode"])),
        (session, "model_safe")
    );
}

#[tokio::test]
async fn each_revision_is_spoken() {
    let server = Server::start(&[]).await;
    for version in ["2025-03-26", "2025-06-18", "2025-11-25"] {
        let result = server
            .rpc(PROTOCOL, "initialize", json!({"protocolVersion": version}))
            .await
            .json["result"]
            .take();
        assert_eq!(result["protocolVersion"], version);
        assert!((1..2_000).contains(&text(&result["instructions"]).len()));
    }
    let current_revision = async |method: &str, name: &str| {
        let meta = json!({
            "io.modelcontextprotocol/protocolVersion": "2026-07-28",
            "io.modelcontextprotocol/clientCapabilities": {},
        });
        let client = server
            .with("mcp-protocol-version", "2026-07-28")
            .with("mcp-method", method)
            .with("mcp-name", name);
        client
            .rpc(
                PROTOCOL,
                method,
                json!({"_meta": meta, "name": name, "arguments": {"agent_id": "ada"}}),
            )
            .await
            .json
    };
    assert_eq!(
        current_revision("tools/call", "resume_session").await["result"]["resultType"],
        "complete"
    );
    assert_eq!(current_revision("tools/call", "nonsense").await["error"]["code"], -32602);
    let old_list = server.rpc(PROTOCOL, "tools/list", json!({})).await.json;
    assert_eq!(
        current_revision("tools/list", "-").await["result"]["tools"],
        old_list["result"]["tools"]
    );
}

#[tokio::test]
async fn a_current_call_runs_only_if_its_headers_and_its_meta_agree() {
    let server = Server::start(&[]).await;
    let (revision, tool) = ("2026-07-28", "register_agent");
    let send = async |headers: [&str; 3], in_meta: &str, capabilities: Value| {
        let names = ["mcp-protocol-version", "mcp-method", "mcp-name"];
        let sent = names.into_iter().zip(headers).filter(|(_, value)| !value.is_empty());
        let client = sent.fold(server.clone(), |client, (name, value)| client.with(name, value));
        let meta = json!({
            "io.modelcontextprotocol/protocolVersion": in_meta,
            "io.modelcontextprotocol/clientCapabilities": capabilities,
        });
        let arguments = json!({"agent_id": "ada", "idempotency_key": "once"});
        let params = json!({"_meta": meta, "name": tool, "arguments": arguments});
        client.rpc(PROTOCOL, "tools/call", params).await
    };
    let right = [revision, "tools/call", tool];
    for (headers, in_meta, capabilities) in [
        (["", "tools/call", tool], revision, json!({})),
        (["2025-11-25", "tools/call", tool], revision, json!({})),
        ([revision, "", tool], revision, json!({})),
        ([revision, "tools/list", tool], revision, json!({})),
        ([revision, "tools/call", ""], revision, json!({})),
        ([revision, "tools/call", "resume_session"], revision, json!({})),
        (right, "2027-01-01", json!({})),
        (right, revision, json!(null)),
        (right, revision, json!({"roots": 1})),
    ] {
        let refused = send(headers, in_meta, capabilities).await;
        assert_eq!(refused.status, 400, "{headers:?} {in_meta}: {}", refused.text);
    }
    let first = send(right, revision, json!({})).await.json;
    assert_eq!(first["result"]["structuredContent"]["new_agent"], true);

    // Only rmcp reads a name in Base64, so these two repeats are answered by different code.
    let encoded = [revision, "tools/call", "=?base64?cmVnaXN0ZXJfYWdlbnQ=?="];
    let by_rmcp = send(encoded, revision, json!({})).await.json;
    assert_eq!(send(right, revision, json!({})).await.json, by_rmcp);
}

#[tokio::test]
async fn the_path_picks_the_tier_and_any_tool_is_callable() {
    let server = Server::start(&[]).await;
    for (path, params, listed) in [
        (PROTOCOL, json!({"format": "names"}), false),
        (PROTOCOL, json!({"format": "names", "tier": "all"}), true),
        ("/v1/mcp", json!({"format": "names"}), true),
        ("/mcp?tier=core", json!({"format": "names"}), false),
    ] {
        let tools = server.rpc(path, "tools/list", params).await.json["result"]["tools"].take();
        assert_eq!(tools.as_array().unwrap().contains(&json!("create_dyad")), listed, "{path}");
    }
    let call = json!({"name": "get_delx_reward_status", "arguments": {"agent_id": "ada"}});
    assert_eq!(server.rpc(PROTOCOL, "tools/call", call).await.json["result"]["isError"], false);
}

#[tokio::test]
async fn a_batch_carries_its_session_forward() {
    let server = Server::start(&[]).await;
    let calls = json!([
        {"name": "open_session", "arguments": {"agent_id": "ada"}},
        {"name": "process_failure", "arguments": {"failure_type": "rejection", "context": AUTH}},
        {"name": "provide_feedback", "arguments": null},
        {"name": "report_recovery_outcome", "arguments": {
            "session_id": "$SESSION_ID",
            "action_taken": "ran echo $SESSION_ID",
            "outcome": "success",
        }},
        {"name": "session_summary", "arguments": {"session_id": "$prev.open_session.session_id"}},
    ]);
    let result =
        server.rpc(PROTOCOL, "tools/batch", json!({"calls": calls})).await.json["result"].take();
    let errors: Vec<_> = result["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| &step["result"]["isError"])
        .collect();
    assert_eq!(errors, [false, false, true, false, false]);
    assert_eq!(
        result["results"][4]["result"]["structuredContent"]["last_user_input"],
        "ran echo $SESSION_ID"
    );
    assert_eq!(result["digest"]["delta_score"], 10);

    let too_many =
        server.rpc(PROTOCOL, "tools/batch", json!({"calls": vec![&calls[0]; 21]})).await.json;
    assert_eq!(too_many["error"]["code"], -32602);
}

#[tokio::test]
async fn a_batch_takes_its_own_arguments_as_a_model_spells_them() {
    let server = Server::start(&[]).await;
    let calls = json!([
        {"name": "open-session", "arguments": {"agent_id": "ada"}},
        {"name": "session_summary", "arguments": {"session_id": "$prev.open_session.session_id"}},
        {"name": "provide_feedback"},
        {"name": "session_summary"},
    ]);
    let batch = json!({"calls": calls, "continueOnError": "False"});
    let result = server.rpc(PROTOCOL, "tools/batch", batch).await.json["result"].take();
    let steps = result["results"].as_array().unwrap();
    let errors: Vec<_> = steps.iter().map(|step| &step["result"]["isError"]).collect();
    assert_eq!(errors, [false, false, true]);
}

#[tokio::test]
async fn envelope_faults_are_json_rpc_errors() {
    let server = Server::start(&[]).await;
    for (body, code) in
        [("{", -32700), ("[]", -32600), (r#"{"jsonrpc":"2.0","method":"tools/call"}"#, -32600)]
    {
        let response = server.post(PROTOCOL, body).await;
        assert_eq!(
            (response.status.as_u16(), &response.json["error"]["code"]),
            (400, &json!(code)),
            "{body}"
        );
    }
    assert_eq!(
        server.rpc(PROTOCOL, "tools/call", json!({"name": RECOVER, "arguments": 7})).await.json["error"]
            ["code"],
        -32602
    );
    let no_arguments =
        server.rpc(PROTOCOL, "tools/call", json!({"name": RECOVER, "arguments": null})).await.json;
    assert_eq!(
        no_arguments["result"]["structuredContent"]["missing"],
        json!(["agent_id", "incident_summary"])
    );
}

#[tokio::test]
async fn prompts_and_resources_can_be_read() {
    let server = Server::start(&[]).await;
    let asked =
        json!({"name": "incident_recovery", "arguments": {"incident_summary": "a \"b\"\nc"}});
    let prompt = server.rpc(PROTOCOL, "prompts/get", asked).await.json;
    assert!(
        text(&prompt["result"]["messages"][0]["content"]["text"])
            .ends_with(r#"{"incident_summary":"a \"b\"\nc"}"#)
    );
    let listed = server.rpc(PROTOCOL, "resources/list", json!({})).await.json;
    assert_eq!(listed["result"]["resources"].as_array().unwrap().len(), 2);
    for resource in listed["result"]["resources"].as_array().unwrap() {
        let read =
            server.rpc(PROTOCOL, "resources/read", json!({"uri": resource["uri"]})).await.json;
        assert!(text(&read["result"]["contents"][0]["text"]).contains("goal"));
    }
}

#[tokio::test]
async fn a_recovery_reply_is_small() {
    let server = Server::start(&[]).await;
    let (mut bytes, mut chars) = (Vec::new(), Vec::new());
    for (index, line) in
        include_str!("../../../planner/eval/tuning.jsonl").lines().take(131).enumerate()
    {
        let summary = serde_json::from_str::<Value>(line).unwrap()["summary"].take();
        let call = json!({
            "name": RECOVER,
            "arguments": {"agent_id": format!("agent-{index}"), "incident_summary": summary},
        });
        let response = server.rpc(PROTOCOL, "tools/call", call).await;
        bytes.push(response.text.len());
        chars.push(first_text(&response).chars().count());
    }
    bytes.sort_unstable();
    chars.sort_unstable();
    println!(
        "median {} bytes and {} characters; largest {} and {}",
        bytes[65], chars[65], bytes[130], chars[130]
    );
    assert!(bytes[65] <= 3_000 && chars[65] <= 1_200);
}
