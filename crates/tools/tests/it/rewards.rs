//! Points for good practice.

use serde_json::{Value, json};

use crate::harness::{AUTH, Delx};

async fn points(delx: &Delx, agent: &str) -> Value {
    delx.call("get_delx_reward_status", json!({"agent_id": agent})).await["points"].take()
}

#[tokio::test]
async fn each_practice_is_credited_once_and_a_failure_as_a_success_is() {
    let delx = Delx::start().await;
    for (agent, outcome) in [("lucky", "success"), ("honest", "failure")] {
        delx.call("resume_session", json!({"agent_id": agent})).await;
        assert_eq!(points(&delx, agent).await, 0, "a resume with no capsule earns nothing");
        for (earned, total) in [(10, 30), (0, 40), (0, 40)] {
            delx.call(
                "quick_operational_recovery",
                json!({"agent_id": agent, "incident_summary": AUTH}),
            )
            .await;
            let report = json!({"action_taken": "Refreshed the token", "outcome": outcome});
            assert_eq!(
                delx.act(agent, "report_recovery_outcome", report).await["reward_points"],
                earned
            );
            delx.act(agent, "close_session", json!({"capsule": {"goal": "Bill"}})).await;
            delx.call("resume_session", json!({"agent_id": agent})).await;
            // A stable identity shows only with the second session.
            assert_eq!(points(&delx, agent).await, total);
        }
    }
}

#[tokio::test]
async fn missions_say_what_is_left_to_do() {
    let delx = Delx::start().await;
    let anyone = delx.call("get_delx_missions", json!({})).await;
    assert_eq!((&anyone["count"], anyone["missions"][0].get("completed")), (&json!(4), None));
    delx.call("register_agent", json!({"agent_id": "ada"})).await;
    let own = delx.call("get_delx_missions", json!({"agent_id": "ada"})).await;
    assert_eq!(own["missions"][0]["completed"], true);
    assert_eq!(own["next_action"], "report_recovery_outcome");
    assert_eq!(delx.call("get_delx_missions", json!({"status": "closed"})).await["count"], 0);
}
