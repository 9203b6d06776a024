//! A fleet's running totals, so that its overview reads no incident.
//!
//! The totals are a sum over incidents as they now stand. A change to one takes the old state out
//! and puts the new one in, which is also how an erasure undoes what it had counted.

use std::collections::BTreeMap;

use super::Incident;
use crate::{Cause, Fingerprint};

/// The period, and for some totals the failure, by which incidents are summed. Each incident is
/// counted once under each variant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TallyBucket {
    Opened { hour: i64 },
    LastSeen { day: i64, failure: Fingerprint },
}

/// Identifies one running total of a fleet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TallyKey {
    /// The result of [`controller_key`]. It is empty for the total of the whole fleet, which
    /// includes the incidents of every controller.
    pub controller: String,
    pub bucket: TallyBucket,
    pub cause: Cause,
}

/// The sums over the incidents that have one key.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub incidents: i64,
    pub resolved: i64,
    /// The time from opening to resolution, summed over the resolved incidents.
    pub recovery_ms: i64,
    /// This field and those below it are counted only under [`TallyBucket::LastSeen`].
    pub occurrences: i64,
    pub escalated: i64,
    pub regressions: i64,
}

/// Changes that are yet to be added to the stored totals.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tallies(BTreeMap<TallyKey, Tally>);

/// The form in which a controller's label is compared. Case is ignored, as in an agent's id.
pub fn controller_key(label: &str) -> String {
    label.trim().to_lowercase()
}

impl Tally {
    pub fn add(&mut self, other: &Self, sign: i64) {
        self.incidents += sign * other.incidents;
        self.resolved += sign * other.resolved;
        self.recovery_ms += sign * other.recovery_ms;
        self.occurrences += sign * other.occurrences;
        self.escalated += sign * other.escalated;
        self.regressions += sign * other.regressions;
    }
}

impl From<[i64; 6]> for Tally {
    fn from(counters: [i64; 6]) -> Self {
        let [incidents, resolved, recovery_ms, occurrences, escalated, regressions] = counters;
        Self { incidents, resolved, recovery_ms, occurrences, escalated, regressions }
    }
}

impl From<Tally> for [i64; 6] {
    fn from(tally: Tally) -> Self {
        let Tally { incidents, resolved, recovery_ms, occurrences, escalated, regressions } = tally;
        [incidents, resolved, recovery_ms, occurrences, escalated, regressions]
    }
}

impl Tallies {
    pub fn add(&mut self, key: TallyKey, tally: &Tally, sign: i64) {
        self.0.entry(key).or_default().add(tally, sign);
    }

    /// Adds an incident to the totals, or removes it when `sign` is -1.
    pub fn count(&mut self, incident: &Incident, sign: i64) {
        let recovery = incident.resolved_at.map(|at| at.millis() - incident.opened_at.millis());
        let opened = Tally {
            incidents: 1,
            resolved: recovery.is_some().into(),
            recovery_ms: recovery.unwrap_or(0).max(0),
            ..Tally::default()
        };
        let seen = Tally {
            occurrences: incident.occurrences.into(),
            escalated: incident.is_escalated().into(),
            regressions: incident.regression.into(),
            ..opened
        };
        let cause = incident.diagnosis.cause;
        let own = incident.controller_id.as_deref().map(controller_key);
        for controller in own.into_iter().filter(|key| !key.is_empty()).chain([String::new()]) {
            let key = |bucket| TallyKey { controller: controller.clone(), bucket, cause };
            let (day, failure) = (incident.last_seen.day(), incident.fingerprint.clone());
            self.add(key(TallyBucket::Opened { hour: incident.opened_at.hour() }), &opened, sign);
            self.add(key(TallyBucket::LastSeen { day, failure }), &seen, sign);
        }
    }

    /// The changes in key order, without those that cancelled out.
    pub fn into_changes(self) -> impl Iterator<Item = (TallyKey, Tally)> {
        self.0.into_iter().filter(|(_, tally)| *tally != Tally::default())
    }
}
