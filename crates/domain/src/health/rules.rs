//! The rules that turn an agent's open incidents and heartbeats into its health and its risk score.

use std::time::Duration;

use super::heartbeat_state::HeartbeatState;
use super::level::Health;
use crate::Timestamp;
use crate::heartbeat::Condition;
use crate::projection::{Agent, Incident};

/// How much an agent is at risk, from 0 to 100, by the rule in `docs/alerts.md`.
pub fn risk_score(agent: &Agent, heartbeats: Option<&HeartbeatState>, now: Timestamp) -> u8 {
    // Only incidents seen in the last week count. They are the ones that will still be open at this
    // later time.
    let recent =
        agent.open_incidents.at(now + (Incident::QUIET_TIMEOUT - Duration::from_hours(7 * 24)));
    let of_beats = match heartbeats {
        Some(heartbeats) if heartbeats.silent_since(now).is_some() => 50,
        Some(heartbeats) => 25 * heartbeats.condition as i32,
        None => 0,
    };
    (15 * recent.incidents + 35 * recent.escalated + of_beats).clamp(0, 100) as u8
}

impl Health {
    pub fn of(agent: &Agent, heartbeats: Option<&HeartbeatState>, now: Timestamp) -> Self {
        let open = agent.open_incidents.at(now);
        let condition = heartbeats.map_or(Condition::Healthy, |heartbeats| heartbeats.condition);
        if open.escalated > 0 || condition == Condition::Critical {
            Self::Critical
        } else if heartbeats.and_then(|heartbeats| heartbeats.silent_since(now)).is_some() {
            Self::Silent
        } else if open.incidents > 0 || condition == Condition::Degraded {
            Self::Degraded
        } else {
            Self::Healthy
        }
    }
}
