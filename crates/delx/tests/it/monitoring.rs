//! Metrics, the reliability report and the log.

use serde_json::{Value, json};

use crate::harness::{AUTH, RECOVER, Server, TRANSPORTS, Transport};

fn failure(agent: &str) -> Value {
    json!({"agent_id": agent, "incident_summary": format!("{AUTH} zanzibar")})
}

#[tokio::test]
async fn metrics_count_calls_under_labels_that_no_caller_chooses() {
    let server = Server::start(&[]).await;
    server.call("One-Shot-Recovery", failure("zanzibar")).await;
    server.call_over(Transport::Mcp, RECOVER, &json!({})).await;
    server.call_over(Transport::Mcp, "zanzibar", &json!({})).await;
    let metrics = server.get("/metrics").await.text;
    for line in [
        r#"delx_calls_total{result="ok",tool="quick_operational_recovery"} 1"#,
        r#"delx_calls_total{result="missing_argument",tool="quick_operational_recovery"} 1"#,
        r#"delx_call_duration_seconds_count{tool="quick_operational_recovery"} 2"#,
        "delx_commit_batch_size_sum 1",
        "delx_write_queue_depth 0",
    ] {
        assert!(metrics.lines().any(|found| found == line), "{line} is not in {metrics}");
    }
    assert!(!metrics.contains("zanzibar"));
}

#[tokio::test]
async fn metrics_are_not_public() {
    let server = Server::start(&[("DELX_ACCESS", "public")]).await;
    let key = server.site.fleet_key("monitoring").await;
    assert_eq!(server.get("/metrics").await.status, 401);
    assert_eq!(server.registered("ada").await.get("/metrics").await.status, 403);
    assert_eq!(server.bearing(&key).get("/metrics").await.status, 200);

    let server = server.site.serve(&[("DELX_METRICS_TOKEN", "sesame")]).await;
    assert_eq!(server.bearing(&key).get("/metrics").await.status, 401);
    assert_eq!(server.bearing("sesame").get("/metrics").await.status, 200);
}

#[tokio::test]
async fn reliability_sums_a_fleets_calls_over_replicas_and_shows_no_others() {
    let first = Server::start(&[("DELX_ACCESS", "private")]).await;
    let second = first.site.serve(&[("DELX_ACCESS", "private")]).await;
    let (key, other) = (first.site.fleet_key("home").await, first.site.fleet_key("other").await);
    let mut seen = Value::Null;
    for client in [first.bearing(&key), second.bearing(&key)] {
        for arguments in [failure("ada"), failure("qa-ada"), json!({})] {
            client.call_over(Transport::Rest, RECOVER, &arguments).await;
        }
        seen = client.get("/api/v1/reliability").await.json["tool_telemetry_24h"][0].take();
    }
    assert_eq!((&seen["tool"], &seen["calls_total"]), (&json!(RECOVER), &json!(4)));
    assert_eq!(seen["success_rate"], 0.5);
    assert_eq!(
        first.bearing(&other).get("/api/v1/reliability").await.json["tool_telemetry_7d"],
        json!([])
    );
    assert_eq!(first.get("/api/v1/reliability").await.status, 401);
}

#[tokio::test]
async fn the_log_names_a_request_by_its_id_and_holds_no_text_or_credential() {
    let server = Server::start(&[("LOG_LEVEL", "debug"), ("LOG_FORMAT", "json")]).await;
    let client = server.registered("zanzibar").await;
    for transport in TRANSPORTS {
        client.call_over(transport, RECOVER, &failure("zanzibar")).await;
        client.call_over(transport, RECOVER, &json!({"urgency": "zanzibar"})).await;
    }
    let refused = client.post("/api/v1/tools/process_failure?zanzibar", json!({})).await;
    let (id, log) = (refused.headers["x-request-id"].to_str().unwrap(), server.log());
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["request_id"] == id && line["tool"] == "process_failure"));
    let is_summary = |line: &&Value| line["request_id"] == id && line["status"] == 400;
    let [summary] = lines.iter().filter(is_summary).collect::<Vec<_>>()[..] else {
        panic!("{log}")
    };
    assert_eq!([&summary["level"], &summary["message"]], ["INFO", "a request was refused"]);
    assert!(!log.contains("zanzibar") && !log.contains("delx_agent_"));
}
