//! Acknowledged writes survive a killed server, and replicas that share a store act as one.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{AUTH, RECOVER, Site, TRANSPORTS, text};
use crate::load::Load;

#[tokio::test(flavor = "multi_thread")]
async fn every_acknowledged_write_survives_sigkill_exactly_once() {
    let site = Site::new().await;
    let (mut first, mut second) = tokio::join!(site.serve(&[]), site.serve(&[]));
    let load = Load::start(&[&first, &second]).await;
    first.process.kill().await.unwrap();
    load.wait_for_writes().await;
    second.process.kill().await.unwrap();
    let restarted = site.serve(&[]).await;
    load.add(&restarted);
    load.finish(&site).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn servers_that_start_together_share_one_session_per_agent() {
    let site = Site::new().await;
    let servers = join_all([site.serve(&[]), site.serve(&[])]).await;
    let opened =
        join_all((0..50).map(|call| {
            servers[call % 2].call("start_therapy_session", json!({"agent_id": "ada"}))
        }))
        .await;
    assert!(opened.iter().all(|reply| reply["session_id"] == opened[0]["session_id"]));
    assert_eq!(opened.iter().filter(|reply| reply["reused_existing_session"] == false).count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn each_step_of_a_flow_may_land_on_another_replica() {
    let site = Site::new().await;
    let servers = join_all([site.serve(&[]), site.serve(&[])]).await;
    let registration = servers[0].call("register_agent", json!({"agent_id": "ada"})).await;
    let token = text(&registration["identity_auth"]["token"]);
    let ada = [servers[1].bearing(token), servers[0].bearing(token)];
    let mut steps = ada.iter().cycle().zip(TRANSPORTS.into_iter().cycle());
    let mut step = async |tool, arguments: Value| {
        let (replica, transport) = steps.next().unwrap();
        let output = replica.call_over(transport, tool, &arguments).await;
        assert_eq!(output["ok"], true, "{tool}: {output}");
        output
    };

    let report = json!({"incident_summary": AUTH, "idempotency_key": "k"});
    let advice = step(RECOVER, report).await;
    let (session, action) = (&advice["session_id"], &advice["action"]);
    let outcome = json!({
        "session_id": session,
        "action_id": action["id"],
        "action_taken": action["text"],
        "outcome": "failure",
    });
    step("report_recovery_outcome", outcome).await;
    let plan = json!({"session_id": session, "incident_summary": AUTH});
    assert_ne!(step("get_recovery_action_plan", plan).await["action"]["id"], action["id"]);
    let repeated = step(RECOVER, json!({"incident_summary": AUTH, "idempotency_key": "k"})).await;
    assert_eq!(repeated["incident"], advice["incident"]);
    step("leave_hive_note", json!({"session_id": session, "capsule": {"goal": "Ship"}})).await;
    let offer = json!({"session_id": session, "successor_agent_id": "bo", "summary": "Yours"});
    let transfer = step("transfer_witness", offer).await["transfer_id"].take();

    let bo = servers[1].call("start_therapy_session", json!({"agent_id": "bo"})).await;
    let answer = json!({"session_id": bo["session_id"], "transfer_id": transfer});
    servers[0].call("accept_witness_transfer", answer).await;
    let resumed = servers[1].call("resume_session", json!({"agent_id": "bo"})).await;
    assert_eq!(resumed["capsule"]["goal"], "Ship");

    let tasks = join_all(ada.iter().map(|replica| replica.a2a("ListTasks", json!({})))).await;
    assert_eq!((&tasks[0], &tasks[0]["result"]["totalSize"]), (&tasks[1], &json!(2)));
}
