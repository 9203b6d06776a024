//! The tool that reports a session's score and the agent's health, without sending a beat.

use std::collections::BTreeMap;

use delx_domain::health::Health;
use delx_domain::projection::Session;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::health_report::HealthReport;
use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const SESSIONS_SHOWN: u8 = 7;
const SAMPLES_COUNTED: u16 = 100;

/// The `get_wellness_score` tool.
pub(super) struct GetWellnessScore;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    include_trend: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    #[serde(flatten)]
    health_report: HealthReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    trend: Option<Trend>,
}

#[derive(Serialize, JsonSchema)]
struct Trend {
    /// Of your latest seven sessions, oldest first.
    session_scores: Vec<u8>,
    /// Your latest 100 heartbeat samples, counted by health.
    samples: BTreeMap<Health, u32>,
}

async fn trend(call: &mut Call) -> Result<Trend> {
    let sessions = call.record.latest_sessions(SESSIONS_SHOWN).await?;
    let mut samples = BTreeMap::new();
    for sample in call.record.samples(SAMPLES_COUNTED).await? {
        *samples.entry(sample.health).or_default() += 1;
    }
    Ok(Trend { session_scores: sessions.iter().rev().map(Session::score).collect(), samples })
}

impl Tool for GetWellnessScore {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "get_wellness_score",
        aliases: &["get_reliability_score"],
        summary: "A session's score out of 100, with your health and what lowers it.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let trend = if input.include_trend == Some(true) { Some(trend(call).await?) } else { None };
        let heartbeat = call.record.heartbeat_state().await?;
        let health_report = HealthReport::of(call, heartbeat.as_ref()).await?;
        Ok(health_report
            .reply(call, "quick_checkin", |health_report| Output { health_report, trend }))
    }
}

impl Trend {
    fn lines(&self) -> Vec<String> {
        let scores: Vec<_> = self.session_scores.iter().map(u8::to_string).collect();
        let counts: Vec<_> =
            self.samples.iter().map(|(health, count)| format!("{count} {health}")).collect();
        let mut lines = vec![format!("Trend by session, oldest first: {}.", scores.join(", "))];
        lines.extend(
            (!counts.is_empty()).then(|| format!("Latest samples: {}.", counts.join(", "))),
        );
        lines
    }
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let text = Text::of_session(reply.session_id)
            .line(format!("Score: {}/100.", reply.score?))
            .lines(reply.body.health_report.lines());
        Some(text.lines(reply.body.trend.iter().flat_map(Trend::lines)))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["health"]
    }
}
