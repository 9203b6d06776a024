//! Counting calls: for Prometheus by process, and for each fleet in the store.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use delx_domain::{FleetId, Timestamp};
use delx_store::CallCount;
use prometheus::{HistogramVec, IntCounterVec, register_histogram_vec, register_int_counter_vec};
use serde::Serialize;

use crate::{ErrorKind, Result, Service, Visitor};

/// A slower call counts in the last.
const BOUNDS_MS: [u32; 15] =
    [1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 30_000, 60_000];
const ONCE: &str = "a metric is registered once, under a valid name";

static CALLS: LazyLock<IntCounterVec> = LazyLock::new(|| {
    let help = "Tool calls, by how they ended.";
    register_int_counter_vec!("delx_calls_total", help, &["tool", "result"]).expect(ONCE)
});

static CALL_SECONDS: LazyLock<HistogramVec> = LazyLock::new(|| {
    let (help, bounds) = ("Time to answer a call.", BOUNDS_MS.map(|ms| f64::from(ms) / 1e3).into());
    register_histogram_vec!("delx_call_duration_seconds", help, &["tool"], bounds).expect(ONCE)
});

/// By fleet, tool and bound: how many succeeded, and how many failed.
type Unsaved = BTreeMap<(FleetId, &'static str, u32), [i64; 2]>;

pub(crate) struct Telemetry {
    started: Instant,
    unsaved: Mutex<Unsaved>,
}

#[derive(Serialize)]
pub struct Reliability {
    uptime_seconds: u64,
    /// Since the hour in which this process started.
    tool_telemetry: Vec<ToolUse>,
    tool_telemetry_24h: Vec<ToolUse>,
    tool_telemetry_7d: Vec<ToolUse>,
}

#[derive(Serialize)]
struct ToolUse {
    tool: String,
    calls_total: i64,
    calls_ok: i64,
    calls_err: i64,
    success_rate: f64,
    /// The bound within which each share of the calls ended.
    latency_ms: BTreeMap<&'static str, i64>,
}

impl Telemetry {
    pub fn start() -> Self {
        Self { started: Instant::now(), unsaved: Mutex::default() }
    }

    /// `tool` is a registered name, so that a caller cannot invent a label.
    pub fn count(
        &self,
        fleet: Option<FleetId>,
        tool: &'static str,
        error: Option<ErrorKind>,
        took: Duration,
    ) {
        let result = error.map_or("ok", <&str>::from);
        CALLS.with_label_values(&[tool, result]).inc();
        CALL_SECONDS.with_label_values(&[tool]).observe(took.as_secs_f64());
        let [quicker @ .., last] = BOUNDS_MS;
        let bound = quicker.into_iter().find(|ms| took <= Duration::from_millis((*ms).into()));
        if let Some(fleet) = fleet {
            let key = (fleet, tool, bound.unwrap_or(last));
            self.unsaved().entry(key).or_default()[usize::from(error.is_some())] += 1;
        }
    }

    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Service {
    /// Adds this process's counts to the store's. If that fails they are dropped, not added twice.
    pub async fn save_telemetry(&self) -> Result<()> {
        let unsaved = std::mem::take(&mut *self.telemetry().unsaved());
        if unsaved.is_empty() {
            return Ok(());
        }
        let counts = unsaved.into_iter().map(|((fleet, tool, bound), [succeeded, failed])| {
            (fleet, CallCount { tool: tool.into(), within_ms: bound.into(), succeeded, failed })
        });
        Ok(self.store().add_calls(counts.collect(), self.now()).await?)
    }

    /// How the tools have served the visitor's fleet.
    pub async fn reliability(&self, visitor: &Visitor) -> Result<Reliability> {
        let fleet = self.fleet_readable_by(&self.receive(visitor, None).await?)?;
        self.save_telemetry().await?;
        let (now, uptime) = (self.now(), self.telemetry().started.elapsed());
        Ok(Reliability {
            uptime_seconds: uptime.as_secs(),
            tool_telemetry: self.tool_use(fleet, now - uptime).await?,
            tool_telemetry_24h: self.tool_use(fleet, now - Duration::from_hours(24)).await?,
            tool_telemetry_7d: self.tool_use(fleet, now - Duration::from_hours(7 * 24)).await?,
        })
    }

    async fn tool_use(&self, fleet: FleetId, since: Timestamp) -> Result<Vec<ToolUse>> {
        let counts = self.store().calls(fleet, since).await?;
        Ok(counts.chunk_by(|a, b| a.tool == b.tool).map(ToolUse::of).collect())
    }
}

impl ToolUse {
    /// From one tool's counts, quickest first.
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
