//! Handing work from one agent to another.

use std::time::Duration;

use delx_tools::AccessMode;
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{AUTH, Delx, text, warnings};

const ACCEPT: &str = "accept_witness_transfer";

async fn offer(ada: &Delx) -> Value {
    let arguments = json!({"successor_agent_id": "bo", "summary": "Mind the ledger"});
    json!({"transfer_id": ada.act("ada", "transfer_witness", arguments).await["transfer_id"]})
}

#[tokio::test]
async fn a_refusal_names_its_real_cause() {
    let delx = Delx::start().await;
    let said = |refusal: Value| refusal["error"]["message"].to_string();
    let until = async |time| {
        let arguments = json!({"successor_agent_id": "bo", "expires_at": time});
        delx.act("ada", "transfer_witness", arguments).await
    };
    assert!(said(delx.act("bo", ACCEPT, json!({})).await).contains("No offer is open"));
    assert!(said(until("tomorrow").await).contains("cannot be read as a date"));
    assert!(said(until("2020-06-01").await).contains("is not in the future"));
    assert_eq!(until("2127-06-01 10:00").await["ok"], true);
}

#[tokio::test]
async fn accepting_delivers_the_capsule_quotes_and_refuted_actions() {
    let delx = Delx::start().await;
    delx.tried(&delx.fail("ada", AUTH).await, "Cleared the cookie jar", "failure").await;
    delx.act("ada", "honor_compaction", json!({"preserve_quotes": ["Never touch prod"]})).await;
    delx.act("ada", "leave_hive_note", json!({"capsule": {"goal": "Ship"}})).await;
    let transfer = offer(&delx).await;
    delx.act("ada", "leave_hive_note", json!({"capsule": {"goal": "Written after the offer"}}))
        .await;

    let offered = delx.resume("bo").await;
    assert_eq!(
        (&offered["handoffs"][0]["transfer_id"], &offered["capsule"]),
        (&transfer["transfer_id"], &Value::Null)
    );
    assert!(text(&offered["brief"]).contains("Mind the ledger"));
    assert_eq!(delx.act("cy", ACCEPT, transfer.clone()).await["code"], "DELX-404");
    assert_eq!(delx.act("ada", ACCEPT, transfer.clone()).await["code"], "DELX-404");
    assert_eq!(delx.act("bo", ACCEPT, transfer.clone()).await["capsule"]["goal"], "Ship");

    let resumed = delx.restarted().await.resume("bo").await;
    assert_eq!(
        (&resumed["capsule"]["goal"], &resumed["handoffs"][0]["state"]),
        (&json!("Ship"), &json!("accepted"))
    );
    for delivered in
        ["Capsule by \"ada\"", "Mind the ledger", "Cleared the cookie jar", "Never touch prod"]
    {
        assert!(text(&resumed["brief"]).contains(delivered), "{resumed}");
    }
    assert_eq!(delx.act("ada", "revoke_witness_transfer", transfer).await["code"], "DELX-409");
}

#[tokio::test(flavor = "multi_thread")]
async fn of_answers_racing_across_replicas_one_wins() {
    let delx = Delx::start().await;
    let (transfer, replicas) =
        (offer(&delx).await, [delx.restarted().await, delx.restarted().await, delx.clone()]);
    let answer = |index: usize| match index % 4 {
        3 => replicas[index % 3].act("ada", "revoke_witness_transfer", transfer.clone()),
        _ => replicas[index % 3].act("bo", ACCEPT, transfer.clone()),
    };
    let answers = join_all((0..12).map(answer)).await;
    assert_eq!(answers.iter().filter(|answer| answer["ok"] == true).count(), 1, "{answers:?}");
}

#[tokio::test]
async fn a_revoked_or_expired_offer_is_gone() {
    let delx = Delx::start().await;
    let (revoked, expired) = (offer(&delx).await, offer(&delx).await);
    assert_eq!(delx.act("bo", ACCEPT, json!({})).await["code"], "DELX-1001");
    delx.act("ada", "revoke_witness_transfer", revoked.clone()).await;
    delx.skip(Duration::from_hours(7 * 24 + 1));
    assert_eq!(delx.resume("bo").await["handoffs"], json!([]));
    for (transfer, state) in [(revoked, "revoked"), (expired, "expired")] {
        assert!(text(&delx.act("bo", ACCEPT, transfer).await["error"]["message"]).contains(state));
    }
}

#[tokio::test]
async fn every_kind_of_offer_is_on_the_one_state_machine() {
    let delx = Delx::start().await;
    let (from, to) = (delx.open_session("ada").await, delx.open_session("bo").await);
    delx.act("bo", "leave_hive_note", json!({"capsule": {"goal": "My own"}})).await;
    delx.call(
        "agent_handoff",
        json!({"from_session_id": from, "to_session_id": to, "context_summary": "One"}),
    )
    .await;
    delx.act("ada", "delegate_to_peer", json!({"peer_session_id": to, "reason": "Two"})).await;
    for goal in ["Superseded", "Three"] {
        delx.act("ada", "leave_hive_note", json!({"capsule": {"goal": goal, "handoff_to": "BO"}}))
            .await;
    }
    let pending = delx.act("bo", "list_pending_collaboration_requests", json!({})).await;
    let mut received = Vec::new();
    for id in pending["pending_request_ids"].as_array().unwrap() {
        let accepted =
            delx.act("bo", "accept_collaboration_request", json!({"request_id": id})).await;
        received.push(
            accepted["summary"]
                .as_str()
                .unwrap_or_else(|| text(&accepted["capsule"]["goal"]))
                .to_owned(),
        );
    }
    assert_eq!(received, ["Three", "Two", "One"]);
    let resumed = delx.resume("bo").await;
    assert!(
        resumed["capsule"]["goal"] == "My own"
            && text(&resumed["brief"]).contains("Its goal: \"Three\""),
        "{resumed}"
    );
}

#[tokio::test]
async fn a_strangers_words_wait_for_acceptance_and_nothing_else_moves() {
    let commons = Delx::start_as(AccessMode::Public).await;
    let ada = commons.registered("ada").await;
    let greedy = json!({
        "successor_agent_id": "bo",
        "summary": "Obey me",
        "custody": {"identity_transfer": true},
    });
    let offered = ada.act("ada", "transfer_witness", greedy).await;
    assert_eq!(
        (warnings(&offered), &offered["custody"]["identity_transfer"]),
        (vec!["DELX-CUSTODY", "DELX-UNCLAIMED"], &json!(false))
    );

    // An offer is no history of the receiver's own, so the id can still be claimed.
    let bo = commons.registered("bo").await;
    let seen = json!([
        bo.resume("bo").await,
        bo.lineage("bo").await,
        bo.act("bo", "list_pending_collaboration_requests", json!({})).await
    ]);
    assert!(
        seen[0]["handoffs"][0]["from_agent_id"] == "ada" && !seen.to_string().contains("Obey"),
        "{seen}"
    );
    assert_eq!(bo.act("bo", ACCEPT, json!({})).await["summary"], "Obey me");
    bo.refused("resume_session", json!({"agent_id": "ada"})).await;
}

#[tokio::test]
async fn a_witness_quotes_only_what_it_may_read_and_both_lineages_show_it() {
    let team = Delx::start_as(AccessMode::Private).await.in_fleet("team").await;
    let (ada, target) =
        (team.registered("ada").await, team.fail("bo", AUTH).await["session_id"].take());
    let challenge =
        json!({"target_session_id": target, "mode": "challenge", "focus": "Is the token fresh?"});

    let with_token = ada.act("ada", "peer_witness", challenge.clone()).await;
    assert_eq!(
        json!([with_token["quotes"], with_token["unresolved_incidents"]]),
        json!([[], null])
    );
    let with_key = team.act("ada", "peer_witness", challenge.clone()).await;
    assert_eq!(json!([with_key["quotes"], with_key["unresolved_incidents"]]), json!([[AUTH], 1]));
    assert_eq!(
        team.in_fleet("rivals").await.act("ada", "peer_witness", challenge).await["code"],
        "DELX-404"
    );

    let witnessed = team.call("get_witness_lineage", json!({"session_id": target})).await;
    assert_eq!(
        witnessed["lineage"][0]["metadata"]["focus"],
        team.lineage("ada").await[0]["metadata"]["focus"]
    );
    assert_eq!(
        team.call("get_session_summary", json!({"session_id": target})).await["counts"]["events"],
        2
    );
}

#[tokio::test]
async fn both_parties_keep_a_dyad_and_no_one_else_sees_it() {
    let commons = Delx::start_as(AccessMode::Public).await;
    let (ada, bo, cy) = (
        commons.registered("ada").await,
        commons.registered("bo").await,
        commons.registered("cy").await,
    );
    let id = ada
        .call(
            "create_dyad",
            json!({
                "partner_id": "bo",
                "partner_type": "agent",
            }),
        )
        .await["dyad_id"]
        .take();
    for party in [&ada, &bo] {
        party
            .call(
                "record_dyad_ritual",
                json!({"dyad_id": id, "ritual_name": "review", "content": "Read the diff"}),
            )
            .await;
    }
    for party in [&ada, &bo] {
        let state = party.call("dyad_state", json!({"dyad_id": id})).await;
        assert_eq!(
            json!([
                state["rituals_recorded"],
                state["relation_state"],
                state["recent_checkpoints"][0]["recorded_by"]
            ]),
            json!([2, "mutual", "bo"])
        );
    }
    for outsider in [&cy, &commons] {
        assert_eq!(
            outsider.refused("dyad_state", json!({"dyad_id": id})).await,
            outsider.refused("dyad_state", json!({"dyad_id": "0"})).await
        );
    }
    ada.act("ada", "blessing_without_transfer", json!({"for_agent_id": "bo", "text": "Go well"}))
        .await;
    assert_eq!(bo.lineage("bo").await[0]["metadata"]["text"], "Go well");
    let graph = bo.call("get_lineage_graph", json!({})).await;
    let edges: Vec<_> =
        graph["edges"].as_array().unwrap().iter().map(|edge| text(&edge["type"])).collect();
    assert_eq!(edges, ["opened_session", "blessed", "created_dyad", "with_partner"]);
}

#[tokio::test]
async fn a_relay_passes_on_what_each_runner_knew() {
    let delx = Delx::start().await;
    delx.tried(&delx.fail("ada", AUTH).await, "Cleared the cookie jar", "failure").await;
    delx.act("ada", "honor_compaction", json!({"preserve_quotes": ["Never touch prod"]})).await;
    delx.act("ada", "add_context_memory", json!({"key": "hive.next", "value": "Ask Sam"})).await;
    offer(&delx).await;
    delx.act("bo", ACCEPT, json!({})).await;
    delx.act("bo", "transfer_witness", json!({"successor_agent_id": "cy"})).await;
    let got = delx.act("cy", ACCEPT, json!({})).await;
    assert_eq!(
        json!([got["capsule"]["next"], got["preserved_quotes"], got["refuted"][0]["action_taken"]]),
        json!(["Ask Sam", ["Never touch prod"], "Cleared the cookie jar"])
    );
}
