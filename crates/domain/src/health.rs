//! How an agent is doing, from its open incidents and its heartbeats. `docs/fleet.md` has the rule.

use serde::{Deserialize, Serialize};

use crate::Timestamp;
use crate::projection::Agent;

vocabulary! {
    /// Most in need of attention first.
    pub enum Health { Critical, Silent, Degraded, Healthy }
}

vocabulary! {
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
}

impl Health {
    pub fn of(agent: &Agent, pulse: Option<&Pulse>, now: Timestamp) -> Self {
        let open = agent.backlog.at(now);
        let condition = pulse.map_or(Condition::Healthy, |pulse| pulse.condition);
        if open.escalated > 0 || condition == Condition::Critical {
            Self::Critical
        } else if pulse.and_then(|pulse| pulse.due_at).is_some_and(|due| due < now) {
            Self::Silent
        } else if open.incidents > 0 || condition == Condition::Degraded {
            Self::Degraded
        } else {
            Self::Healthy
        }
    }
}
