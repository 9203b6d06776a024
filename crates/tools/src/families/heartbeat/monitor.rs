//! The two tools that send a beat with measurements: one sample at a time, or many together.

use std::time::Duration;

use delx_domain::Timestamp;
use delx_domain::heartbeat::{Cadence, Readings};
use delx_domain::text::counted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::beat::{CadenceChange, stage_beat};
use super::health_report::HealthReport;
use crate::dispatch::{Call, Tool};
use crate::error::{ArgumentError, echo};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    samples_stored: u32,
    #[serde(flatten)]
    health_report: HealthReport,
}

async fn store_readings(
    call: &mut Call,
    cadence_change: CadenceChange,
    readings: Vec<(Timestamp, Readings)>,
) -> Result<Reply<Output>> {
    call.require_unclosed()?;
    let samples_stored = readings.len() as u32;
    let heartbeat = stage_beat(call, cadence_change, readings).await?;
    let health_report = HealthReport::of(call, Some(&heartbeat)).await?;
    Ok(health_report
        .reply(call, call.spec.name, |health_report| Output { samples_stored, health_report }))
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let stored = format!("Stored {}.", counted(reply.body.samples_stored, "sample"));
        Some(
            Text::of_session(reply.session_id)
                .details([stored])
                .lines(reply.body.health_report.lines()),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["health"]
    }
}

/// The `monitor_heartbeat_sync` tool.
pub(super) struct MonitorSync;

#[derive(Deserialize, JsonSchema)]
pub(super) struct SyncInput {
    /// How often you beat. Miss it and you show as silent.
    #[schemars(range(min = 5, max = 86_400))]
    interval_seconds: Option<u32>,
    #[serde(flatten)]
    readings: Readings,
    #[schemars(range(max = 1_000_000), extend("x-unlisted" = true))]
    cron_failure_last_hour: Option<u32>,
}

impl Tool for MonitorSync {
    type Input = SyncInput;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "monitor_heartbeat_sync",
        aliases: &["heartbeat_ping", "heartbeat_sync", "wellness_ping"],
        summary: "A heartbeat with measurements, which set your health. It keeps the session open.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: SyncInput) -> Result<Reply<Output>> {
        let SyncInput { interval_seconds, mut readings, cron_failure_last_hour } = input;
        // The same count is published under both of these names.
        readings.cron_failures_last_hour =
            readings.cron_failures_last_hour.max(cron_failure_last_hour);
        let cadence = interval_seconds.and_then(|seconds| Cadence::of_seconds(seconds.into()).ok());
        let cadence_change =
            cadence.map_or(CadenceChange::Unchanged, |cadence| CadenceChange::Set(Some(cadence)));
        store_readings(call, cadence_change, vec![(call.now(), readings)]).await
    }
}

/// The `batch_status_update` tool.
pub(super) struct BatchUpdate;

#[derive(Deserialize, JsonSchema)]
pub(super) struct BatchInput {
    /// Up to 200 samples, each with the measurements of monitor_heartbeat_sync and a timestamp.
    #[schemars(length(max = 200))]
    metrics: Vec<DatedReadings>,
}

#[derive(Deserialize, JsonSchema)]
struct DatedReadings {
    /// RFC 3339, or since the epoch. Default: now.
    #[schemars(length(max = 64))]
    timestamp: Option<String>,
    #[serde(flatten)]
    readings: Readings,
}

/// How far in the future a sample's time may be. A local time that was sent with no zone can be
/// most of a day ahead.
const MAX_CLOCK_SKEW: Duration = Duration::from_hours(24);

/// Parses a date and time, or a count since the epoch. The size of a count tells whether it is in
/// seconds or milliseconds.
fn parse_timestamp(text: &str) -> Option<Timestamp> {
    match text.trim().parse::<f64>() {
        Ok(seconds @ 1e9..1e10) => Some(Timestamp::from_millis((seconds * 1e3) as i64)),
        Ok(millis @ 1e12..1e13) => Some(Timestamp::from_millis(millis as i64)),
        Ok(_) => None,
        Err(_) => text.parse().ok(),
    }
}

impl Tool for BatchUpdate {
    type Input = BatchInput;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "batch_status_update",
        aliases: &[],
        summary: "Store many heartbeat samples at once. The latest sets your health.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, BatchInput { metrics }: BatchInput) -> Result<Reply<Output>> {
        let now = call.now();
        let with_time = |(index, DatedReadings { timestamp, readings }): (usize, DatedReadings)| {
            let Some(text) = timestamp else { return Ok((now, readings)) };
            let problem = match parse_timestamp(&text) {
                Some(at) if at <= now + MAX_CLOCK_SKEW => return Ok((at, readings)),
                Some(_) => format!("is {}, which is in the future", echo(&text)),
                None => format!("cannot be {}", echo(&text)),
            };
            let remedy = "Write it as 2026-05-20T14:30:00Z, or leave it out to mean now.";
            Err(ArgumentError::new(&format!("metrics[{index}].timestamp"), problem, remedy).into())
        };
        let readings =
            metrics.into_iter().enumerate().map(with_time).collect::<Result<Vec<_>>>()?;
        if readings.is_empty() {
            return Err(
                ArgumentError::new("metrics", "holds no sample", "Send at least one.").into()
            );
        }
        store_readings(call, CadenceChange::Unchanged, readings).await
    }
}
