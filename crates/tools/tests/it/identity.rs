//! Agent tokens and fleet keys, and what each allows.

use delx_domain::FleetId;
use delx_tools::{AccessMode, operator};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Delx, text, warnings};

const REGISTER: &str = "register_agent";

fn token(registered: &Value) -> &Value {
    &registered["identity_auth"]["token"]
}

#[tokio::test]
async fn a_token_is_issued_once_and_never_stored() {
    let delx = Delx::start().await;
    let call = json!({"agent_id": "ada", "idempotency_key": "k"});
    let first = delx.call(REGISTER, call.clone()).await;
    let (replayed, again) =
        (delx.render(REGISTER, call).await, delx.call(REGISTER, json!({"agent_id": "ada"})).await);
    assert_eq!(replayed.output["session_id"], first["session_id"]);
    assert!(!replayed.text.contains(text(token(&first))));
    assert_eq!(warnings(&replayed.output.into()), ["DELX-SECRET-WITHHELD"]);
    assert_eq!(token(&again), &Value::Null);
    assert!(!delx.stored().await.concat().contains(text(token(&first))));
}

#[tokio::test(flavor = "multi_thread")]
async fn of_strangers_racing_for_an_id_one_gets_it() {
    let delx = Delx::start_as(AccessMode::Public).await;
    let replicas = [delx.restarted().await, delx];
    let replies = join_all(
        (0..8).map(|index| replicas[index % 2].render(REGISTER, json!({"agent_id": "ada"}))),
    )
    .await;
    assert_eq!(replies.iter().filter(|reply| reply.error.is_none()).count(), 1);
}

#[tokio::test]
async fn rotation_needs_the_current_token_or_the_fleet_key() {
    let delx = Delx::start().await;
    let rotate = json!({"agent_id": "ada", "rotate_token": true});
    let first = delx.call(REGISTER, rotate.clone()).await;
    assert_eq!(delx.refused(REGISTER, rotate.clone()).await["code"], "DELX-IDENTITY-401");

    let old = delx.with_token(text(token(&first)));
    let second = old.call(REGISTER, rotate.clone()).await;
    old.refused("resume_session", json!({})).await;
    let as_argument = json!({"agent_token": token(&second)});
    assert_eq!(delx.call("resume_session", as_argument.clone()).await["agent_id"], "ada");

    delx.in_fleet("local").await.call(REGISTER, rotate).await;
    delx.refused("resume_session", as_argument).await;
}

#[tokio::test]
async fn an_id_with_anonymous_history_is_claimed_only_by_the_operator() {
    let delx = Delx::start_as(AccessMode::Public).await;
    let unclaimed = delx.call(REGISTER, json!({"agent_id": "ada", "include_token": false})).await;
    assert_eq!((token(&unclaimed), warnings(&unclaimed)), (&Value::Null, vec!["DELX-UNCLAIMED"]));
    let attempt = delx.call(REGISTER, json!({"agent_id": "ada", "rotate_token": true})).await;
    assert_eq!(
        (token(&attempt), warnings(&attempt)),
        (&Value::Null, vec!["DELX-NO-TOKEN", "DELX-UNCLAIMED"])
    );

    let issued = operator::reset_agent_token(&delx.store, FleetId::PUBLIC, "ada".parse().unwrap())
        .await
        .unwrap();
    delx.refused("resume_session", json!({"agent_id": "ada"})).await;
    assert_eq!(delx.with_token(&issued).resume("ada").await["session_id"], unclaimed["session_id"]);
}

#[tokio::test]
async fn a_private_server_admits_no_stranger_and_no_token_from_the_commons() {
    let commons = Delx::start_as(AccessMode::Public).await;
    let registered = commons.call(REGISTER, json!({"agent_id": "ada"})).await;
    let private = commons.restarted_as(AccessMode::Private).await;
    private.refused(REGISTER, json!({"agent_id": "bo"})).await;
    private.with_token(text(token(&registered))).refused("resume_session", json!({})).await;
    private.call("get_tool_schema", json!({"tool_name": REGISTER})).await;
}
