//! What an agent says of itself in a heartbeat, and the condition that this indicates.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::condition::Condition;
use super::status;

const MILLION: u32 = 1_000_000;
const RISK_WORDS: &str = "elevated high";

// The status and the measurements that a heartbeat may carry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Readings {
    /// Start with ok, degraded, blocked or critical.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub risk_signal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blockers: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MILLION))]
    pub errors_last_hour: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MILLION), extend("x-measured" = true))]
    pub latency_ms_p95: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MILLION))]
    pub queue_depth: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MILLION))]
    pub cron_runs_last_hour: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MILLION))]
    pub cron_success_last_hour: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MILLION))]
    pub cron_failures_last_hour: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MILLION))]
    pub jobs_success_last_hour: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MILLION))]
    pub jobs_failed_last_hour: Option<u32>,
    /// Over 100 on several cores.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 100_000), extend("x-measured" = true))]
    pub cpu_usage_pct: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 100), extend("x-measured" = true))]
    pub memory_usage_pct: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
}

/// A condition, with the readings that are out of bounds as its reasons. The reasons are the
/// server's own words, and never repeat the agent's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub condition: Condition,
    pub reasons: Vec<String>,
}

impl Readings {
    /// Judges the readings by the rule in `docs/alerts.md`. The result is `None` when no reading
    /// says anything about health.
    pub(crate) fn assess(&self) -> Option<Assessment> {
        let measured = Self { status: None, risk_signal: None, notes: None, ..self.clone() };
        let mut bears_on_health = measured != Self::default();
        let (mut critical, mut degraded) = (Vec::new(), Vec::new());
        for (name, text, extra_degraded_words) in
            [("status", &self.status, ""), ("risk_signal", &self.risk_signal, RISK_WORDS)]
        {
            match text.as_deref().and_then(|text| status::condition_in(text, extra_degraded_words))
            {
                Some((Condition::Critical, why)) => critical.push(format!("{name} {why}")),
                Some((Condition::Degraded, why)) => degraded.push(format!("{name} {why}")),
                Some((Condition::Healthy, _)) => {}
                None => continue,
            }
            bears_on_health = true;
        }
        if self.blockers.as_deref().is_some_and(status::names_a_blocker) {
            degraded.push("blockers reported".to_owned());
        }
        for (name, value, degraded_from, critical_from) in [
            ("errors_last_hour", self.errors_last_hour.map(f64::from), 10.0, 100.0),
            ("latency_ms_p95", self.latency_ms_p95.map(f64::from), 5_000.0, 60_000.0),
            ("queue_depth", self.queue_depth.map(f64::from), 100.0, 1_000.0),
            ("failed_runs_pct", self.failed_runs_pct(), 10.0, 50.0),
            ("cpu_usage_pct", self.cpu_usage_pct, 90.0, f64::INFINITY),
            ("memory_usage_pct", self.memory_usage_pct, 85.0, 95.0),
        ] {
            if let Some(value) = value.filter(|value| *value >= degraded_from) {
                let list = if value >= critical_from { &mut critical } else { &mut degraded };
                list.push(format!("{name} {value}"));
            }
        }
        let condition = match (&critical[..], &degraded[..]) {
            ([], []) => Condition::Healthy,
            ([], _) => Condition::Degraded,
            _ => Condition::Critical,
        };
        bears_on_health.then(|| Assessment { condition, reasons: [critical, degraded].concat() })
    }

    /// The percentage of cron runs and jobs together that failed, rounded down.
    fn failed_runs_pct(&self) -> Option<f64> {
        let count = |reading: Option<u32>| u64::from(reading.unwrap_or(0));
        let unsuccessful =
            || Some(self.cron_runs_last_hour?.saturating_sub(self.cron_success_last_hour?));
        let cron_failed = count(self.cron_failures_last_hour.or_else(unsuccessful));
        let jobs_failed = count(self.jobs_failed_last_hour);
        let cron =
            count(self.cron_runs_last_hour).max(count(self.cron_success_last_hour) + cron_failed);
        let all = cron + count(self.jobs_success_last_hour) + jobs_failed;
        (100 * (cron_failed + jobs_failed)).checked_div(all).map(|percent| percent as f64)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn condition(readings: &Value) -> Option<Condition> {
        Readings::deserialize(readings).unwrap().assess().map(|found| found.condition)
    }

    #[test]
    fn the_worst_reading_decides() {
        let healthy = json!([
            {"status": "all good, no errors"},
            {"status": "not blocked"},
            {"status": "Error-free"},
            {"status": "no issues, running fine"},
            {"status": "fixed the failing test"},
            {"status": "ok, though the mirror is slow"},
            {"status": "the worker is running through the dead letter queue"},
            {"blockers": "All clear"},
            {"blockers": "None at the moment."},
            {"blockers": "n/a"},
            {"blockers": "no blockers"},
            {"errors_last_hour": 9, "cron_runs_last_hour": 11, "cron_failures_last_hour": 1},
        ]);
        let degraded = json!([
            {"status": "Degraded: the cache is cold after a restart"},
            {"risk_signal": "HIGH"},
            {"status": "not ok"},
            {"status": "the export isn't working today"},
            {"blockers": "no database access"},
            {"status": "ok", "errors_last_hour": 10},
            {"cpu_usage_pct": 100},
            {"jobs_success_last_hour": 9, "jobs_failed_last_hour": 1},
        ]);
        let critical = json!([
            {"status": "currently blocked"},
            {"status": "no progress, stuck"},
            {"status": "The database is down and I am stuck"},
            {"status": "fixed the cache, but the API is still down"},
            {"status": "ok", "memory_usage_pct": 95, "queue_depth": 100},
            {"cron_success_last_hour": 2, "cron_failures_last_hour": 2},
            {"cron_runs_last_hour": 10, "cron_success_last_hour": 0},
        ]);
        for (expected, cases) in [
            (Condition::Healthy, healthy),
            (Condition::Degraded, degraded),
            (Condition::Critical, critical),
        ] {
            for readings in cases.as_array().unwrap() {
                assert_eq!(condition(readings), Some(expected), "{readings}");
            }
        }
        for unread in [json!({"notes": "critical"}), json!({"status": "high throughput"})] {
            assert_eq!(condition(&unread), None);
        }
    }
}
