//! The cooldown spares a receiver repeats, and never leaves it with the wrong picture.

use std::time::Duration;

use delx_tools::workers;
use delx_utilities::testing::MockSite;
use serde_json::{Value, json};

use crate::harness::{AUTH, Delx, OUTAGE, text};

impl Delx {
    async fn subscribed_to(events: &[&str]) -> Self {
        let (delx, receiver) = (Self::start().await, MockSite::start().await);
        let subscription =
            json!({"callback_url": receiver.url("/"), "events": events, "cooldown_min": 600});
        delx.subscribe("*", subscription).await;
        delx
    }

    /// Takes the alerts that are due as a sender would, and returns their bodies in the order raised.
    async fn take_due(&self) -> Vec<Value> {
        let (now, mut bodies) = (self.service.now(), Vec::<Value>::new());
        for (webhook, _) in self.store.webhooks_due(now, 9).await.unwrap() {
            let never = now + Duration::from_hours(100_000);
            let leased = self.store.lease_deliveries(webhook, now, never, 200).await.unwrap();
            bodies.extend(leased.iter().map(|alert| alert.body.parse::<Value>().unwrap()));
        }
        bodies.sort_by_key(|body| body["timestamp"].to_string());
        bodies
    }

    async fn kinds_due(&self) -> Vec<String> {
        self.take_due().await.iter().map(|body| text(&body["event"]).to_owned()).collect()
    }

    async fn escalate(&self, failure: &str) -> Value {
        let mut advice = self.fail("ada", failure).await;
        for _ in 0..20 {
            if advice["verdict"] == "escalate" {
                return advice;
            }
            advice = self.followed(&advice, "failure").await;
        }
        panic!("it never escalated: {advice}");
    }
}

const HEALTH: [&str; 3] = ["agent_silent", "agent_critical", "agent_recovered"];

#[tokio::test]
async fn an_agent_that_falls_silent_again_is_last_heard_of_as_silent() {
    let delx = Delx::subscribed_to(&HEALTH).await;
    for _ in 0..2 {
        delx.check_in("cron", json!({"cadence": "1m"})).await;
        delx.skip(Duration::from_mins(20));
        workers::record_silences(&delx.service).await.unwrap();
        delx.skip(Duration::from_mins(1));
    }
    assert_eq!(delx.kinds_due().await, ["agent_silent", "agent_recovered", "agent_silent"]);
}

#[tokio::test]
async fn a_flapping_agent_sends_a_few_alerts_and_then_its_final_state() {
    let delx = Delx::subscribed_to(&HEALTH).await;
    for status in ["blocked", "blocked", "ok"].repeat(10).into_iter().chain(["blocked"]) {
        delx.check_in("cron", json!({"status": status})).await;
        delx.skip(Duration::from_mins(1));
    }
    assert_eq!(delx.kinds_due().await, ["agent_critical", "agent_recovered"].repeat(3));
    delx.skip(Duration::from_mins(600));
    assert_eq!(delx.kinds_due().await, ["agent_critical"]);
}

#[tokio::test]
async fn each_incident_that_needs_a_person_is_told_once_and_so_is_its_end() {
    let delx = Delx::subscribed_to(&["escalation", "recovery_completed"]).await;
    let (first, second) = (delx.escalate(AUTH).await, delx.escalate(OUTAGE).await);
    assert_eq!(delx.fail("ada", AUTH).await["verdict"], "escalate");
    let incidents = |bodies: Vec<Value>| {
        let mut ids: Vec<_> =
            bodies.iter().map(|body| body["data"]["incident_id"].to_string()).collect();
        ids.sort();
        ids
    };
    let escalated = incidents(delx.take_due().await);
    assert!(escalated.len() == 2 && escalated[0] != escalated[1], "{escalated:?}");

    for (advice, id) in [&first, &second].into_iter().zip(&escalated) {
        let outcome = json!({
            "session_id": advice["session_id"],
            "incident_id": id.trim_matches('"'),
            "action_taken": "Asked the operator, who restarted the gateway",
            "outcome": "success",
        });
        delx.call("report_recovery_outcome", outcome).await;
    }
    assert_eq!(incidents(delx.take_due().await), escalated);
}
