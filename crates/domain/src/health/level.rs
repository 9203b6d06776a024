//! The four levels of an agent's health.

use crate::heartbeat::Condition;

vocabulary! {
    // An agent's overall health, from its incidents and its heartbeats.
    /// Most in need of attention first.
    pub enum Health { Critical, Silent, Degraded, Healthy }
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
