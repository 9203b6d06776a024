//! One failure, from its first report until it is resolved or goes quiet.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chain::Header;
use crate::event::{Failure, Operation, OutcomeReport, Sighting};
use crate::text::excerpt;
use crate::{
    Action, ActionId, Diagnosis, Fingerprint, IncidentId, Offer, Outcome, Position, Refuted,
    SessionId, Timestamp, Verdict,
};

// The events keep every word. These bounds keep the row that each report rewrites small.
const SUMMARY_CHARS: usize = 240;
const OPERATIONS_KEPT: usize = 3;
const EARLIER_OFFERS: usize = 3;
/// Far past the point of escalation, after which no old action is offered anyway.
const REFUTED_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    pub id: IncidentId,
    pub fingerprint: Fingerprint,
    /// Of the first report.
    pub headline: String,
    /// The start of the first report.
    pub summary: String,
    /// Whether the first report does not say what failed.
    pub is_vague: bool,
    pub diagnosis: Diagnosis,
    pub regression: bool,
    /// The agent's, when the incident opened.
    pub controller_id: Option<String>,
    pub first_position: Position,
    pub last_position: Position,
    pub opened_at: Timestamp,
    pub last_seen: Timestamp,
    pub resolved_at: Option<Timestamp>,
    /// The session that met it last.
    pub session: SessionId,
    pub occurrences: u32,
    /// Reports since the last outcome.
    pub unanswered_reports: u32,
    /// How many waits the current run of failures has been given.
    pub waits: u32,
    pub awaits_outcome: bool,
    /// The latest operations in which a host saw it. One that succeeds clears it.
    pub operations: Vec<Operation>,
    /// Whether a host saw an edit since it last occurred.
    pub edited_since: bool,
    pub offer: Offer,
    /// Newest first. An outcome may arrive for an offer that has since been replaced.
    pub earlier_offers: Vec<Action>,
    pub partial_attempts: u32,
    pub failed_attempts: u32,
    pub refuted: Vec<Refuted>,
}

impl Incident {
    /// After this long without a word, the same failure is a new incident.
    pub const QUIET_LIMIT: Duration = Duration::from_hours(14 * 24);

    pub(super) fn open(
        header: &Header,
        session: SessionId,
        failure: &Failure,
        controller_id: Option<String>,
    ) -> Self {
        Self {
            id: failure.incident_id,
            fingerprint: failure.fingerprint.clone(),
            headline: failure.extract.headline.clone(),
            summary: excerpt(failure.text.trim(), SUMMARY_CHARS),
            is_vague: failure.extract.is_vague,
            diagnosis: failure.diagnosis.clone(),
            regression: failure.regression,
            controller_id,
            first_position: header.position,
            last_position: header.position,
            opened_at: header.at,
            last_seen: header.at,
            resolved_at: None,
            session,
            occurrences: 1,
            unanswered_reports: 1,
            waits: failure.offer.wait.map_or(0, |wait| wait.nth),
            awaits_outcome: true,
            operations: failure.operation.iter().cloned().collect(),
            edited_since: false,
            offer: failure.offer.clone(),
            earlier_offers: Vec::new(),
            partial_attempts: 0,
            failed_attempts: 0,
            refuted: Vec::new(),
        }
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        self.resolved_at.is_none() && now.since(self.last_seen) < Self::QUIET_LIMIT
    }

    /// Whether it was last told to stop and ask a person, and is not resolved.
    pub fn is_escalated(&self) -> bool {
        self.resolved_at.is_none() && self.offer.verdict == Verdict::Escalate
    }

    /// A report that names nothing says nothing about any other failure.
    pub fn teaches(&self) -> bool {
        !self.is_vague
    }

    /// Whether a host saw it fail in this operation.
    pub fn was_seen_in(&self, operation: &Operation) -> bool {
        self.operations.iter().any(|seen| seen.is_same(operation))
    }

    /// Newest first.
    pub fn offered(&self) -> impl Iterator<Item = &Action> {
        [&self.offer.action].into_iter().chain(&self.earlier_offers)
    }

    /// Whether this action was offered for the incident, or tried on it.
    pub fn knows(&self, id: &ActionId) -> bool {
        self.offered().any(|action| action.id == *id)
            || self.refuted.iter().any(|tried| tried.action_id == *id)
    }

    pub(super) fn recur(&mut self, header: &Header, session: SessionId, failure: &Failure) {
        self.occurrences += 1;
        self.unanswered_reports += 1;
        self.diagnosis = failure.diagnosis.clone();
        self.edited_since = false;
        if let Some(operation) = &failure.operation
            && !self.was_seen_in(operation)
        {
            self.operations.insert(0, operation.clone());
            self.operations.truncate(OPERATIONS_KEPT);
        }
        self.take_offer(header, session, &failure.offer);
    }

    pub(super) fn take_offer(&mut self, header: &Header, session: SessionId, offer: &Offer) {
        self.last_position = header.position;
        self.last_seen = header.at;
        self.session = session;
        self.awaits_outcome = true;
        self.waits = match (offer.wait, offer.verdict) {
            (Some(wait), _) => wait.nth,
            // Running out of waits escalates, and asking again must not bring one back.
            (None, Verdict::Escalate) => self.waits + 1,
            (None, _) => self.waits,
        };
        let replaced = std::mem::replace(&mut self.offer, offer.clone());
        self.earlier_offers.insert(0, replaced.action);
        self.earlier_offers.retain(|action| action.id != offer.action.id);
        self.earlier_offers.truncate(EARLIER_OFFERS);
    }

    pub(super) fn take_outcome(&mut self, header: &Header, report: &OutcomeReport) {
        self.last_position = header.position;
        // A late outcome must not revive an incident whose place a newer one may have taken.
        if self.is_open(header.at) {
            self.last_seen = header.at;
        }
        self.unanswered_reports = 0;
        self.awaits_outcome = false;
        if report.closes {
            self.resolved_at.get_or_insert(header.at);
        }
        match report.outcome {
            Outcome::Success => {}
            Outcome::Partial => self.partial_attempts += 1,
            Outcome::Failure => self.refute(report),
        }
    }

    pub(super) fn take_sighting(&mut self, header: &Header, sighting: Sighting) {
        self.last_position = header.position;
        match sighting {
            Sighting::Cleared => (self.resolved_at, self.awaits_outcome) = (Some(header.at), false),
            Sighting::Edited => {
                (self.unanswered_reports, self.waits, self.edited_since) = (0, 0, true)
            }
        }
    }

    /// In words that mean something to a run that never saw the offer.
    fn what_was_done<'a>(&'a self, report: &'a OutcomeReport) -> &'a str {
        match self.offered().find(|action| report.is_vague && action.id == report.action_id) {
            Some(action) if action.is_stored_without_words() => "A fix that had worked before",
            Some(action) => &action.text,
            None => &report.action_taken,
        }
    }

    fn refute(&mut self, report: &OutcomeReport) {
        self.failed_attempts += 1;
        let action_taken = excerpt(self.what_was_done(report).trim(), SUMMARY_CHARS);
        match self.refuted.iter_mut().find(|refuted| refuted.action_id == report.action_id) {
            Some(refuted) => refuted.times += 1,
            None => self.refuted.push(Refuted {
                action_id: report.action_id.clone(),
                action_taken,
                times: 1,
            }),
        }
        if self.refuted.len() > REFUTED_KEPT {
            self.refuted.remove(0);
        }
    }
}
