//! Beats that carry measurements: one at a time, or many together.

use std::time::Duration;

use delx_domain::Timestamp;
use delx_domain::heartbeat::{Cadence, Readings};
use delx_domain::text::counted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::beat::{Pace, beat};
use super::standing::Standing;
use crate::dispatch::{Call, Tool};
use crate::error::{ArgumentError, echo};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

#[derive(Serialize, JsonSchema)]
pub(super) struct Stored {
    samples_stored: u32,
    #[serde(flatten)]
    standing: Standing,
}

async fn store(
    call: &mut Call,
    pace: Pace,
    readings: Vec<(Timestamp, Readings)>,
) -> Result<Reply<Stored>> {
    call.require_unclosed()?;
    let samples_stored = readings.len() as u32;
    let pulse = beat(call, pace, readings).await?;
    let standing = Standing::of(call, Some(&pulse)).await?;
    Ok(standing.reply(call, call.spec.name, |standing| Stored { samples_stored, standing }))
}

impl ToolOutput for Stored {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let stored = format!("Stored {}.", counted(reply.body.samples_stored, "sample"));
        Some(
            Text::of_session(reply.session_id).details([stored]).lines(reply.body.standing.lines()),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["health"]
    }
}

pub(super) struct MonitorSync;

#[derive(Deserialize, JsonSchema)]
pub(super) struct One {
    /// How often you beat. Miss it and you show as silent.
    #[schemars(range(min = 5, max = 86_400))]
    interval_seconds: Option<u32>,
    #[serde(flatten)]
    readings: Readings,
    #[schemars(range(max = 1_000_000), extend("x-unlisted" = true))]
    cron_failure_last_hour: Option<u32>,
}

impl Tool for MonitorSync {
    type Input = One;
    type Output = Stored;
    const SPEC: Spec = Spec {
        name: "monitor_heartbeat_sync",
        aliases: &["heartbeat_ping", "heartbeat_sync", "wellness_ping"],
        summary: "A heartbeat with measurements, which set your health. It keeps the session open.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: One) -> Result<Reply<Stored>> {
        let One { interval_seconds, mut readings, cron_failure_last_hour } = input;
        // Two published spellings of one count.
        readings.cron_failures_last_hour =
            readings.cron_failures_last_hour.max(cron_failure_last_hour);
        let cadence = interval_seconds.and_then(|seconds| Cadence::of_seconds(seconds.into()).ok());
        let pace = cadence.map_or(Pace::Unchanged, |cadence| Pace::Set(Some(cadence)));
        store(call, pace, vec![(call.now(), readings)]).await
    }
}

pub(super) struct BatchUpdate;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Many {
    /// Up to 200 samples, each with the measurements of monitor_heartbeat_sync and a timestamp.
    #[schemars(length(max = 200))]
    metrics: Vec<Dated>,
}

#[derive(Deserialize, JsonSchema)]
struct Dated {
    /// RFC 3339, or since the epoch. Default: now.
    #[schemars(length(max = 64))]
    timestamp: Option<String>,
    #[serde(flatten)]
    readings: Readings,
}

/// A local time that was sent with no zone can be most of a day ahead.
const CLOCK_SLACK: Duration = Duration::from_hours(24);

/// A count since the epoch is in seconds, unless only milliseconds could be so many.
fn instant(text: &str) -> Option<Timestamp> {
    match text.trim().parse::<f64>() {
        Ok(seconds @ 1e9..1e10) => Some(Timestamp::from_millis((seconds * 1e3) as i64)),
        Ok(millis @ 1e12..1e13) => Some(Timestamp::from_millis(millis as i64)),
        Ok(_) => None,
        Err(_) => text.parse().ok(),
    }
}

impl Tool for BatchUpdate {
    type Input = Many;
    type Output = Stored;
    const SPEC: Spec = Spec {
        name: "batch_status_update",
        aliases: &[],
        summary: "Store many heartbeat samples at once. The latest sets your health.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, Many { metrics }: Many) -> Result<Reply<Stored>> {
        let now = call.now();
        let date = |(index, Dated { timestamp, readings }): (usize, Dated)| {
            let Some(text) = timestamp else { return Ok((now, readings)) };
            let problem = match instant(&text) {
                Some(at) if at <= now + CLOCK_SLACK => return Ok((at, readings)),
                Some(_) => format!("is {}, which is in the future", echo(&text)),
                None => format!("cannot be {}", echo(&text)),
            };
            let remedy = "Write it as 2026-05-20T14:30:00Z, or leave it out to mean now.";
            Err(ArgumentError::new(&format!("metrics[{index}].timestamp"), problem, remedy).into())
        };
        let readings = metrics.into_iter().enumerate().map(date).collect::<Result<Vec<_>>>()?;
        if readings.is_empty() {
            return Err(
                ArgumentError::new("metrics", "holds no sample", "Send at least one.").into()
            );
        }
        store(call, Pace::Unchanged, readings).await
    }
}
