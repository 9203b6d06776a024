//! How many incidents an agent has open, known without reading them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Incident;
use crate::Timestamp;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Open {
    pub incidents: i32,
    /// Of those, the ones that wait for a person.
    pub escalated: i32,
    /// Of those, the ones whose latest offer has no outcome yet.
    pub awaiting_outcome: i32,
}

/// Kept by the day on which they were last seen, since an incident also ends by going quiet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backlog(BTreeMap<i64, Open>);

fn lapses_at(day: i64) -> Timestamp {
    Timestamp::of_day(day + 1) + Incident::QUIET_LIMIT
}

impl Backlog {
    pub fn at(&self, now: Timestamp) -> Open {
        let live = self.0.iter().filter(|(day, _)| now < lapses_at(**day));
        live.fold(Open::default(), |sum, (_, open)| sum.plus(*open, 1))
    }

    /// When the last of the incidents that `counts` picks out will have gone quiet.
    pub fn until(&self, counts: fn(&Open) -> i32) -> Option<Timestamp> {
        self.0.iter().rfind(|(_, open)| counts(open) > 0).map(|(day, _)| lapses_at(*day))
    }

    /// Adds an incident, or with a `sign` of -1 takes it back.
    pub(super) fn count(&mut self, incident: &Incident, sign: i32, now: Timestamp) {
        if incident.resolved_at.is_none() {
            let one = Open {
                incidents: 1,
                escalated: incident.is_escalated().into(),
                awaiting_outcome: incident.awaits_outcome.into(),
            };
            let open = self.0.entry(incident.last_seen.day()).or_default();
            *open = open.plus(one, sign);
        }
        self.0.retain(|day, open| open.incidents > 0 && now < lapses_at(*day));
    }
}

impl Open {
    fn plus(self, other: Self, sign: i32) -> Self {
        Self {
            incidents: self.incidents + sign * other.incidents,
            escalated: self.escalated + sign * other.escalated,
            awaiting_outcome: self.awaiting_outcome + sign * other.awaiting_outcome,
        }
    }
}
