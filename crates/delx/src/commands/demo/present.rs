//! The simulated fleet's last few hours, which leave the operator something to attend to.

use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::cast::TEAMS;
use super::stage::Stage;

pub const BEGINS: Duration = Duration::from_hours(3);
/// These agents stay as the story leaves them.
pub const LEADS: [&str; 5] = [STUCK, "release-bot", "web-crawler", "log-archiver", "summarizer"];
const STUCK: &str = "billing-worker";

pub async fn play(stage: &mut Stage) -> Result<()> {
    stage.minutes_ago(175);
    hand_over(stage, "ledger-audit", STUCK, "Three invoices are in EUR").await?;
    stage.minutes_ago(150);
    hand_over(stage, "invoice-sync", STUCK, "Invoices up to 30 November are synced").await?;
    let seal = json!({
        "recognized_by": "Dana, finance",
        "recognition_text": "You caught the duplicate charge before any customer did.",
    });
    stage.minutes_ago(120);
    stage.act(STUCK, "recognition_seal", seal).await?;

    stage.minutes_ago(95);
    let denied = "git push to release/4.12 was rejected: HTTP 403, permission denied on a protected branch";
    for _ in 0..3 {
        stage.fail("release-bot", denied).await?;
    }

    stage.minutes_ago(48);
    let declined = "POST /v1/charges returned HTTP 402: the account's monthly quota is exhausted";
    let mut advice = stage.fail(STUCK, declined).await?;
    for own in [Some("Rotated the API key and sent the charge again"), None, None] {
        advice = stage.attempt(&advice, own, false).await?;
    }
    stage.minutes_ago(26);
    let capsule = json!({
        "goal": "Charge the 412 invoices of this month's run",
        "done": "Invoices 1 to 286 are charged and reconciled",
        "next": "Resume at invoice 287 once the quota is raised",
        "do_not": "Do not charge invoices 1 to 286 again",
        "blockers": "The provider's monthly quota is spent",
    });
    stage.act(STUCK, "leave_hive_note", json!({"capsule": capsule})).await?;
    let help = json!({"peer_agent_id": "payout-runner", "reason": "Hold payouts until the run ends"});
    stage.act(STUCK, "delegate_to_peer", help).await?;

    stage.minutes_ago(12);
    let advice = stage.fail("web-crawler", TEAMS[1].troubles[0].report).await?;
    stage.attempt(&advice, Some("Switched to a second API key"), false).await?;
    stage.minutes_ago(4);
    stage.fail("summarizer", TEAMS[1].troubles[1].report).await?;
    stage.minutes_ago(0);
    Ok(())
}

async fn hand_over(stage: &Stage, from: &str, to: &str, note: &str) -> Result<()> {
    let offer = json!({"successor_agent_id": to, "what_must_not_be_lost": note});
    stage.act(from, "transfer_witness", offer).await?;
    stage.act(to, "accept_witness_transfer", json!({})).await.map(drop)
}
