//! OTLP. `tests/interop/otlp.py` sends with the official exporter.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use opentelemetry_proto::tonic::collector::trace::v1::ExportTraceServiceRequest;
use prost::Message;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Response, Server, text};

const TRACE: &str = "4bf92f3577b34da6a3ce929d0e0e4736";
const BAD_STAGE: &str = "invalid stage: must be one of closed_won, closed_lost";
const PROTOBUF: &str = "application/x-protobuf";

/// A span that lasts from one millisecond of a past day to another.
fn span(id: u64, parent: u64, [start, end]: [u64; 2], attributes: &[(&str, &str)]) -> Value {
    let nanos = |millis: u64| ((1_790_000_000_000 + millis) * 1_000_000).to_string();
    let attribute =
        |(key, value): &(&str, &str)| json!({"key": key, "value": {"stringValue": value}});
    json!({
        "traceId": TRACE,
        "spanId": format!("{id:016x}"),
        "parentSpanId": format!("{parent:016x}"),
        "name": "a span",
        "startTimeUnixNano": nanos(start),
        "endTimeUnixNano": nanos(end),
        "attributes": Value::from_iter(attributes.iter().map(attribute)),
    })
}

fn update(id: u64, at: u64, stage: &str) -> Value {
    let arguments = json!({"deal": "d1", "stage": stage}).to_string();
    let attributes = [
        ("gen_ai.operation.name", "execute_tool"),
        ("gen_ai.tool.name", "update_deal"),
        ("gen_ai.tool.call.arguments", &arguments),
    ];
    span(id, 1, [at, at + 5], &attributes)
}

fn agent(end: u64) -> Value {
    let attributes = [
        ("gen_ai.operation.name", "invoke_agent"),
        ("gen_ai.agent.name", "sales"),
        ("gen_ai.conversation.id", "chat-1"),
        ("gen_ai.input.messages", "a private prompt"),
    ];
    span(1, 0, [0, end], &attributes)
}

fn failed(mut span: Value, message: &str) -> Value {
    span["status"] = json!({"code": 2, "message": message});
    span
}

fn batch(spans: impl IntoIterator<Item = Value>) -> Value {
    let service = json!({"key": "service.name", "value": {"stringValue": "crm"}});
    let scopes = [json!({"spans": Value::from_iter(spans)})];
    json!({"resourceSpans": [{"resource": {"attributes": [service]}, "scopeSpans": scopes}]})
}

async fn post(client: &Client, media_type: &str, body: Vec<u8>) -> Response {
    client
        .with("content-type", media_type)
        .try_send(Method::POST, "/v1/traces", body)
        .await
        .unwrap()
}

async fn export(client: &Client, spans: impl IntoIterator<Item = Value>) -> Response {
    post(client, "application/json", batch(spans).to_string().into()).await
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

async fn open_incidents(client: &Client, agent: &str) -> Vec<Value> {
    let mut resumed = client.call("resume_session", json!({"agent_id": agent})).await;
    serde_json::from_value(resumed["open_incidents"].take()).unwrap()
}

#[tokio::test]
async fn one_failure_counts_once_in_any_encoding_though_its_parents_fail_too() {
    let server = Server::start(&[]).await;
    let http = span(3, 2, [11, 12], &[("http.request.method", "POST")]);
    let spans = batch([agent(14), update(2, 10, "won"), http].map(|it| failed(it, BAD_STAGE)));
    let request: ExportTraceServiceRequest = serde_json::from_value(spans.clone()).unwrap();
    for (media_type, body, accepted) in [
        ("application/json", spans.to_string().into_bytes(), "{}"),
        (PROTOBUF, request.encode_to_vec(), ""),
    ] {
        for (encoding, body) in [("gzip", gzipped(&body)), ("identity", body)] {
            let response = post(&server.with("content-encoding", encoding), media_type, body).await;
            assert_eq!((response.status.as_u16(), &*response.text), (200, accepted));
            assert_eq!(response.headers["content-type"], media_type);
        }
    }
    let [incident] = &open_incidents(&server, "sales").await[..] else {
        panic!("not one incident")
    };
    assert_eq!((&incident["occurrences"], text(&incident["trace_id"])), (&json!(1), TRACE));
    let export = server.site.run(&["export", "--agent", "sales"]).await;
    assert!(
        export.contains("chat-1") && !export.contains("private prompt") && !export.contains("d1\\"),
        "{export}"
    );
    assert!(
        server
            .get(&format!("/console/incident?id={}", text(&incident["id"])))
            .await
            .text
            .contains(TRACE)
    );
}

#[tokio::test]
async fn a_parent_in_a_later_batch_adds_no_failure_even_on_another_replica() {
    let server = Server::start(&[]).await;
    export(&server, [failed(update(2, 10, "won"), BAD_STAGE)]).await;
    export(&*server.site.serve(&[]).await, [failed(agent(16), "Error running tool update_deal")])
        .await;
    assert_eq!(open_incidents(&server, "crm").await.len(), 1);
    assert_eq!(open_incidents(&server, "sales").await.len(), 0);
}

#[tokio::test]
async fn a_span_and_its_parent_count_once_when_two_replicas_get_them_together() {
    let server = Server::start(&[]).await;
    let replica = server.site.serve(&[]).await;
    for nth in 1..=20 {
        let name = format!("agent-{nth}");
        let [child, parent] = [update(2, 10, "won"), agent(16)].map(|mut span| {
            span["traceId"] = format!("{nth:032x}").into();
            let mut batch = batch([failed(span, BAD_STAGE)]).to_string();
            for own in [r#""crm""#, r#""sales""#] {
                batch = batch.replace(own, &json!(name).to_string());
            }
            batch.into_bytes()
        });
        let (first, second) = tokio::join!(
            post(&server, "application/json", child),
            post(&replica, "application/json", parent)
        );
        assert_eq!([first.status, second.status], [200; 2]);
        let open = open_incidents(&server, &name).await;
        assert_eq!(Vec::from_iter(open.iter().map(|it| &it["occurrences"])), [1], "{open:?}");
    }
}

#[tokio::test]
async fn a_fix_is_learned_across_batches_and_a_resent_success_closes_nothing() {
    let server = Server::start(&[]).await;
    export(&server, [failed(update(2, 10, "won"), BAD_STAGE)]).await;
    let successes = Vec::from_iter(
        (0..100).map(|nth| update(3 + nth, 20 + nth, "closed_won")).chain([agent(900)]),
    );
    export(&server, successes.clone()).await;
    assert_eq!(open_incidents(&server, "crm").await.len(), 0);
    assert!(server.site.run(&["fixes"]).await.contains("with another `stage`"));

    export(&server, [failed(update(200, 800, "won"), BAD_STAGE)]).await;
    export(&server, successes).await;
    assert_eq!(open_incidents(&server, "crm").await.len(), 1);
}

#[tokio::test]
async fn openinference_models_are_watched_and_pauses_and_unrecorded_calls_are_no_trouble() {
    let server = Server::start(&[]).await;
    let llm = |id| {
        span(
            id,
            1,
            [id, id],
            &[("openinference.span.kind", "LLM"), ("llm.model_name", "m-1"), ("session.id", "s")],
        )
    };
    let tool = |id| {
        span(
            id,
            1,
            [id, id],
            &[("openinference.span.kind", "TOOL"), ("tool.name", "send_mail"), ("session.id", "s")],
        )
    };
    let mut paused = failed(tool(2), "");
    paused["events"] = json!([{"name": "exception", "attributes": [
        {"key": "exception.type", "value": {"stringValue": "langgraph.errors.GraphInterrupt"}},
        {"key": "tags", "value": {"arrayValue": {}}},
        {"key": "score", "value": {"doubleValue": "NaN"}},
    ]}]);
    let spans = [paused, failed(llm(9), "RateLimitError: Error code: 429")]
        .into_iter()
        .chain((3..9).map(tool));
    assert_eq!(export(&server, spans).await.text, "{}");
    let open = open_incidents(&server, "crm").await;
    assert_eq!(Vec::from_iter(open.iter().map(|it| text(&it["retry"]))), ["backoff"]);
    export(&server, [llm(10)]).await;
    assert_eq!(open_incidents(&server, "crm").await.len(), 0);
    assert_eq!(server.get("/api/v1/fleet/overview").await.json["loops_noticed"], 0);
}

#[tokio::test]
async fn spans_are_taken_under_the_usual_access_rules() {
    let server = Server::start(&[("DELX_ACCESS", "public")]).await;
    let spans = || [agent(16), failed(update(2, 10, "won"), BAD_STAGE)];
    let refused = export(&server, spans()).await;
    assert!(refused.status == 401 && text(&refused.json["message"]).contains("token"));
    let viewer = server.site.run(&["key", "create", "--fleet", "team", "--role", "viewer"]).await;
    assert_eq!(export(&server.bearing(viewer.trim()), spans()).await.status, 403);

    let ada = server.registered("ada").await;
    let partial = export(&ada, spans()).await;
    assert_eq!(
        (partial.status.as_u16(), text(&partial.json["partialSuccess"]["rejectedSpans"])),
        (200, "2")
    );
    export(&ada, [failed(update(2, 10, "won"), BAD_STAGE)]).await;
    assert_eq!(open_incidents(&ada, "ada").await.len(), 1);

    // Another agent's failure in a trace of the same id neither hides nor takes this one's.
    let sam = server.registered("sam").await;
    export(&sam, [failed(update(2, 10, "won"), BAD_STAGE)]).await;
    assert_eq!(open_incidents(&sam, "sam").await.len(), 1);
}

#[tokio::test]
async fn a_bad_or_oversized_batch_is_refused_in_its_own_encoding() {
    let server = Server::start(&[("DELX_RATE_LIMIT", "6")]).await;
    let bomb = gzipped(&vec![b' '; 9 << 20]);
    // Each pair of bytes is one empty `resource_spans`.
    let many_values = [0x0a, 0].repeat(400_000);
    for (client, media_type, body, status) in [
        (server.clone(), PROTOBUF, b"\xff\xff".to_vec(), 400),
        (server.clone(), "application/json", b"{".to_vec(), 400),
        (server.with("content-encoding", "gzip"), "application/json", bomb, 413),
        (server.clone(), PROTOBUF, many_values, 413),
        (server.with("content-encoding", "zstd"), PROTOBUF, Vec::new(), 415),
        (server.clone(), "application/json", vec![b' '; 9 << 20], 413),
    ] {
        let response = post(&client, media_type, body).await;
        assert_eq!(response.status, status, "{}", response.text);
        assert_eq!(response.headers["content-type"], media_type);
        assert!(response.json["message"].is_string() || response.text.starts_with('\x12'));
    }
    let mut large = agent(9);
    large["name"] = "x".repeat(3 << 20).into();
    let mut nameless = update(2, 1, "won");
    nameless["spanId"] = "".into();
    assert_eq!(
        export(&server, [large, nameless]).await.json["partialSuccess"]["rejectedSpans"],
        "1"
    );
    let mut last = export(&server, []).await;
    for _ in 0..6 {
        last = export(&server, []).await;
    }
    assert!(last.status == 429 && last.headers.contains_key("retry-after"));
}

#[tokio::test]
async fn a_failure_counts_once_in_any_order_and_its_workflow_does_not_close_it() {
    let server = Server::start(&[]).await;
    let parent = || failed(agent(4_000), &format!("UserError: Error running tool: {BAD_STAGE}"));
    let child = || failed(update(2, 10, "won"), BAD_STAGE);
    let workflow = span(9, 0, [0, 4_001], &[("openinference.span.kind", "AGENT")]);
    for span in [parent(), child(), parent(), child(), workflow] {
        export(&server, [span]).await;
    }
    let open =
        [open_incidents(&server, "sales").await, open_incidents(&server, "crm").await].concat();
    assert_eq!(Vec::from_iter(open.iter().map(|it| &it["occurrences"])), [1]);
}

#[tokio::test]
async fn siblings_keep_their_own_agents_and_a_models_error_loses_the_completion() {
    let server = Server::start(&[]).await;
    let chat = |id, name| {
        let model = span(
            id,
            1,
            [id, id],
            &[("gen_ai.operation.name", "chat"), ("gen_ai.agent.name", name)],
        );
        failed(
            model,
            "Error code: 400 - {'code': 'tool_use_failed', 'failed_generation': 'Dear Ada'}",
        )
    };
    export(&server, [chat(2, "sales"), chat(3, "billing")]).await;
    for agent in ["sales", "billing"] {
        let export = server.site.run(&["export", "--agent", agent]).await;
        assert!(export.contains("tool_use_failed") && !export.contains("Dear Ada"), "{export}");
    }
}
