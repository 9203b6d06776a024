//! One failure, from its first report until it is resolved or goes quiet.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::answer::StoredAnswer;
use crate::chain::Header;
use crate::event::{
    Answer, AnswerKind, Failure, HostObservation, IncidentObservation, IncidentStanding, Operation,
    OutcomeReport,
};
use crate::similarity::FailureOutline;
use crate::text::{WordList, excerpt};
use crate::{
    Action, ActionId, ActionSource, Diagnosis, Fingerprint, IncidentId, Offer, Outcome, Position,
    Refuted, SessionId, Timestamp, TraceId, Verdict,
};

// Each report rewrites the incident's row, so these limits keep it small. The events keep the full
// text.
const SUMMARY_CHARS: usize = 240;
/// The room for the words of the first report, and for those of all reports together.
const FIRST_WORDS_BYTES: usize = 500;
const ALL_WORDS_BYTES: usize = 1_000;
const MAX_OPERATIONS: usize = 3;
const MAX_PARTIAL_ACTIONS: usize = 5;
const MAX_EARLIER_OFFERS: usize = 3;
/// An incident escalates long before this many actions are reported as failed, and after that no
/// earlier action is offered anyway.
const MAX_REFUTED: usize = 20;

/// The current state of one failure: its diagnosis, how often it recurred, and what was offered and
/// tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    pub id: IncidentId,
    pub fingerprint: Fingerprint,
    /// The headline of the first report.
    pub headline: String,
    /// The start of the first report.
    pub summary: String,
    /// Whether the first report does not say what failed.
    pub is_vague: bool,
    /// The program or module that the first report says is missing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    missing: Option<String>,
    pub diagnosis: Diagnosis,
    pub regression: bool,
    /// The agent's controller at the time when the incident opened.
    pub controller_id: Option<String>,
    pub first_position: Position,
    pub last_position: Position,
    pub opened_at: Timestamp,
    pub last_seen: Timestamp,
    pub resolved_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dismissed_at: Option<Timestamp>,
    /// The session that saw the incident last.
    pub session: SessionId,
    pub occurrences: u32,
    /// Reports since the last outcome. Of those from a host, only a run of repeats counts.
    pub unanswered_reports: u32,
    /// How many waits the current run of failures has been given.
    pub waits: u32,
    pub awaits_outcome: bool,
    /// Whether the agent itself has spoken of the incident. Otherwise only hooks saw it, and it was
    /// offered nothing.
    pub was_reported: bool,
    /// The latest operations that a host saw fail in this way. The incident is resolved when one of
    /// them succeeds.
    pub operations: Vec<Operation>,
    pub offer: Offer,
    /// The actions offered before `offer`, newest first. An outcome may still arrive for one of
    /// them.
    pub earlier_offers: Vec<Action>,
    pub partial_attempts: u32,
    /// What the latest of those attempts were.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub partial_actions: Vec<String>,
    /// The attempts that the agent reported as failed. Watched ones are only in `refuted`.
    pub failed_attempts: u32,
    pub refuted: Vec<Refuted>,
    /// How it went, when the agent last tried a fix that was known from an earlier incident.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reused_fix: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Box<StoredAnswer>>,
    /// The latest trace in which it was seen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trace_id: Option<TraceId>,
    /// The words of its reports and their operations.
    pub words: WordList,
}

impl Incident {
    /// An incident ends when it is not seen for this long, unless it waits for a person. The same
    /// failure then opens a new one.
    pub const QUIET_TIMEOUT: Duration = Duration::from_hours(14 * 24);

    pub(super) fn open(
        header: &Header,
        session: SessionId,
        failure: &Failure,
        controller_id: Option<String>,
    ) -> Self {
        let mut opened = Self {
            id: failure.incident_id,
            fingerprint: failure.fingerprint.clone(),
            headline: failure.extract.headline.clone(),
            summary: excerpt(failure.text.trim(), SUMMARY_CHARS),
            is_vague: failure.extract.is_vague,
            missing: failure.extract.missing.clone(),
            diagnosis: failure.diagnosis.clone(),
            regression: failure.regression,
            controller_id,
            first_position: header.position,
            last_position: header.position,
            opened_at: header.at,
            last_seen: header.at,
            resolved_at: None,
            dismissed_at: None,
            session,
            occurrences: 1,
            unanswered_reports: 1,
            waits: failure.offer.wait.map_or(0, |wait| wait.nth),
            awaits_outcome: true,
            was_reported: failure.operation.is_none(),
            operations: failure.operation.iter().cloned().collect(),
            offer: failure.offer.clone(),
            earlier_offers: Vec::new(),
            partial_attempts: 0,
            partial_actions: Vec::new(),
            failed_attempts: 0,
            refuted: Vec::new(),
            reused_fix: None,
            answer: None,
            trace_id: failure.trace_id,
            words: WordList::default(),
        };
        opened.add_words(failure, FIRST_WORDS_BYTES);
        opened.words.add(&failure.text, FIRST_WORDS_BYTES);
        opened
    }

    fn add_words(&mut self, failure: &Failure, max_bytes: usize) {
        let operation = failure.any_operation().map_or("", Operation::target);
        // A long command must leave room for the error.
        self.words.add(&failure.extract.headline, max_bytes);
        self.words.add(operation, max_bytes * 2 / 3);
        self.words.add(failure.statement(), max_bytes);
    }

    /// Whether the incident was resolved or dismissed.
    pub fn is_closed(&self) -> bool {
        self.resolved_at.is_some() || self.dismissed_at.is_some()
    }

    /// The time from which the incident's quiet is counted. One that has told its agent to wait for a
    /// person never goes quiet, however long the person takes.
    pub fn quiet_since(&self) -> Timestamp {
        if self.is_escalated() && self.was_reported { Timestamp::NEVER } else { self.last_seen }
    }

    pub fn is_open(&self, now: Timestamp) -> bool {
        !self.is_closed() && now.since(self.quiet_since()) < Self::QUIET_TIMEOUT
    }

    /// Whether the incident is not closed, and its latest offer was to stop and ask a person.
    pub fn is_escalated(&self) -> bool {
        !self.is_closed() && self.offer.verdict == Verdict::Escalate
    }

    /// The operator's answer, while it is the thing to do.
    pub fn current_answer(&self) -> Option<&StoredAnswer> {
        self.answer.as_deref().filter(|answer| answer.is_current)
    }

    /// Whether the incident's outcomes count as evidence for other incidents. They do not if its
    /// report does not say what failed.
    pub fn counts_as_evidence(&self) -> bool {
        !self.is_vague
    }

    pub fn outline(&self) -> FailureOutline {
        FailureOutline {
            fingerprint: self.fingerprint.clone(),
            headline: self.headline.clone(),
            cause: self.diagnosis.cause,
            missing: self.missing.clone(),
        }
    }

    /// Cuts the counts of reports and waits down to the `earlier` repeats that a host has seen.
    /// What another session or subagent met, or what came before a change, is no repeat.
    pub fn count_only(&mut self, earlier: u32) {
        self.unanswered_reports = self.unanswered_reports.min(earlier);
        self.waits = self.waits.min(earlier);
    }

    /// The actions that were offered for the incident, newest first.
    pub fn offered(&self) -> impl Iterator<Item = &Action> {
        [&self.offer.action].into_iter().chain(&self.earlier_offers)
    }

    /// Whether this action was offered for the incident, or tried on it.
    pub fn was_offered_or_tried(&self, id: &ActionId) -> bool {
        self.offered().any(|action| action.id == *id)
            || self.refuted.iter().any(|tried| tried.action_id == *id)
    }

    pub(super) fn apply_recurrence(
        &mut self,
        header: &Header,
        session: SessionId,
        failure: &Failure,
    ) {
        self.occurrences += 1;
        self.add_words(failure, ALL_WORDS_BYTES);
        self.was_reported |= failure.operation.is_none();
        self.diagnosis = failure.diagnosis.clone();
        self.trace_id = failure.trace_id.or(self.trace_id);
        if let Some(operation) = &failure.operation
            && !self.operations.iter().any(|seen| seen.is_same(operation))
        {
            self.operations.insert(0, operation.clone());
            self.operations.truncate(MAX_OPERATIONS);
        }
        if let Some(repeats) = failure.repeats {
            self.count_only(repeats.saturating_sub(1));
        }
        self.apply_offer(header, session, &failure.offer);
        self.unanswered_reports += 1;
    }

    /// An operator's answer is then still to be given. Any other offer awaits no outcome, and asking
    /// for it again is no repeat.
    pub(super) fn apply_missed_offer(&mut self, header: &Header) {
        self.last_position = header.position;
        match self.answer.as_mut().filter(|it| it.is_current || it.kind == AnswerKind::Dismissed) {
            Some(answer) => answer.delivered_at = None,
            None => {
                self.awaits_outcome = false;
                self.unanswered_reports = self.unanswered_reports.saturating_sub(1);
                self.waits = self.waits.saturating_sub(self.offer.wait.is_some().into());
            }
        }
    }

    pub(super) fn apply_offer(&mut self, header: &Header, session: SessionId, offer: &Offer) {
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
        let mut offer = offer.clone();
        if let Some(answer) = self.answer.as_mut().filter(|answer| answer.is_current) {
            answer.is_current = answer.action_id() == offer.action.id;
            // The event leaves out the operator's words, which the incident has.
            if answer.is_current {
                offer.action = answer.action(self.diagnosis.retry);
            }
        }
        let replaced = std::mem::replace(&mut self.offer, offer);
        self.earlier_offers.insert(0, replaced.action);
        self.earlier_offers.retain(|action| action.id != self.offer.action.id);
        self.earlier_offers.truncate(MAX_EARLIER_OFFERS);
    }

    pub(super) fn apply_answer(&mut self, header: &Header, answer: &Answer) {
        let stored = StoredAnswer::new(answer, header.at);
        let action = stored.action(self.diagnosis.retry);
        (self.answer, self.last_position) = (Some(stored.into()), header.position);
        if answer.kind == AnswerKind::Dismissed {
            (self.dismissed_at, self.awaits_outcome) = (Some(header.at), false);
        } else {
            self.count_only(0);
            self.apply_offer(
                header,
                self.session,
                &Offer { verdict: Verdict::Act, action, wait: None },
            );
        }
    }

    pub(super) fn apply_delivery(&mut self, header: &Header) {
        self.last_position = header.position;
        if let Some(answer) = &mut self.answer {
            answer.delivered_at.get_or_insert(header.at);
        }
    }

    pub(super) fn apply_standing(&mut self, header: &Header, standing: &IncidentStanding) {
        self.last_position = header.position;
        (self.resolved_at, self.dismissed_at) = (standing.resolved_at, standing.dismissed_at);
        if standing.withdrawn_answer_was_delivered.is_some() {
            self.withdraw_answers();
        }
        if standing.withdrawn_answer_was_delivered != Some(false) && self.is_escalated() {
            (self.offer.verdict, self.awaits_outcome) = (Verdict::Act, false);
        }
        self.awaits_outcome &= !self.is_closed();
    }

    /// Goes back to the offer that came before an operator's. An earlier answer was overruled, and goes too.
    fn withdraw_answers(&mut self) {
        self.answer = None;
        self.earlier_offers.retain(|action| action.source != ActionSource::Operator);
        if self.offer.action.source == ActionSource::Operator && !self.earlier_offers.is_empty() {
            let action = self.earlier_offers.remove(0);
            let verdict = if action.id.is_escalation() { Verdict::Escalate } else { Verdict::Act };
            self.offer = Offer { verdict, action, wait: None };
        }
    }

    /// The event that keeps the incident as it now stands, with or without its answer.
    pub fn standing(&self, withdraws_answer: bool) -> IncidentStanding {
        let withdrawn = self.answer.as_ref().filter(|_| withdraws_answer);
        IncidentStanding {
            incident_id: self.id,
            resolved_at: self.resolved_at,
            dismissed_at: self.dismissed_at,
            withdrawn_answer_was_delivered: withdrawn.map(|answer| answer.delivered_at.is_some()),
        }
    }

    /// Notes the outcome of an action, if that was offered as a fix from an earlier incident.
    fn note_reuse(&mut self, id: &ActionId, outcome: Outcome) {
        use ActionSource::{Fleet, Operator, OwnHistory};
        let is_answer = self.answer.as_ref().is_some_and(|answer| answer.action_id() == *id);
        let is_known =
            |it: &Action| it.id == *id && matches!(it.source, OwnHistory | Fleet | Operator);
        if !is_answer && self.offered().any(is_known) {
            self.reused_fix = Some(outcome);
        }
    }

    pub(super) fn apply_outcome(&mut self, header: &Header, report: &OutcomeReport) {
        self.last_position = header.position;
        // A late outcome must not revive an incident whose place a newer one may have taken.
        if self.is_open(header.at) {
            self.last_seen = header.at;
        }
        self.unanswered_reports = 0;
        (self.awaits_outcome, self.was_reported) = (false, true);
        if report.closes {
            self.resolved_at.get_or_insert(header.at);
        }
        self.note_reuse(&report.action_id, report.outcome);
        match report.outcome {
            Outcome::Success => {}
            Outcome::Partial => {
                self.partial_attempts += 1;
                let action = excerpt(self.what_was_done(report).trim(), SUMMARY_CHARS);
                self.partial_actions.retain(|listed| *listed != action);
                self.partial_actions.push(action);
                if self.partial_actions.len() > MAX_PARTIAL_ACTIONS {
                    self.partial_actions.remove(0);
                }
            }
            Outcome::Failure => {
                self.failed_attempts += 1;
                if let Some(answer) = &mut self.answer {
                    answer.is_current &=
                        answer.delivered_at.is_none() && answer.action_id() != report.action_id;
                }
                let action_taken = self.what_was_done(report).to_owned();
                self.refute(&report.action_id, &action_taken, false)
            }
        }
    }

    pub(super) fn apply_observation(&mut self, header: &Header, seen: &IncidentObservation) {
        self.last_position = header.position;
        if let Some(attempt) = &seen.attempt {
            self.note_reuse(&attempt.action_id, seen.sighting.outcome());
        }
        match (seen.sighting, &seen.attempt) {
            (HostObservation::Cleared, _) => {
                (self.resolved_at, self.awaits_outcome) = (Some(header.at), false)
            }
            (HostObservation::Edited, _) => self.count_only(0),
            (HostObservation::Persisted, Some(attempt)) => {
                self.refute(&attempt.action_id, &attempt.wording.text, true)
            }
            (HostObservation::Persisted, None) | (HostObservation::Overcome, _) => {}
        }
    }

    /// Describes the action that was tried, in words that make sense to a run that never saw the
    /// offer.
    fn what_was_done<'a>(&'a self, report: &'a OutcomeReport) -> &'a str {
        match self.offered().find(|action| report.is_vague && action.id == report.action_id) {
            Some(_) if let Some(text) = self.answer_to(&report.action_id) => text,
            Some(action) if action.is_stored_without_words() => Refuted::UNQUOTED_FIX,
            Some(action) => &action.text,
            None => &report.action_taken,
        }
    }

    /// The words of the operator's answer, if it is this action.
    pub fn answer_to(&self, action: &ActionId) -> Option<&str> {
        self.answer.as_ref().filter(|answer| answer.action_id() == *action)?.text.as_deref()
    }

    fn refute(&mut self, action: &ActionId, action_taken: &str, watched: bool) {
        match self.refuted.iter_mut().find(|refuted| refuted.action_id == *action) {
            Some(refuted) => {
                refuted.times += 1;
                refuted.watched &= watched;
            }
            None => self.refuted.push(Refuted {
                action_id: action.clone(),
                action_taken: excerpt(action_taken.trim(), SUMMARY_CHARS),
                times: 1,
                watched,
            }),
        }
        if self.refuted.len() > MAX_REFUTED {
            // What the agent said outlasts what was only seen.
            self.refuted.remove(self.refuted.iter().position(|it| it.watched).unwrap_or(0));
        }
    }
}
