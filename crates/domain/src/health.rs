//! How an agent is doing, from its open incidents and its heartbeats. `docs/fleet.md` has the rule.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Timestamp;
use crate::heartbeat::Rhythm;
use crate::projection::{Agent, Incident};

vocabulary! {
    /// Most in need of attention first.
    pub enum Health { Critical, Silent, Degraded, Healthy }
}

vocabulary! {
    // A pulse's row stores one by its place in this list.
    /// What an agent's heartbeats say of it.
    pub enum Condition { Healthy, Degraded, Critical }
}

/// Where an agent's heartbeats stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pulse {
    pub beat_at: Timestamp,
    /// With no beat by then, the agent is silent. `None` when it keeps no cadence.
    pub due_at: Option<Timestamp>,
    pub condition: Condition,
    #[serde(default)]
    pub rhythm: Rhythm,
}

impl From<Condition> for Health {
    fn from(condition: Condition) -> Self {
        match condition {
            Condition::Healthy => Self::Healthy,
            Condition::Degraded => Self::Degraded,
            Condition::Critical => Self::Critical,
        }
    }
}

/// From 0 to 100, by the rule in `docs/alerts.md`.
pub fn risk_score(agent: &Agent, pulse: Option<&Pulse>, now: Timestamp) -> u8 {
    // Those seen within a week are the ones that will not have gone quiet by then.
    let recent = agent.backlog.at(now + (Incident::QUIET_LIMIT - Duration::from_hours(7 * 24)));
    let of_beats = match pulse {
        Some(pulse) if pulse.silent_since(now).is_some() => 50,
        Some(pulse) => 25 * pulse.condition as i32,
        None => 0,
    };
    (15 * recent.incidents + 35 * recent.escalated + of_beats).clamp(0, 100) as u8
}

impl Health {
    pub fn of(agent: &Agent, pulse: Option<&Pulse>, now: Timestamp) -> Self {
        let open = agent.backlog.at(now);
        let condition = pulse.map_or(Condition::Healthy, |pulse| pulse.condition);
        if open.escalated > 0 || condition == Condition::Critical {
            Self::Critical
        } else if pulse.and_then(|pulse| pulse.silent_since(now)).is_some() {
            Self::Silent
        } else if open.incidents > 0 || condition == Condition::Degraded {
            Self::Degraded
        } else {
            Self::Healthy
        }
    }
}
