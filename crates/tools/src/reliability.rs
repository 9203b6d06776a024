//! The report of how often and how fast each tool has answered a fleet's calls.

use std::collections::BTreeMap;
use std::time::Duration;

use delx_store::CallCount;
use serde::Serialize;

use crate::{RequestContext, Result, Service, ToolError};

/// Each tool's calls for one fleet, over three periods.
#[derive(Serialize)]
pub struct Reliability {
    uptime_seconds: u64,
    /// The calls since the hour in which this process started.
    tool_telemetry: Vec<ToolStatistics>,
    tool_telemetry_24h: Vec<ToolStatistics>,
    tool_telemetry_7d: Vec<ToolStatistics>,
}

#[derive(Serialize)]
struct ToolStatistics {
    tool: String,
    calls_total: i64,
    calls_ok: i64,
    calls_err: i64,
    success_rate: f64,
    /// The upper bound of the latency bucket that each percentile falls in.
    latency_ms: BTreeMap<&'static str, i64>,
}

impl Reliability {
    /// The report for the caller's fleet.
    pub async fn read(service: &Service, request_context: &RequestContext) -> Result<Self> {
        let caller = service.access().authenticate_and_charge(request_context, None).await?;
        let fleet = service.access().require_fleet_totals(&caller)?;
        service.save_telemetry().await?;
        let (now, uptime) = (service.now(), service.telemetry().uptime());
        let over_the_last = |period: Duration| async move {
            let counts = service.store().calls(fleet, now - period).await?;
            let by_tool = counts.chunk_by(|a, b| a.tool == b.tool);
            Ok::<_, ToolError>(by_tool.map(ToolStatistics::of).collect())
        };
        Ok(Self {
            uptime_seconds: uptime.as_secs(),
            tool_telemetry: over_the_last(uptime).await?,
            tool_telemetry_24h: over_the_last(Duration::from_hours(24)).await?,
            tool_telemetry_7d: over_the_last(Duration::from_hours(7 * 24)).await?,
        })
    }
}

impl ToolStatistics {
    /// Sums one tool's counts, which must be in order of latency.
    fn of(counts: &[CallCount]) -> Self {
        let calls_ok = counts.iter().map(|count| count.succeeded).sum();
        let calls_err = counts.iter().map(|count| count.failed).sum();
        let calls_total: i64 = calls_ok + calls_err;
        let percentile = |(name, percent): (_, i64)| {
            let mut so_far = 0;
            let reached = counts.iter().find(|count| {
                so_far += count.succeeded + count.failed;
                so_far * 100 >= calls_total * percent
            });
            Some((name, reached?.within_ms))
        };
        Self {
            tool: counts.first().map(|count| count.tool.clone()).unwrap_or_default(),
            calls_total,
            calls_ok,
            calls_err,
            success_rate: (calls_ok as f64 / calls_total.max(1) as f64 * 1e4).round() / 1e4,
            latency_ms: [("p50", 50), ("p95", 95), ("p99", 99)]
                .into_iter()
                .filter_map(percentile)
                .collect(),
        }
    }
}
