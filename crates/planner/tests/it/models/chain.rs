//! Order, the deadline and the cap on concurrent consultations.

use std::sync::Arc;
use std::time::Duration;

use delx_planner::models::Provider::{Gemini, Openai, Openrouter};
use delx_planner::models::Reason::*;
use delx_planner::models::{Fallback, Models, ProviderSettings, Settings};
use serde_json::json;
use tokio::net::TcpSocket;

use super::fixtures::*;
use super::server::{ScriptedReply, Server};

/// Even the last provider's share of this is ample for a call on a busy machine.
const DEADLINE: Duration = Duration::from_secs(6);

async fn three(replies: [ScriptedReply; 3]) -> (Vec<ProviderSettings>, Vec<Server>) {
    let (mut chain, mut servers) = (Vec::new(), Vec::new());
    for (provider, reply) in PROVIDERS.into_iter().zip(replies) {
        let server = Server::start([reply]).await;
        chain.push(provider_settings(provider, &server.base_url));
        servers.push(server);
    }
    (chain, servers)
}

fn within(deadline: Duration, chain: Vec<ProviderSettings>) -> Models {
    Models::new(Settings { deadline, ..settings(chain) }).unwrap()
}

#[tokio::test]
async fn providers_are_asked_in_the_configured_order_until_one_answers() {
    let (mut chain, servers) =
        three([good(Openai), good(Openrouter), ScriptedReply::reply(503, "")]).await;
    chain.reverse();
    let consultation = consult(&models(chain)).await;
    assert_eq!(
        json!(consultation.fallbacks),
        json!([{"provider": "gemini", "reason": "unavailable"}])
    );
    assert_eq!(consultation.answer.unwrap().provider, Openrouter);
    assert_eq!(servers.iter().map(Server::calls).collect::<Vec<_>>(), [0, 1, 1]);
}

#[tokio::test]
async fn an_empty_chain_has_nothing_to_say() {
    let consultation = consult(&models([])).await;
    assert_eq!((consultation.answer, consultation.fallbacks), (None, vec![]));
}

#[tokio::test]
async fn with_all_three_down_each_gives_its_reason() {
    // Bound but not listening, so the port stays ours and refuses connections.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let base_url = format!("http://{}/v1", socket.local_addr().unwrap());
    let consultation =
        consult(&models(PROVIDERS.map(|provider| provider_settings(provider, &base_url)))).await;
    assert_eq!(consultation.answer, None);
    assert_eq!(
        consultation.fallbacks,
        PROVIDERS.map(|provider| Fallback { provider, reason: Unreachable })
    );
}

#[tokio::test]
async fn with_all_three_hanging_the_deadline_ends_the_wait() {
    let (chain, servers) =
        three([ScriptedReply::hang(), ScriptedReply::hang(), ScriptedReply::hang()]).await;
    let consultation = consult(&within(DEADLINE, chain)).await;
    assert_eq!(consultation.answer, None);
    assert_eq!(reasons(&consultation), [Timeout; 3]);
    assert!(servers.iter().all(|server| server.calls() == 1));
}

#[tokio::test]
async fn two_hanging_providers_leave_time_for_the_third() {
    let (chain, _servers) =
        three([ScriptedReply::hang(), ScriptedReply::hang(), good(Gemini)]).await;
    let consultation = consult(&within(DEADLINE, chain)).await;
    assert_eq!(reasons(&consultation), [Timeout; 2]);
    assert_eq!(consultation.answer.unwrap().provider, Gemini);
}

#[tokio::test]
async fn an_explicit_timeout_may_use_the_whole_deadline_but_no_more() {
    let (mut chain, servers) = three([ScriptedReply::hang(), good(Openrouter), good(Gemini)]).await;
    chain[0].timeout = Some(NO_DEADLINE);
    let consultation = consult(&within(Duration::from_secs(1), chain)).await;
    assert_eq!(reasons(&consultation), [Timeout, NoTimeLeft, NoTimeLeft]);
    assert_eq!(servers[1].calls() + servers[2].calls(), 0);
}

#[tokio::test]
async fn extreme_settings_do_not_overflow() {
    let (chain, _servers) = three(PROVIDERS.map(good)).await;
    let settings = Settings { chain, deadline: Duration::MAX, max_concurrent: usize::MAX };
    assert!(consult(&Models::new(settings).unwrap()).await.answer.is_some());
}

#[tokio::test]
async fn beyond_the_cap_a_caller_is_turned_away_until_a_slot_is_free() {
    let server = Server::start([ScriptedReply::hang(), good(Openai)]).await;
    let chain =
        [provider_settings(Openai, &server.base_url), provider_settings(Gemini, &server.base_url)];
    let models = Arc::new(Models::new(Settings { max_concurrent: 1, ..settings(chain) }).unwrap());
    let occupant = tokio::spawn({
        let models = Arc::clone(&models);
        async move { consult(&models).await }
    });
    server.wait_for_calls(1).await;

    assert_eq!(reasons(&consult(&models).await), [Busy, Busy]);
    assert_eq!(server.calls(), 1);

    occupant.abort();
    occupant.await.unwrap_err();
    assert!(consult(&models).await.answer.is_some());
}
