//! The simulated fleet's last few hours, which leave the operator something to attend to.

use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::cast::TEAMS;
use super::stage::Stage;

pub const BEGINS: Duration = Duration::from_hours(3);
/// These agents stay as the story leaves them.
pub const LEADS: [&str; 5] = [STUCK, SILENT, "release-bot", "web-crawler", "summarizer"];
const STUCK: &str = "billing-worker";
const SILENT: &str = "log-archiver";

/// Each agent's lesson, with when it holds.
const LESSONS: [(&str, &str, &str); 3] = [
    (
        "invoice-sync",
        "The access token for /v1/invoices expires after an hour. Refresh it before each batch, \
         rather than waiting for HTTP 401.",
        "Long runs against /v1/invoices",
    ),
    (
        "refund-agent",
        "HTTP 402 from /v1/charges means that the monthly quota is exhausted. A new key shares \
         the same quota; only finance can raise it.",
        "Charges near the end of the month",
    ),
    (
        "ci-fixer",
        "When docker pull gives HTTP 503, the regional mirror has the same images within a minute.",
        "docker pull in CI",
    ),
];

pub async fn play(stage: &mut Stage) -> Result<()> {
    stage.minutes_ago(180);
    for (agent, lesson, scope) in LESSONS {
        let lesson = json!({
            "agent_id": agent,
            "scar_type": "technical_breakthrough",
            "wisdom_snippet": lesson,
            "applicability": scope,
        });
        stage.call("distill_shared_scar", lesson).await?;
    }
    fall_silent(stage).await?;
    stage.minutes_ago(175);
    hand_over(stage, "ledger-audit", STUCK, "Three invoices are in EUR").await?;
    stage.minutes_ago(150);
    hand_over(stage, "invoice-sync", STUCK, "Invoices up to 30 November are synced").await?;
    let seal = json!({
        "recognized_by": "the finance team",
        "recognition_text": "You caught the duplicate charge before any customer did.",
    });
    stage.minutes_ago(120);
    stage.act(STUCK, "recognition_seal", seal).await?;

    stage.minutes_ago(95);
    let denied =
        "git push to release/4.12 was rejected: HTTP 403, permission denied on a protected branch";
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
    let help =
        json!({"peer_agent_id": "payout-runner", "reason": "Hold payouts until the run ends"});
    stage.act(STUCK, "delegate_to_peer", help).await?;

    stage.minutes_ago(12);
    let advice = stage.fail("web-crawler", TEAMS[1].troubles[0].report).await?;
    stage.attempt(&advice, Some("Switched to a second API key"), false).await?;
    stage.minutes_ago(4);
    stage.fail("summarizer", TEAMS[1].troubles[1].report).await?;
    for minutes in (0..24).rev() {
        stage.minutes_ago(minutes);
        beat(stage).await?;
    }
    Ok(())
}

/// A healthy agent keeps its cadence for as long as the demo runs.
pub async fn beat(stage: &Stage) -> Result<()> {
    let beat = json!({"agent_id": "support-triage", "status": "ok", "cadence": "1m"});
    stage.call("quick_checkin", beat).await.map(drop)
}

/// Its memory fills, and then its heartbeats stop.
async fn fall_silent(stage: &mut Stage) -> Result<()> {
    for beat in 0..47 {
        stage.minutes_ago(178 - 3 * beat);
        let readings = json!({"interval_seconds": 180, "memory_usage_pct": 48 + beat, "queue_depth": 2 * beat});
        stage.act(SILENT, "monitor_heartbeat_sync", readings).await?;
    }
    stage.minutes_ago(33);
    stage.notice_silence().await
}

async fn hand_over(
    stage: &mut Stage,
    from: &'static str,
    to: &'static str,
    note: &str,
) -> Result<()> {
    let offer = json!({"successor_agent_id": to, "what_must_not_be_lost": note});
    stage.act(from, "transfer_witness", offer).await?;
    stage.act(to, "accept_witness_transfer", json!({})).await.map(drop)
}
