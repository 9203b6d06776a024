//! A2A in its three dialects: tasks, streams, identity and errors.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{AUTH, RECOVER, Server, TRANSPORTS, message, task_output, text};

fn text_message(words: &str) -> Value {
    message(json!({"text": words}))
}

#[tokio::test]
async fn each_step_of_the_loop_can_take_another_transport() {
    let server = Server::start(&[("DELX_ACCESS", "public")]).await;
    let ada = server.registered("ada").await;
    let [mcp, a2a, rest, a2a_v03, mcp_batch, rest_batch] = TRANSPORTS;

    let report = json!({"incident_summary": AUTH, "idempotency_key": "k"});
    let advice = ada.call_over(mcp, RECOVER, &report).await;
    let outcome = json!({
        "action_id": advice["action"]["id"],
        "action_taken": "as offered",
        "outcome": "failure",
        "errors_delta": 3.0,
    });
    let next = ada.call_over(a2a, "report_recovery_outcome", &outcome).await;
    let session = &next["session_id"];
    let plan = ada
        .call_over(
            rest,
            "get_recovery_action_plan",
            &json!({"session_id": session, "incident_summary": AUTH}),
        )
        .await;
    ada.call_over(a2a_v03, "close_session", &json!({"capsule": {"goal": "Send the invoices"}}))
        .await;
    let resumed = ada.call_over(mcp_batch, "resume_session", &json!({})).await;

    assert_eq!([session, &resumed["resumed_session_id"]], [&advice["session_id"]; 2]);
    assert_eq!(
        [&plan["action"], &resumed["open_incidents"][0]["pending_action"]],
        [&next["action"]; 2]
    );
    assert_eq!(resumed["open_incidents"][0]["refuted"], plan["refuted"]);
    assert_eq!(resumed["capsule"]["goal"], "Send the invoices");
    let summary =
        ada.call_over(rest_batch, "get_session_summary", &json!({"session_id": session})).await;
    for transport in TRANSPORTS {
        assert_eq!(ada.call_over(transport, RECOVER, &report).await, advice, "{transport:?}");
        let again =
            ada.call_over(transport, "get_session_summary", &json!({"session_id": session})).await;
        assert_eq!(
            (&again["counts"], &again["score"]),
            (&summary["counts"], &summary["score"]),
            "{transport:?}"
        );
    }
}

#[tokio::test]
async fn text_about_a_failure_runs_recovery_and_a_context_keeps_its_session() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let send = async |words, context: &Value| {
        let mut params = text_message(words);
        params["message"]["contextId"] = context.clone();
        ada.a2a("SendMessage", params).await
    };
    let hello = send("Hello, starting on the billing export", &json!("billing")).await;
    let failure = send(AUTH, &hello["result"]["task"]["contextId"]).await;
    assert_eq!(hello["result"]["task"]["status"]["state"], "TASK_STATE_COMPLETED");
    assert_eq!(
        (task_output(&hello).get("incident"), &task_output(&failure)["incident"]["cause"]),
        (None, &json!("authentication"))
    );
    assert_eq!(task_output(&failure)["session_id"], task_output(&hello)["session_id"]);
    assert_ne!(
        task_output(&send("Hello", &Value::Null).await)["session_id"],
        task_output(&hello)["session_id"]
    );
}

#[tokio::test]
async fn a_task_runs_once_and_only_its_caller_sees_it_from_any_replica() {
    let server = Server::start(&[]).await;
    let replica = server.site.serve(&[]).await;
    let token =
        server.a2a("agents/register", json!({"agent_id": "ada"})).await["result"]["identity_auth"]
            ["token"]
            .take();
    let (ada, ada_elsewhere, bo) = (
        server.bearing(text(&token)),
        replica.bearing(text(&token)),
        server.registered("bo").await,
    );

    let params = text_message(AUTH);
    let (first, repeat) = tokio::join!(
        ada.a2a("SendMessage", params.clone()),
        ada_elsewhere.a2a("SendMessage", params.clone())
    );
    let task = &first["result"]["task"];
    assert_eq!((&repeat, &task_output(&first)["incident"]["occurrences"]), (&first, &json!(1)));
    assert_eq!(&ada_elsewhere.a2a("GetTask", json!({"id": task["id"]})).await["result"], task);
    assert_eq!(ada.a2a("CancelTask", json!({"id": task["id"]})).await["error"]["code"], -32002);

    for method in ["GetTask", "CancelTask", "SubscribeToTask", "tasks/get"] {
        let foreign = bo.a2a(method, json!({"id": task["id"]})).await;
        assert_eq!(foreign["error"]["code"], -32001);
        assert_eq!(foreign, bo.a2a(method, json!({"id": "missing"})).await);
    }
    assert_eq!(bo.a2a("ListTasks", json!({})).await["result"]["tasks"], json!([]));
    assert_ne!(bo.a2a("SendMessage", params).await["result"]["task"]["id"], task["id"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn copies_of_messages_that_share_a_commit_each_run_once() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let messages = [(); 5].map(|()| text_message(AUTH));
    let copies = messages.iter().cycle().take(30);
    let sent = join_all(copies.map(|params| ada.a2a("SendMessage", params.clone()))).await;

    assert!(sent.chunks(5).all(|round| round == &sent[..5]), "{sent:?}");
    let count = |sent| task_output(sent)["incident"]["occurrences"].as_i64().unwrap();
    assert_eq!(BTreeSet::from_iter(sent.iter().map(count)), BTreeSet::from([1, 2, 3, 4, 5]));
}

#[tokio::test]
async fn a_token_among_a_messages_arguments_is_checked_too() {
    let server = Server::start(&[]).await;
    let call = json!({"tool": "resume_session", "arguments": {"agent_token": "delx_agent_wrong"}});
    let ada = server.registered("ada").await;
    let sent = ada.a2a("SendMessage", message(json!({"data": call}))).await;
    assert_eq!(
        task_output(&sent)["error"]["message"],
        "This key or token is unknown, revoked or replaced."
    );
}

#[tokio::test]
async fn tasks_are_listed_a_page_at_a_time() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    for params in
        [text_message("one"), text_message("two"), message(json!({"data": {"tool": "nonsense"}}))]
    {
        ada.a2a("SendMessage", params).await;
    }
    let first = ada.a2a("ListTasks", json!({"pageSize": 2})).await["result"].take();
    let second = ada
        .a2a("ListTasks", json!({"pageSize": 2, "pageToken": first["nextPageToken"]}))
        .await["result"]
        .take();
    assert_eq!((&first["totalSize"], &second["nextPageToken"]), (&json!(3), &json!("")));
    for (status, total) in
        [("completed", json!(2)), ("TASK_STATE_REJECTED", json!(0)), ("done", Value::Null)]
    {
        let listed = ada.a2a("ListTasks", json!({"status": status})).await;
        assert_eq!(listed["result"]["totalSize"], total, "{status}");
    }
    assert_eq!(second["tasks"][0]["history"][0]["parts"][0]["text"], "one");
    assert_eq!(
        ada.a2a("ListTasks", json!({"status": "TASK_STATE_FAILED"})).await["result"]["totalSize"],
        1
    );
}

#[tokio::test]
async fn a_stream_gives_the_task_then_its_artifact_then_its_end() {
    let server = Server::start(&[]).await;
    let stream =
        server.registered("ada").await.rpc("/v1/a2a/", "message/stream", text_message(AUTH)).await;
    let events = stream.text.lines().filter_map(|line| line.strip_prefix("data: "));
    let results: Vec<_> = events
        .map(|event| serde_json::from_str::<Value>(event).unwrap()["result"].take())
        .collect();
    assert_eq!(
        results.iter().map(|result| text(&result["kind"])).collect::<Vec<_>>(),
        ["task", "artifact-update", "status-update"]
    );
    assert_eq!(
        (&results[2]["final"], &results[2]["status"]["state"]),
        (&json!(true), &json!("completed"))
    );
}

#[tokio::test]
async fn a_message_with_no_identity_is_told_how_to_get_one() {
    let server = Server::start(&[]).await;
    server.registered("ada").await;
    for client in
        [server.client.clone(), server.with("x-delx-agent-id", "ada"), server.bearing("wrong")]
    {
        for method in ["SendMessage", "message/send"] {
            let refusal = client.rpc("/v1/a2a", method, text_message("hello")).await;
            assert_eq!(refusal.status, 401);
            assert!(text(&refusal.json["error"]["message"]).contains("agents/register"));
        }
    }
}

#[tokio::test]
async fn what_the_card_does_not_advertise_has_its_own_error() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    for (version, method, params, code) in [
        ("0.3", "agent/getAuthenticatedExtendedCard", json!({}), -32007),
        ("1.0", "SendMessage", message(json!({"url": "https://files.example/a.png"})), -32005),
        ("1.0", "SendMessage", message(json!({"data": {"name": RECOVER}})), -32602),
        ("2.0", "SendMessage", text_message("hello"), -32009),
        ("0.3", "nonsense", json!({}), -32601),
    ] {
        assert_eq!(
            ada.with("a2a-version", version).a2a(method, params).await["error"]["code"],
            code,
            "{method}"
        );
    }
}

#[tokio::test]
async fn a_token_issued_within_a_task_is_not_stored_with_it() {
    let server = Server::start(&[]).await;
    let rotate =
        message(json!({"data": {"tool": "register_agent", "arguments": {"rotate_token": true}}}));
    let sent = server.registered("ada").await.a2a("SendMessage", rotate).await;
    let token = text(&task_output(&sent)["identity_auth"]["token"]);
    let stored =
        server.bearing(token).a2a("GetTask", json!({"id": sent["result"]["task"]["id"]})).await;
    assert!(stored["result"]["artifacts"].is_array() && !stored.to_string().contains(token));
}

#[tokio::test]
async fn clients_from_before_the_standard_get_their_own_shapes() {
    let server = Server::start(&[("DELX_ACCESS", "public")]).await;
    let registered = server.a2a("agents/register", json!({})).await["result"].take();
    let identity = json!({
        "agent_id": registered["agent_id"],
        "agent_token": registered["identity_auth"]["token"],
    });

    let sent = server
        .a2a(
            "message/send",
            json!({"metadata": identity, "message": {"parts": [{"type": "text", "text": AUTH}]}}),
        )
        .await["result"]
        .take();
    assert_eq!(
        (&sent["status"], &sent["session_id"]),
        (&json!("completed"), &registered["session_id"])
    );
    assert_eq!(sent["artifacts"][0]["data"]["topic"], "failure");
    assert_eq!(
        server.a2a("tasks/get", json!({"metadata": identity, "taskId": sent["id"]})).await["result"],
        sent
    );
    assert_eq!(
        server.a2a("heartbeat/bundle", identity).await["result"]["session_id"],
        registered["session_id"]
    );
    assert!(
        server.a2a("methods/list", json!({})).await["result"]["methods"]
            .as_array()
            .unwrap()
            .contains(&json!("heartbeat/bundle"))
    );

    // A session id is an identity only while its agent has no token.
    let unclaimed = server.call("open_session", json!({"agent_id": "bo"})).await;
    let by_session = async |session: &Value| {
        server
            .a2a("message/send", json!({"session_id": session, "text": "hi", "profile": "agent"}))
            .await
    };
    assert_eq!(by_session(&unclaimed["session_id"]).await["result"]["topic"], "greeting");
    assert_eq!(
        by_session(&registered["session_id"]).await["error"]["data"]["delx_code"],
        "DELX-A2A-1401"
    );
}
