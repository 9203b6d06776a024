//! The REST routes: statuses, headers, path aliases and the discovery documents.

use serde_json::json;

use crate::harness::{AUTH, RECOVER, Server, text};

#[tokio::test]
async fn a_failed_call_has_a_fitting_status() {
    let server = Server::start(&[]).await;
    let closed = server.call("open_session", json!({"agent_id": "ada"})).await["session_id"].take();
    server.post("/api/v1/session-close", json!({"session_id": closed})).await;
    for (tool, arguments, status) in [
        (RECOVER, json!({}), 400),
        (RECOVER, json!([1]), 400),
        ("nonsense", json!({}), 404),
        ("get_session_summary", json!({"session_id": delx_domain::SessionId::random()}), 404),
        ("process_failure", json!({"session_id": closed, "failure_type": "loop"}), 409),
    ] {
        let response = server.post(&format!("/api/v1/tools/{tool}"), arguments).await;
        assert_eq!(
            (response.status.as_u16(), &response.json["ok"]),
            (status, &json!(false)),
            "{tool}"
        );
    }
}

#[tokio::test]
async fn headers_stand_in_for_arguments() {
    let server = Server::start(&[]).await;
    let client = server.with("x-delx-agent-id", "ada").with("idempotency-key", "k");
    let first = client.call(RECOVER, json!({"incident_summary": AUTH})).await;
    assert_eq!(client.call(RECOVER, json!({"incident_summary": AUTH})).await, first);
    let summary = server
        .with("x-delx-session-id", text(&first["session_id"]))
        .call("get_session_summary", json!({}))
        .await;
    assert_eq!((&summary["agent_id"], &summary["counts"]["failures"]), (&json!("ada"), &json!(1)));
}

#[tokio::test]
async fn an_older_header_name_counts_unless_the_current_one_is_sent() {
    let server = Server::start(&[]).await;
    for older in ["x-agent-id", "x-openclaw-agent-id"] {
        for (current, agent) in [("bo", "bo"), ("", "ada")] {
            let client = server.with(older, "ada").with("x-delx-agent-id", current);
            assert_eq!(client.call("open_session", json!({})).await["agent_id"], agent, "{older}");
        }
    }
}

#[tokio::test]
async fn the_session_routes_answer_under_each_spelling() {
    let server = Server::start(&[]).await;
    let advice = server.call(RECOVER, json!({"agent_id": "ada", "incident_summary": AUTH})).await;
    let (id, body) = (text(&advice["session_id"]), json!({"session_id": advice["session_id"]}));
    let get = async |path: &str| server.get(&format!("{path}?session_id={id}")).await.json;

    assert_eq!(get("/v1/session/status/").await["messages"], 2);
    assert_eq!(get("/api/v1/session-recap").await["last_agent_response"], advice["action"]["text"]);
    assert_eq!(
        get("/api/v1/session-summary").await["artifact"]["workflow_stage"],
        "awaiting_outcome"
    );
    assert_eq!(get("/api/v1/session-validate").await["exists"], true);
    assert_eq!(server.post("/api/v1/session-refresh", &body).await.json["session_id"], id);
    assert!(
        text(&server.post("/api/v1/session/close", &body).await.json["text"])
            .contains("status=closed")
    );
    assert_eq!(get("/api/v1/session-status").await["is_active"], false);
    assert_eq!(server.post("/api/v1/session-refresh", &body).await.status, 409);
}

#[tokio::test]
async fn the_validator_returns_what_the_published_schema_accepts_and_stores_nothing() {
    let server = Server::start(&[]).await;
    let schema = server.get("/schemas/continuity-capsule-v1.json").await.json;
    for typed in
        [json!({"version": 1, "next": ["a", "b"]}), json!({"capsule": r#"{"next": "a\nb"}"#})]
    {
        let verdict = server.post("/api/v1/capsules/validate", typed).await.json;
        assert_eq!(verdict["capsule"], json!({"version": "1", "next": "a\nb"}));
        assert!(jsonschema::is_valid(&schema, &verdict["capsule"]));
    }
    for (field, value) in [
        ("gaol", json!("x")),
        ("goal", json!("x".repeat(4_001))),
        ("receipts", json!(vec!["r"; 21])),
        ("version", json!("2")),
    ] {
        let capsule = json!({"version": "1", field: value});
        let verdict = server.post("/api/v1/capsules/validate", &capsule).await;
        assert_eq!((verdict.status.as_u16(), &verdict.json["valid"]), (400, &json!(false)));
        assert_eq!(verdict.json["error"]["param"], format!("capsule.{field}"));
        assert!(!jsonschema::is_valid(&schema, &capsule));
    }
    assert!(server.site.run(&["verify"]).await.starts_with("verified: 0 chains"));
}

#[tokio::test]
async fn every_documented_page_answers_with_links_from_the_public_base_url() {
    let server =
        Server::start(&[("PUBLIC_BASE_URL", "https://delx.example/"), ("DELX_ACCESS", "private")])
            .await;
    let document = server.get("/openapi.json").await.json;
    let operator = server.bearing(&server.site.key_of_role("home", "operator").await);
    assert_eq!(document["servers"][0]["url"], "https://delx.example");
    for (path, item) in document["paths"].as_object().unwrap() {
        if item["get"]["parameters"] == json!([]) {
            let is_the_operators = ["/metrics", "/reliability", "/fleet/", "/redactions", "/stats"]
                .iter()
                .any(|part| path.contains(part));
            assert_eq!(
                server.get(path).await.status,
                if is_the_operators { 401 } else { 200 },
                "{path}"
            );
            let page = operator.get(path).await;
            assert_eq!(page.status, 200, "{path}");
            assert!(!page.text.contains(&server.url), "{path}");
        }
    }
}

#[tokio::test]
async fn the_recommended_first_call_works_as_given() {
    let server = Server::start(&[]).await;
    let guide = server.get("/api/v1/mcp/start").await.json;
    let path = text(&guide["mcp_endpoint"]).strip_prefix(&server.url).unwrap();
    assert_eq!(
        server.post(path, &guide["recommended_call"]["request"]).await.json["result"]["isError"],
        false
    );
}

#[tokio::test]
async fn a_delegation_arrives_in_the_peers_inbox() {
    let server = Server::start(&[]).await;
    let session =
        server.call("open_session", json!({"agent_id": "ada"})).await["session_id"].take();
    server
        .call(
            "delegate_to_peer",
            json!({"session_id": session, "peer": "team/bo", "reason": "Help"}),
        )
        .await;
    let inbox = server.get("/api/v1/inbox/team%2Fbo").await.json;
    assert_eq!((&inbox["count"], &inbox["messages"][0]["reason"]), (&json!(1), &json!("Help")));
}
