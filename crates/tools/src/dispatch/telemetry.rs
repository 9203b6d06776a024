//! Counting calls: for Prometheus by process, and for each fleet in the store.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use delx_domain::{FleetId, Timestamp};
use delx_store::{CallCount, Store};
use prometheus::{HistogramVec, IntCounterVec, register_histogram_vec, register_int_counter_vec};

use crate::{ErrorKind, Result};

/// The upper bounds of the latency buckets. A slower call counts in the last bucket.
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

/// How many calls succeeded and how many failed, by fleet, tool and latency bucket.
type UnsavedCounts = BTreeMap<(FleetId, &'static str, u32), [i64; 2]>;

/// This process's counts of calls, until they are added to the store's.
pub(crate) struct Telemetry {
    started: Instant,
    unsaved: Mutex<UnsavedCounts>,
}

impl Telemetry {
    pub fn start() -> Self {
        Self { started: Instant::now(), unsaved: Mutex::default() }
    }

    /// Counts one call. `tool` is a registered name, so that a caller cannot invent a label.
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

    pub fn uptime(&self) -> Duration {
        self.started.elapsed()
    }

    /// Adds the unsaved counts to the store's. If that fails they are dropped, not added twice.
    pub async fn save(&self, store: &Store, now: Timestamp) -> Result<()> {
        let unsaved = std::mem::take(&mut *self.unsaved());
        if unsaved.is_empty() {
            return Ok(());
        }
        let counts = unsaved.into_iter().map(|((fleet, tool, bound), [succeeded, failed])| {
            (fleet, CallCount { tool: tool.into(), within_ms: bound.into(), succeeded, failed })
        });
        Ok(store.add_calls(counts.collect(), now).await?)
    }

    fn unsaved(&self) -> MutexGuard<'_, UnsavedCounts> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
