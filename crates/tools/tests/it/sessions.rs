//! Opening, rejoining and closing sessions.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::harness::{AUTH, Delx, OUTAGE};

#[tokio::test(flavor = "multi_thread")]
async fn fifty_first_calls_on_two_replicas_open_one_session() {
    let delx = Delx::start().await;
    let replicas = [delx.restarted().await, delx.clone()];
    let calls = (0..50).map(|index| {
        let replica = replicas[index % 2].clone();
        tokio::spawn(async move { replica.fail(["Ada", "ada "][index % 3 % 2], OUTAGE).await })
    });
    let replies: Vec<_> = join_all(calls).await.into_iter().map(Result::unwrap).collect();
    let sessions: BTreeSet<_> =
        replies.iter().map(|reply| reply["session_id"].to_string()).collect();
    let occurrences: BTreeSet<_> =
        replies.iter().map(|reply| reply["incident"]["occurrences"].as_u64().unwrap()).collect();
    assert_eq!(sessions.len(), 1);
    assert_eq!(occurrences, (1..=50).collect());
}

#[tokio::test]
async fn each_context_has_its_own_session_and_keeps_its_run() {
    let delx = Delx::start().await;
    let open = async |context, run| {
        let arguments = json!({"agent_id": "ada", "context_id": context, "run_id": run});
        delx.call("start_therapy_session", arguments).await["session_id"].take()
    };
    let (a, b) = (open("a", "1").await, open("b", "1").await);
    assert_ne!(a, b);
    assert_eq!(open("a", "2").await, a);
    assert_eq!(delx.call("get_session_summary", json!({"session_id": a})).await["run_id"], "2");
}

#[tokio::test]
async fn idleness_closes_a_session_and_loses_nothing() {
    let delx = Delx::start().await;
    let advice = delx.fail("ada", AUTH).await;
    let session = &advice["session_id"];
    delx.skip(Duration::from_mins(91));
    assert_ne!(&delx.open_session("ada").await, session);

    assert_eq!(delx.followed(&advice, "success").await["incident_id"], advice["incident"]["id"]);
    delx.call("leave_hive_note", json!({"session_id": session, "capsule": {"next": "late"}})).await;
    assert_eq!(delx.resume("ada").await["capsule"]["next"], "late");
    assert_eq!(
        delx.call("get_session_summary", json!({"session_id": session})).await["is_active"],
        false
    );
}

#[tokio::test]
async fn a_closed_session_takes_no_new_failure_and_closing_again_stores_nothing() {
    let delx = Delx::start().await;
    let session = delx.open_session("ada").await;
    let close = json!({"session_id": session, "capsule": {"goal": "ship"}});
    assert_eq!(delx.call("close_session", close.clone()).await["status"], "closed");
    let stored = delx.stored().await;

    assert_eq!(delx.call("close_session", close).await["status"], "already_closed");
    let refusal = delx
        .refused("process_failure", json!({"session_id": session, "failure_type": "error"}))
        .await;
    assert_eq!(refusal["code"], "DELX-1010");
    assert_eq!(delx.stored().await, stored);
    delx.call("provide_feedback", json!({"session_id": session, "rating": "5"})).await;
}

#[tokio::test]
async fn a_bad_capsule_leaves_the_session_open() {
    let delx = Delx::start().await;
    let session = delx.open_session("ada").await;
    let refusal = delx
        .refused("close_session", json!({"session_id": session, "capsule": {"next_step": "x"}}))
        .await;
    assert_eq!(refusal["error"]["param"], "capsule.next_step");
    assert_eq!(delx.open_session("ada").await, session);
}

#[tokio::test]
async fn the_score_follows_its_documented_rule() {
    let delx = Delx::start().await;
    let first = delx.fail("ada", AUTH).await;
    assert_eq!((&first["score"], &first["risk_level"]), (&json!(40), &json!("medium")));
    assert_eq!(delx.fail("ada", AUTH).await["score"], 40);
    let second = delx.followed(&first, "failure").await;
    assert_eq!(second["score"], 35);
    assert_eq!(delx.followed(&second, "success").await["score"], 55);

    delx.fail("ada", OUTAGE).await;
    let summary =
        delx.call("get_session_summary", json!({"session_id": first["session_id"]})).await;
    assert_eq!(
        (&summary["score"], &summary["pending_outcomes"], &summary["recovery_closed"]),
        (&json!(45), &json!(1), &json!(false))
    );
    assert_eq!(
        (&summary["counts"]["failures"], &summary["last_user_input"]),
        (&json!(3), &json!(OUTAGE))
    );
}
