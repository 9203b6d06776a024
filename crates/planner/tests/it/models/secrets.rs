//! A key goes to its own provider and nowhere else.

use std::fmt::{Debug, Write};
use std::sync::Mutex;

use delx_planner::models::Models;
use delx_planner::models::Provider::{Gemini, Openai, Openrouter};
use serde_json::json;
use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

use super::fixtures::*;
use super::server::{ScriptedReply, Server};

static LOG: Mutex<String> = Mutex::new(String::new());

/// Writes every event of every level to [`LOG`], the HTTP client's included.
struct Recorder;

impl Subscriber for Recorder {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_event()
    }
    fn event(&self, event: &Event<'_>) {
        let mut log = LOG.lock().unwrap();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            write!(log, "{field}={value:?} ").unwrap();
        });
    }
    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }
    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

#[tokio::test]
async fn no_key_reaches_debug_output_a_log_or_an_answer() {
    // Global, because other tests' threads can switch off a thread-local subscriber's call sites.
    tracing::subscriber::set_global_default(Recorder).unwrap();
    let keys = PROVIDERS.map(key).join(", ");
    let error = json!({"error": {"message": format!("Incorrect key: {keys}")}});
    let mut leaky_plan = plan();
    leaky_plan["recovery_steps"][0] = json!(format!("Try {keys}."));
    // JSON escapes must not hide a key from the sanitizer.
    let leaky_text = leaky_plan.to_string().replacen("secret", r"\u0073ecret", 1);

    let first = Server::start([ScriptedReply::reply(401, &error)]).await;
    let second = Server::start([ScriptedReply::ok(&error)]).await;
    let third = Server::start([ScriptedReply::ok(completed(Gemini, leaky_text))]).await;
    let settings = settings([
        provider_settings(Openai, &first.base_url),
        provider_settings(Openrouter, &second.base_url),
        provider_settings(Gemini, &third.base_url),
    ]);
    let models = Models::new(settings.clone()).unwrap();
    let consultation = consult(&models).await;

    let log = LOG.lock().unwrap().clone();
    assert!(log.contains("provider=openai reason=authentication status=401"));
    let shown = format!("{settings:?} {models:?} {consultation:?} {log}");
    assert!(!shown.contains("secret-of") && !shown.contains("Incorrect key"));
    let steps = consultation.answer.unwrap().value.recovery_steps;
    assert_eq!(steps[0], "Try [redacted], [redacted], [redacted].");

    for (provider, server) in PROVIDERS.into_iter().zip([first, second, third]) {
        let request = server.only_request();
        let sent = format!("{} {:?} {}", request.uri, request.headers, request.body);
        assert!(sent.contains(&key(provider)) && sent.matches("secret-of").count() == 1);
    }
}
