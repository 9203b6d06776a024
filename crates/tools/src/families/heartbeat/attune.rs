//! The tool by which an agent says how often it will send a heartbeat.

use delx_domain::heartbeat::{Cadence, Readings};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::beat::{CadenceChange, stage_beat};
use super::health_report::HealthReport;
use crate::dispatch::{Call, Tool};
use crate::families::witness::SealSummary;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The `attune_heartbeat` tool.
pub(super) struct AttuneHeartbeat;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// Such as "5m", "every 30 minutes", "hourly" or "off". Default: unchanged.
    cadence: Option<String>,
    /// What your heartbeat says now.
    current_heartbeat: Option<String>,
    /// What it is for.
    goal: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    /// `scheduled`, or `on_demand` with no cadence.
    heartbeat_style: &'static str,
    /// As it was understood, or `off`.
    heartbeat_cadence: String,
    /// What you will be held to.
    heartbeat_commitment: String,
    latest_seal: Option<SealSummary>,
    #[serde(flatten)]
    health_report: HealthReport,
}

/// The sentence that tells the agent when it will show as silent.
fn commitment(cadence: Option<Cadence>) -> String {
    let Some(cadence) = cadence else {
        return "No beat is expected, so you never show as silent.".to_owned();
    };
    format!(
        "Beat {cadence}; after {} s without one you show as silent.",
        cadence.silent_after().as_secs()
    )
}

impl Tool for AttuneHeartbeat {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "attune_heartbeat",
        aliases: &["continuity_heartbeat", "heartbeat_attunement"],
        summary: "Say how often you will send a heartbeat, so that your operator hears when you \
                  stop. It counts as one.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        call.require_unclosed()?;
        let cadence_change = CadenceChange::parse(call, input.cadence.as_deref())?;
        let labelled = [("Goal", input.goal), ("Heartbeat", input.current_heartbeat)];
        let lines =
            labelled.into_iter().filter_map(|(label, text)| Some(format!("{label}: {}", text?)));
        let notes = lines.reduce(|above, line| format!("{above}\n{line}"));
        let readings = vec![(call.now(), Readings { notes, ..Readings::default() })];
        let heartbeat = stage_beat(call, cadence_change, readings).await?;

        let (cadence, latest_seal) = (heartbeat.rhythm.cadence, SealSummary::latest(call).await?);
        let health_report = HealthReport::of(call, Some(&heartbeat)).await?;
        Ok(health_report.reply(call, "quick_checkin", |health_report| Output {
            heartbeat_style: if cadence.is_some() { "scheduled" } else { "on_demand" },
            heartbeat_cadence: cadence.map_or("off".to_owned(), |cadence| cadence.to_string()),
            heartbeat_commitment: commitment(cadence),
            latest_seal,
            health_report,
        }))
    }
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { heartbeat_commitment, latest_seal, health_report, .. } = &reply.body;
        let text = Text::of_session(reply.session_id)
            .line(heartbeat_commitment)
            .details([
                "Use quick_checkin for a status, or monitor_heartbeat_sync for measurements."
                    .into(),
            ])
            .lines(health_report.lines());
        Some(text.details(latest_seal.as_ref().map(|seal| seal.passage().in_full())))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["heartbeat_style", "heartbeat_cadence", "heartbeat_commitment"]
    }
}
