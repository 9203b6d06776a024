//! A2A's HTTP+JSON binding, its card, and the errors that the compatibility kit asks for.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{AUTH, Server, message, text};

#[tokio::test]
async fn http_json_serves_the_same_tasks() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await.with("content-type", "application/a2a+json");
    let task =
        ada.post("/v1/a2a/message:send", message(json!({"text": AUTH}))).await.json["task"].take();
    let path = format!("/v1/a2a/tasks/{}", text(&task["id"]));
    assert_eq!(ada.get(&path).await.json, task);
    assert_eq!(ada.a2a("GetTask", json!({"id": task["id"]})).await["result"], task);
    assert!(ada.get(&format!("{path}?historyLength=0")).await.json["history"].is_null());
    let page = ada.get("/v1/a2a/tasks?pageSize=1&includeArtifacts=True").await.json;
    assert_eq!(page["tasks"], json!([task]));
    let events = ada.post("/v1/a2a/message:stream", message(json!({"text": "hello"}))).await.text;
    assert!(
        events.starts_with(r#"data: {"task":"#) && events.contains(r#"data: {"statusUpdate":"#)
    );

    let sam = server.registered("sam").await;
    for (client, method, path, status, reason) in [
        (&ada, Method::POST, format!("{path}:cancel"), 400, "TASK_NOT_CANCELABLE"),
        (&ada, Method::GET, format!("{path}:subscribe"), 400, "UNSUPPORTED_OPERATION"),
        (&ada, Method::GET, format!("{path}?historyLength=-1"), 400, "INVALID_PARAMS"),
        (&ada, Method::GET, "/v1/a2a/extendedAgentCard".into(), 400, "UNSUPPORTED_OPERATION"),
        (&ada, Method::DELETE, path.clone(), 404, "METHOD_NOT_FOUND"),
        (&sam, Method::GET, path.clone(), 404, "TASK_NOT_FOUND"),
        (&server, Method::GET, path.clone(), 401, "UNAUTHENTICATED"),
    ] {
        let response = client.try_send(method, &path, "").await.unwrap();
        let error = &response.json["error"];
        assert_eq!(
            (&error["code"], text(&error["details"][0]["reason"])),
            (&json!(status), reason)
        );
        assert_eq!(response.status, status);
    }
}

#[tokio::test]
async fn a_malformed_request_gets_the_standards_code_in_its_versions_shape() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let mut roleless = message(json!({"text": "hello"}));
    roleless["message"]["role"].take();
    for (method, params, code) in [
        ("GetTask", json!({"id": "x", "historyLength": -1}), -32602),
        ("tasks/get", json!({"id": "x", "historyLength": -1}), -32602),
        ("SendMessage", message(json!({"video": "x"})), -32602),
        ("message/send", message(json!({"kind": "video", "text": "x"})), -32602),
        ("SendMessage", message(json!({"url": "https://files.example/a.png"})), -32005),
        ("SendMessage", roleless.clone(), -32602),
        ("message/send", roleless, -32602),
        ("SendMessage", json!([]), -32602),
        ("GetExtendedAgentCard", json!({}), -32004),
        ("agent/getAuthenticatedExtendedCard", json!({}), -32007),
        ("SendTelegram", json!({}), -32601),
    ] {
        let error = ada.a2a(method, params).await["error"].take();
        assert_eq!(
            (&error["code"], error["data"].is_array()),
            (&json!(code), !method.contains('/')),
            "{method}"
        );
    }
    let refused =
        ada.post("/v1/a2a", json!({"jsonrpc": "2.0", "id": {}, "method": "ListTasks"})).await.json;
    assert_eq!((&refused["error"]["code"], &refused["id"]), (&json!(-32600), &Value::Null));
}

#[tokio::test]
async fn the_card_can_be_cached() {
    let (server, path) = (Server::start(&[]).await, "/.well-known/agent-card.json");
    let card = server.get(path).await;
    assert!(card.headers["cache-control"].to_str().unwrap().contains("max-age="));
    let tag = card.headers["etag"].to_str().unwrap();
    assert_eq!(server.with("if-none-match", tag).get(path).await.status, 304);
    assert_eq!(server.with("if-none-match", r#""older""#).get(path).await.json, card.json);
}

#[tokio::test]
async fn the_registration_file_claims_only_the_operators_ids() {
    let (path, registry) =
        ("/.well-known/agent-registration.json", format!("eip155:1:0x{}", "ab".repeat(20)));
    let server = Server::start(&[]).await;
    let unclaimed = server.get(path).await.json;
    assert_eq!(
        (&unclaimed["registrations"], text(&unclaimed["services"][0]["name"])),
        (&json!([]), "MCP")
    );
    let claimed = server.site.serve(&[("DELX_ERC8004_IDS", &format!("{registry}:22"))]).await;
    assert_eq!(
        claimed.get(path).await.json["registrations"],
        json!([{"agentId": 22, "agentRegistry": registry}])
    );
    assert!(
        server.site.run_failing(&["serve", "--erc8004-ids=22"]).await.contains("eip155:CHAIN_ID")
    );
}
