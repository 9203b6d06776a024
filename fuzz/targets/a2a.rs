//! Any body sent to the A2A route gets well-formed JSON-RPC, and never an internal error.
#![no_main]

use std::sync::LazyLock;

use axum::body::{Body, to_bytes};
use axum::http::Request;
use delx_domain::signing::SigningKey;
use delx_edge::App;
use delx_store::{Location, Store};
use delx_tools::{Service, Settings, all_tools, object};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

/// A message may name no other real tool, so that the fuzzer never drives one that uses the network.
const TOOLS: [&str; 3] = ["quick_operational_recovery", "resume_session", "leave_hive_note"];

struct Server {
    runtime: Runtime,
    service: Service,
    app: App,
    token: String,
}

static SERVER: LazyLock<Server> = LazyLock::new(|| {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (service, registration) = runtime.block_on(async {
        let folder = std::env::temp_dir().join(format!("delx-fuzz-{}", std::process::id()));
        let store = Store::open(&Location::Embedded(folder)).await.unwrap();
        let settings = Settings::local("http://localhost".into(), SigningKey::from([7; 32]));
        let service = Service::start(store, all_tools(), settings).await.unwrap();
        let agent = object(json!({"agent_id": "ada"}));
        let registration = service.call(&Default::default(), "register_agent", agent).await;
        (service, registration.output)
    });
    let token = registration["identity_auth"]["token"].as_str().unwrap().to_owned();
    Server { runtime, app: App::new(service.clone(), Vec::new()), service, token }
});

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
    let sent: Value = serde_json::from_slice(json).unwrap_or_default();
    let mut parts = sent["params"]["message"]["parts"].as_array().into_iter().flatten();
    if parts.any(names_another_tool) {
        return;
    }

    let mut request =
        Request::post("/v1/a2a").header("a2a-version", ["", "0.3", "1.0"][body.len() % 3]);
    if !body.len().is_multiple_of(7) {
        request = request.header("authorization", format!("Bearer {}", SERVER.token));
    }
    let (status, reply) = SERVER.runtime.block_on(async {
        let request = request.body(Body::from(body.to_vec())).unwrap();
        let response = SERVER.app.clone().answer(request).await;
        (response.status(), to_bytes(response.into_body(), usize::MAX).await.unwrap())
    });
    let reply = str::from_utf8(&reply).unwrap();
    assert!(!status.is_server_error(), "{status}: {reply}");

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
    let tool = part["data"]["tool"].as_str().map(|name| SERVER.service.registry().find(name));
    tool.is_some_and(|tool| tool.is_ok_and(|tool| !TOOLS.contains(&tool.spec.name)))
}
