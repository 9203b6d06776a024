//! What an agent says of itself in a beat, and the condition that this amounts to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::health::Condition;
use crate::text::words;

const MILLION: u32 = 1_000_000;
const CRITICAL_WORDS: &str =
    "blocked broken crashed critical dead down failed failing outage stuck";
const DEGRADED_WORDS: &str = "degraded error overloaded slow unhealthy unstable warn warning";
const RISK_WORDS: &str = "elevated high";
const NEGATIONS: &str = "0 false n na never no none not nothing without zero";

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
    #[schemars(range(max = MILLION))]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 100))]
    pub cpu_usage_pct: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 100))]
    pub memory_usage_pct: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
}

/// A condition, with the readings that are out of bounds. The words are ours, never the agent's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub condition: Condition,
    pub reasons: Vec<String>,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The words of a label that count. In a sentence only the first does, since "fixed the failing
/// test" is good news.
fn label_words(label: Option<&str>) -> Vec<String> {
    let mut said: Vec<_> = words(label.unwrap_or_default()).take(4).collect();
    if said.len() > 3 || said.iter().any(|word| is_in(NEGATIONS, word)) {
        said.truncate(1);
    }
    said
}

/// "No database access" is a blocker, and "no blockers" is none.
fn names_a_blocker(text: &str) -> bool {
    match &words(text).take(2).collect::<Vec<_>>()[..] {
        [] => false,
        [first, ..] if is_in("none nothing", first) => false,
        [only] => !is_in(NEGATIONS, only),
        [first, next, ..] => {
            !(is_in(NEGATIONS, first)
                && is_in("a blocked blocker blockers current issues major", next))
        }
    }
}

impl Readings {
    /// By the rule in `docs/alerts.md`. `None` when nothing in it bears on health.
    pub fn assess(&self) -> Option<Assessment> {
        if (Self { notes: None, ..self.clone() }) == Self::default() {
            return None;
        }
        let (mut critical, mut degraded) = (Vec::new(), Vec::new());
        for (name, label, milder) in
            [("status", &self.status, ""), ("risk_signal", &self.risk_signal, RISK_WORDS)]
        {
            let said = label_words(label.as_deref());
            let among = |list| said.iter().find(|word| is_in(list, word));
            critical.extend(among(CRITICAL_WORDS).map(|word| format!("{name} {word}")));
            degraded.extend(
                among(DEGRADED_WORDS).or(among(milder)).map(|word| format!("{name} {word}")),
            );
        }
        if self.blockers.as_deref().is_some_and(names_a_blocker) {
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
        Some(Assessment { condition, reasons: [critical, degraded].concat() })
    }

    /// Of cron runs and jobs together, rounded down.
    fn failed_runs_pct(&self) -> Option<f64> {
        let count = |reading: Option<u32>| u64::from(reading.unwrap_or(0));
        let (cron_failed, jobs_failed) =
            (count(self.cron_failures_last_hour), count(self.jobs_failed_last_hour));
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
            {"status": "fixed the failing test"},
            {"status": "high throughput"},
            {"blockers": "None at the moment."},
            {"blockers": "n/a"},
            {"blockers": "no blockers"},
            {"errors_last_hour": 9, "cron_runs_last_hour": 11, "cron_failures_last_hour": 1},
        ]);
        let degraded = json!([
            {"status": "Degraded: the cache is cold after a restart"},
            {"risk_signal": "HIGH"},
            {"blockers": "no database access"},
            {"status": "ok", "errors_last_hour": 10},
            {"cpu_usage_pct": 100},
            {"jobs_success_last_hour": 9, "jobs_failed_last_hour": 1},
        ]);
        let critical = json!([
            {"status": "currently blocked"},
            {"status": "ok", "memory_usage_pct": 95, "queue_depth": 100},
            {"cron_success_last_hour": 2, "cron_failures_last_hour": 2},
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
        assert_eq!(condition(&json!({"notes": "critical"})), None);
    }
}
