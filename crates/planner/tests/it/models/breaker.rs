//! When a provider is skipped, and when it is asked again.

use std::time::Duration;

use delx_planner::models::Provider::{Gemini, Openai, Openrouter};
use delx_planner::models::Reason::{self, *};
use delx_planner::models::{Models, ProviderSettings, Settings};

use super::fixtures::*;
use super::server::{ScriptedReply, Server};

async fn reasons_over(consultations: usize, models: &Models) -> Vec<Reason> {
    let mut all = Vec::new();
    for _ in 0..consultations {
        all.extend(reasons(&consult(models).await));
    }
    all
}

#[tokio::test]
async fn three_faults_in_a_row_take_one_provider_out() {
    let down = Server::start([ScriptedReply::reply(503, "")]).await;
    let up = Server::start([good(Gemini)]).await;
    let models = models([
        provider_settings(Openai, &down.base_url),
        provider_settings(Gemini, &up.base_url),
    ]);
    assert_eq!(
        reasons_over(4, &models).await,
        [Unavailable, Unavailable, Unavailable, CircuitOpen]
    );
    assert_eq!((down.calls(), up.calls()), (3, 4));
}

#[tokio::test]
async fn an_answer_resets_the_count() {
    let down = || ScriptedReply::reply(503, "");
    let (models, _server) = single(Openai, [down(), down(), good(Openai), down()]).await;
    assert_eq!(reasons_over(6, &models).await, [Unavailable; 5]);
}

#[tokio::test]
async fn what_an_incident_can_cause_never_opens_it() {
    for (reply, reason) in [
        (ScriptedReply::reply(403, ""), Refused),
        (ScriptedReply::reply(400, ""), BadRequest),
        (ScriptedReply::ok(completed(Openrouter, "{")), Truncated),
        (ScriptedReply::ok(completed(Openrouter, "Prose.")), InvalidReply),
    ] {
        let (models, _server) = single(Openrouter, [good(Openrouter), reply]).await;
        assert_eq!(reasons_over(6, &models).await, [reason; 5]);
    }
}

#[tokio::test]
async fn a_timeout_counts_only_against_a_provider_that_had_its_time() {
    let server = Server::start([ScriptedReply::hang()]).await;
    let timeout = Some(Duration::from_millis(600));
    let first = ProviderSettings { timeout, ..provider_settings(Openai, &server.base_url) };
    let chain = [first, provider_settings(Gemini, &server.base_url)];
    let models =
        Models::new(Settings { deadline: Duration::from_secs(1), ..settings(chain) }).unwrap();
    reasons_over(3, &models).await;
    assert_eq!(reasons(&consult(&models).await), [CircuitOpen, Timeout]);
}

#[tokio::test]
async fn one_probe_runs_at_a_time_and_a_cancelled_one_makes_way() {
    let limited = ScriptedReply::reply(429, "").header("retry-after-ms", "1");
    let script =
        [limited, ScriptedReply::hang(), good(Openai), ScriptedReply::reply(503, ""), good(Openai)];
    let (models, server) = single(Openai, script).await;
    assert_eq!(reasons_over(1, &models).await, [RateLimited]);
    tokio::time::sleep(Duration::from_millis(10)).await;

    let beside_the_probe = async {
        server.wait_for_calls(2).await;
        reasons_over(1, &models).await
    };
    tokio::select! {
        _ = consult(&models) => panic!("the probe should hang until it is dropped"),
        reasons = beside_the_probe => assert_eq!(reasons, [CircuitOpen]),
    }

    // The next probe closes the breaker, after which one fault does not open it.
    assert_eq!(reasons_over(3, &models).await, [Unavailable]);
    assert_eq!(server.calls(), 5);
}
