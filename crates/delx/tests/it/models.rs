//! Model providers, from the environment variables to the provider's API and back, against scripted
//! providers.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::Notify;

use crate::harness::{AUTH, Client, RECOVER, Server, Site, message, text};
use crate::load::eventually;

const KEY: &str = "provider-key-7f3a";
const STEP: &str = "Read the issuer claim of the token";

/// One scripted server that plays every provider. The first segment of a base URL picks the script:
/// `plan`, `down`, `hang` or `held`.
struct Providers {
    url: String,
    requests: Arc<Mutex<Vec<String>>>,
    /// Lets one `held` request answer.
    release: Arc<Notify>,
}

impl Providers {
    async fn start() -> Self {
        let requests = Arc::<Mutex<Vec<String>>>::default();
        let release = Arc::new(Notify::new());
        let (seen, released) = (requests.clone(), release.clone());
        let answer = async move |Path((script, api)): Path<(String, String)>, body: String| {
            let wants_reflection = body.contains("delx_reflection");
            seen.lock().unwrap().push(body);
            if script == "held" {
                released.notified().await;
            }
            let plan = json!({
                "diagnosis": "d",
                "recovery_steps": [STEP, "It names this tenant."],
                "continuity_artifact": "c",
                "confidence": 0.9,
            });
            let plan = if wants_reflection { json!({"reflection": "Keep going."}) } else { plan };
            let content = [json!({"type": "output_text", "text": plan.to_string()})];
            match (script.as_str(), api.as_str()) {
                ("hang", _) => std::future::pending().await,
                ("down", _) => Err((StatusCode::SERVICE_UNAVAILABLE, format!("no luck for {KEY}"))),
                (_, "responses") => Ok(Json(json!({
                    "status": "completed",
                    "model": "served-1",
                    "output": [{"type": "message", "content": content}],
                }))),
                _ => Ok(Json(json!({
                    "model": "served-2",
                    "choices": [{"finish_reason": "stop", "message": {"content": plan.to_string()}}],
                }))),
            }
        };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(
            axum::serve(listener, Router::new().route("/{script}/v1/{*api}", post(answer)))
                .into_future(),
        );
        Self { url, requests, release }
    }

    /// Starts a delx server that uses these providers. `scripts` gives the scripts of OpenAI,
    /// OpenRouter and Gemini, in that order.
    async fn serve(&self, site: &Site, scripts: [&str; 3], more: &[(&str, &str)]) -> Server {
        let urls = scripts.map(|script| format!("{}/{script}/v1", self.url));
        let mut variables = vec![("LLM_ENABLED", "true"), ("LOG_LEVEL", "debug")];
        variables.extend(
            ["OPENAI_API_KEY", "OPENROUTER_API_KEY", "GEMINI_API_KEY"].map(|name| (name, KEY)),
        );
        variables.extend(
            ["OPENAI_BASE_URL", "OPENROUTER_BASE_URL", "GEMINI_BASE_URL"]
                .into_iter()
                .zip(urls.iter().map(String::as_str)),
        );
        site.serve(&[&variables, more].concat()).await
    }

    async fn wait_for_request(&self) {
        while self.requests.lock().unwrap().is_empty() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}

async fn fail(client: &Client, summary: &str) -> Value {
    client.call(RECOVER, json!({"agent_id": "ada", "incident_summary": summary})).await
}

async fn report(client: &Client, advice: &Value, outcome: &str) {
    let arguments = json!({
        "session_id": advice["session_id"],
        "action_id": advice["action"]["id"],
        "action_taken": "did so",
        "outcome": outcome,
    });
    client.call("report_recovery_outcome", arguments).await;
}

#[tokio::test]
async fn the_next_provider_plans_when_the_first_is_down() {
    let providers = Providers::start().await;
    let server = providers
        .serve(&Site::new().await, ["plan", "plan", "down"], &[("LLM_PROVIDER", "Gemini")])
        .await;
    let secret = format!("ghp_{}", "a1".repeat(18));
    let call = json!({
        "name": RECOVER,
        "arguments": {"agent_id": "ada", "incident_summary": format!("{AUTH} {secret}"), "idempotency_key": "k"},
    });
    let response = server.rpc("/v1/mcp", "tools/call", call.clone()).await;

    let advice = &response.json["result"]["structuredContent"];
    let engine = json!({
        "provider": "openai",
        "model": "served-1",
        "api": "responses",
        "fallbacks": [{"provider": "gemini", "reason": "unavailable"}],
    });
    assert_eq!(
        (&advice["reasoning_engine"], &advice["action"]["source"], text(&advice["action"]["text"])),
        (&engine, &json!("model"), STEP)
    );
    let meta: Value = serde_json::from_str(
        text(&response.json["result"]["content"][0]["text"]).split_once("\nDELX_META: ").unwrap().1,
    )
    .unwrap();
    assert_eq!(
        (&meta["reasoning_engine"], &meta["structured_recovery"]),
        (&engine, &advice["structured_recovery"])
    );

    assert_eq!(server.rpc("/v1/mcp", "tools/call", call).await.text, response.text);
    let requests = providers.requests.lock().unwrap().clone();
    assert!(
        requests.len() == 2
            && requests[1].contains("access token has expired")
            && !requests[1].contains(&secret)
    );
    assert!(!(server.log() + &response.text).contains(KEY));
}

#[tokio::test]
async fn with_every_provider_down_the_rules_still_plan() {
    let providers = Providers::start().await;
    let server = providers
        .serve(&Site::new().await, ["hang", "down", "hang"], &[("LLM_DEADLINE_SECONDS", "6")])
        .await;
    let advice = fail(&server, AUTH).await;
    let reasons = [("openai", "timeout"), ("openrouter", "unavailable"), ("gemini", "timeout")];
    let fallbacks =
        reasons.map(|(provider, reason)| json!({"provider": provider, "reason": reason}));
    assert_eq!(advice["reasoning_engine"], json!({"provider": "rules", "fallbacks": fallbacks}));
    assert_eq!(advice["action"]["source"], "playbook");
}

#[tokio::test]
async fn a_model_cannot_bring_back_a_refuted_action() {
    let providers = Providers::start().await;
    let server = providers.serve(&Site::new().await, ["plan", "plan", "down"], &[]).await;
    report(&server, &fail(&server, AUTH).await, "failure").await;
    let advice = fail(&server, AUTH).await;
    assert_eq!(
        (&advice["action"]["source"], &advice["reasoning_engine"]["fallbacks"][1]["reason"]),
        (&json!("playbook"), &json!("refuted_action"))
    );
}

#[tokio::test]
async fn a_model_cannot_lift_an_escalation_or_displace_a_known_fix() {
    let providers = Providers::start().await;
    let server = providers.serve(&Site::new().await, ["plan"; 3], &[]).await;
    let first = fail(&server, AUTH).await;
    fail(&server, AUTH).await;
    let third = fail(&server, AUTH).await;
    assert_eq!(
        (&third["verdict"], &third["action"]["needs_approval"]),
        (&json!("escalate"), &json!(true))
    );
    assert!(
        third["reasoning_engine"]["provider"] == "openai"
            && !third["structured_recovery"].to_string().contains(STEP)
    );

    report(&server, &first, "success").await;
    let action = fail(&server, AUTH).await["action"].take();
    assert!(action["source"] == "own_history" && text(&action["text"]).contains(STEP), "{action}");
}

#[tokio::test]
async fn a_model_cannot_remove_the_check_of_an_operation_in_doubt() {
    let providers = Providers::start().await;
    let server = providers.serve(&Site::new().await, ["plan"; 3], &[]).await;
    let advice = fail(&server, "POST /v1/refunds timed out after 30s").await;
    assert_eq!(providers.requests.lock().unwrap().len(), 1);
    assert_eq!(advice["action"]["id"], "check-payment-effect", "{advice}");
}

#[tokio::test]
async fn a_plan_that_an_outcome_overtook_is_dropped() {
    let providers = Providers::start().await;
    let server = providers.serve(&Site::new().await, ["held"; 3], &[]).await;
    let meanwhile = async {
        providers.wait_for_request().await;
        let session =
            server.call("resume_session", json!({"agent_id": "ada"})).await["session_id"].take();
        server
            .call(
                "report_recovery_outcome",
                json!({"session_id": session, "action_taken": STEP, "outcome": "failure"}),
            )
            .await;
        providers.release.notify_one();
    };
    let (advice, ()) = tokio::join!(fail(&server, AUTH), meanwhile);
    assert_eq!(advice["warnings"][0]["code"], "DELX-PLAN-OVERTAKEN");
    let resumed = server.call("resume_session", json!({"agent_id": "ada"})).await;
    assert_eq!(resumed["open_incidents"][0]["pending_action"]["source"], "playbook");
}

#[tokio::test]
async fn only_the_allowed_tools_ask() {
    let providers = Providers::start().await;
    let server = providers
        .serve(
            &Site::new().await,
            ["plan"; 3],
            &[("LLM_ALLOWED_TOOLS", "reflect, process_failure")],
        )
        .await;
    let advice = fail(&server, AUTH).await;
    assert_eq!(advice["reasoning_engine"], json!({"provider": "rules", "fallbacks": []}));
    let labelled = server
        .call(
            "process_failure",
            json!({"session_id": advice["session_id"], "failure_type": "error", "context": AUTH}),
        )
        .await;
    assert_eq!(labelled["reasoning_engine"]["provider"], "openai");
    let reflection = server.call("reflect", json!({"session_id": advice["session_id"]})).await;
    assert_eq!(reflection["suggestion"], "Keep going.");
}

#[tokio::test]
async fn a_slow_plan_is_a_working_task_that_can_be_canceled_or_outlive_its_replica() {
    let (providers, site) = (Providers::start().await, Site::new().await);
    let (mut doomed, survivor) =
        (providers.serve(&site, ["hang"; 3], &[]).await, site.serve(&[]).await);
    let token =
        doomed.call("register_agent", json!({"agent_id": "ada"})).await["identity_auth"]["token"]
            .take();
    let (ada, ada_elsewhere) = (doomed.bearing(text(&token)), survivor.bearing(text(&token)));
    let start = async || {
        let mut params = message(json!({"text": AUTH}));
        params["configuration"] = json!({"returnImmediately": true});
        let task = ada.a2a("SendMessage", params).await["result"]["task"].take();
        assert_eq!(task["status"]["state"], "TASK_STATE_WORKING");
        json!({"id": task["id"]})
    };

    let (canceled, orphaned) = (start().await, start().await);
    assert_eq!(
        ada_elsewhere.a2a("CancelTask", canceled).await["result"]["status"]["state"],
        "TASK_STATE_CANCELED"
    );
    providers.wait_for_request().await;
    doomed.process.kill().await.unwrap();
    let stream = ada_elsewhere.rpc("/v1/a2a", "SubscribeToTask", orphaned.clone()).await.text;
    assert!(stream.trim_end().lines().last().unwrap().contains("TASK_STATE_FAILED"), "{stream}");
    assert_eq!(
        ada_elsewhere.a2a("GetTask", orphaned).await["result"]["status"]["state"],
        "TASK_STATE_FAILED"
    );

    // The failure was stored before any model was asked.
    assert_eq!(
        ada_elsewhere.call("resume_session", json!({})).await["open_incidents"][0]["cause"],
        "authentication"
    );
}

#[tokio::test]
async fn a_caller_that_names_its_deadline_gets_the_rules_plan_and_spares_the_breaker() {
    let providers = Providers::start().await;
    let server = providers.serve(&Site::new().await, ["hang"; 3], &[]).await;
    let arguments = json!({"agent_id": "ada", "incident_summary": AUTH});
    let mut with_argument = arguments.clone();
    with_argument["deadline_ms"] = 500.into();
    let calls = [
        (server.with("x-delx-deadline-ms", "500"), "/v1/mcp", &arguments),
        (server.clone(), "/v1/mcp?deadline_ms=500", &arguments),
        (server.clone(), "/v1/mcp", &with_argument),
        (server.clone(), "/v1/mcp", &with_argument),
    ];
    for (client, path, arguments) in calls {
        let reply =
            client.rpc(path, "tools/call", json!({"name": RECOVER, "arguments": arguments})).await;
        let advice = &reply.json["result"]["structuredContent"];
        assert!(advice["action"]["text"].is_string());
        let reason = text(&advice["reasoning_engine"]["fallbacks"][0]["reason"]);
        assert!(matches!(reason, "timeout" | "no_time_left"), "{reason}");
    }
}

#[tokio::test]
async fn advice_whose_caller_hung_up_is_not_pending() {
    let revision = json!({
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientCapabilities": {},
    });
    for meta in [json!({}), revision] {
        let providers = Providers::start().await;
        let server = providers.serve(&Site::new().await, ["hang"; 3], &[]).await;
        let mut client = server.with("mcp-method", "tools/call").with("mcp-name", RECOVER);
        if meta != json!({}) {
            client = client.with("mcp-protocol-version", "2026-07-28");
        }
        let call = json!({"name": RECOVER, "arguments": {"agent_id": "ada", "incident_summary": AUTH}, "_meta": meta});
        tokio::select! {
            reply = client.rpc("/v1/mcp", "tools/call", call) => panic!("{}", reply.text),
            () = providers.wait_for_request() => {}
        }
        let incident = async || {
            server.call("resume_session", json!({"agent_id": "ada"})).await["open_incidents"][0]
                .take()
        };
        eventually("the offer is withdrawn", async || incident().await["pending_action"].is_null())
            .await;
        assert_eq!(incident().await["occurrences"], 1);
    }
}
