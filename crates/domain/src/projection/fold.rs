//! The fold, which applies one event to all the projections of its agent.

use std::collections::BTreeMap;

use super::agent::{Agent, Anchor};
use super::correction::StoredCorrection;
use super::event_index::{self, EventIndex, IndexEntry};
use super::incident::Incident;
use super::practice::RewardedPractice;
use super::session::Session;
use super::shared_terms::SharedTerms;
use super::tally::Tallies;
use super::vote::{OwnVote, SolvedFailure, Vote};
use crate::chain::Header;
use crate::event::{
    Attempt, Correction, IncidentObservation, IncidentStanding, OutcomeReport, PastAttempt,
};
use crate::lesson::StoredLesson;
use crate::similarity::FailureOutline;
use crate::{
    ActionId, Event, EventType, Fingerprint, IncidentId, Outcome, Position, SessionId, Timestamp,
};

/// The projections of one agent. During a call, it holds only the rows that the call's events
/// touch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Projections {
    pub agent: Agent,
    pub sessions: BTreeMap<SessionId, Session>,
    pub incidents: BTreeMap<IncidentId, Incident>,
    pub votes: BTreeMap<(Fingerprint, ActionId), OwnVote>,
    pub solved: BTreeMap<Fingerprint, SolvedFailure>,
    /// The entries of the event indexes, by index and name. An entry holds a position and not a
    /// copy of the event, so that text is stored once.
    pub index_entries: BTreeMap<(EventIndex, String), IndexEntry>,
    /// The agent's lessons, by their digests.
    pub lessons: BTreeMap<String, StoredLesson>,
    /// The operators' decisions, by failure and action. A ban that holds everywhere has no failure.
    pub corrections: BTreeMap<(Option<Fingerprint>, ActionId), StoredCorrection>,
    pub loops: Vec<NoticedLoop>,
    pub shared_terms: SharedTerms,
    pub tallies: Tallies,
}

/// When an agent was told of a loop, and whose agent it then was.
#[derive(Clone, Debug, PartialEq)]
pub struct NoticedLoop {
    pub position: Position,
    pub at: Timestamp,
    pub controller_id: Option<String>,
}

impl Projections {
    pub fn last_session(&self) -> Option<&Session> {
        self.sessions.get(&self.agent.last_session?)
    }

    /// Folds one event into the projections. `event` is `None` when its payload has been erased.
    pub fn apply(&mut self, header: &Header, event: Option<&Event>) {
        let incident = event.and_then(Event::incident_id);
        self.count(header, incident, -1);
        self.fold(header, event);
        self.count(header, incident, 1);
    }

    /// Adds an incident to the agent's and the fleet's counts, or removes it when `sign` is -1.
    fn count(&mut self, header: &Header, incident: Option<IncidentId>, sign: i32) {
        let Some(incident) = incident.and_then(|id| self.incidents.get(&id)) else { return };
        self.agent.open_incidents.count(incident, sign, header.at);
        if !header.agent.is_test_traffic() {
            self.tallies.count(incident, sign.into());
        }
    }

    fn fold(&mut self, header: &Header, event: Option<&Event>) {
        self.index_entries.extend(event_index::entries_for(header, event));
        if let Some(practice) = RewardedPractice::shown_by(header.event_type, self.agent.sessions) {
            self.agent.practices.entry(practice).or_insert(header.at);
        }
        self.agent.note_activity(header);
        if header.event_type == EventType::RecognitionSeal {
            self.agent.recognition_seals += 1;
            self.agent.anchors.insert(Anchor::RecognitionSeal);
        }
        // Creating a dyad needs no session, but is still the agent's own activity.
        if header.event_type == EventType::CreateDyad {
            self.agent.first_seen.get_or_insert(header.at);
        }
        event.inspect(|event| self.fold_outside_session(header, event));
        let is_activity = matches!(
            header.event_type,
            EventType::HealthChanged
                | EventType::LessonTaught
                | EventType::WebhookChanged
                | EventType::AttemptRecalled
        );
        if is_activity && !header.agent.is_of_operators() {
            self.agent.first_seen.get_or_insert(header.at);
            self.agent.last_seen = Some(header.at);
        }
        // An event that another agent caused is no activity of this agent, and belongs to none of
        // its sessions.
        let Some(session_id) = header.session.filter(|_| header.event_type != EventType::Mentioned)
        else {
            return;
        };
        self.agent.first_seen.get_or_insert(header.at);
        self.agent.last_seen = Some(header.at);
        if header.event_type == EventType::SessionOpened {
            self.agent.sessions += 1;
            self.sessions.insert(session_id, Session::open(session_id, header, event));
        }
        let Some(session) = self.sessions.get_mut(&session_id) else { return };
        self.agent.last_session = Some(session_id);
        let incident = event.and_then(Event::incident_id).and_then(|id| self.incidents.get(&id));
        session.apply(header, event, incident.is_some_and(|known| known.session == session_id));

        let Some(event) = event else { return };
        self.agent.apply(event);
        let context = session.context().to_owned();
        self.index_entries.extend(event_index::entries_in_context(header, event, &context));
        match event {
            Event::FailureReported(failure) => {
                self.incidents
                    .entry(failure.incident_id)
                    .and_modify(|incident| incident.apply_recurrence(header, session_id, failure))
                    .or_insert_with(|| {
                        Incident::open(
                            header,
                            session_id,
                            failure,
                            self.agent.controller_id.clone(),
                        )
                    });
            }
            Event::PlanOffered(plan) => {
                if let Some(incident) = self.incidents.get_mut(&plan.incident_id) {
                    incident.apply_offer(header, session_id, &plan.offer);
                    incident.was_reported = true;
                }
            }
            Event::IncidentWatched(watched) => self.apply_observation(header, &context, watched),
            Event::OutcomeReported(report) => self.apply_outcome_report(header, report),
            Event::LoopNoticed(_) if !header.agent.is_test_traffic() => {
                let controller_id = self.agent.controller_id.clone();
                self.loops.push(NoticedLoop {
                    position: header.position,
                    at: header.at,
                    controller_id,
                });
            }
            _ => {}
        }
    }

    /// Folds the events that need no session.
    fn fold_outside_session(&mut self, header: &Header, event: &Event) {
        let incident = event.incident_id().and_then(|id| self.incidents.get_mut(&id));
        match (event, incident) {
            (Event::LessonTaught(lesson), _) => {
                let stored = StoredLesson {
                    author: header.agent.clone(),
                    created_at: header.at,
                    position: header.position,
                    lesson: (**lesson).clone(),
                };
                self.shared_terms.add_lesson(&stored);
                self.lessons.insert(lesson.digest(), stored);
            }
            (Event::AttemptRecalled(past), _) => self.apply_past_attempt(header, past),
            (Event::ControllerNamed(_), _) => self.agent.apply(event),
            (Event::IncidentAnswered(answer), Some(incident)) => {
                incident.apply_answer(header, answer);
                self.agent.apply(event);
            }
            (Event::AnswerDelivered(_), Some(incident)) => {
                incident.apply_delivery(header);
                self.agent.apply(event);
            }
            (Event::OfferMissed(_), Some(incident)) => {
                incident.apply_missed_offer(header);
                if incident.answer.as_ref().is_some_and(|it| it.delivered_at.is_none()) {
                    self.agent.await_delivery(incident.id);
                }
            }
            (Event::StandingKept(standing), _) => self.apply_standing(header, standing),
            // An imported agent's stream could hold one too.
            (Event::FixCorrected(correction), _) if header.agent.is_of_operators() => {
                self.apply_correction(header, correction)
            }
            _ => {}
        }
    }

    fn apply_standing(&mut self, header: &Header, standing: &IncidentStanding) {
        let Some(incident) = self.incidents.get_mut(&standing.incident_id) else { return };
        if incident.resolved_at.is_none() && standing.resolved_at.is_some() {
            self.agent.resolved += 1;
            if let Some(session) = self.sessions.get_mut(&incident.session) {
                session.resolve(incident.id, true);
            }
        }
        incident.apply_standing(header, standing);
        if incident.answer.is_none() {
            self.agent.undelivered_answers.retain(|id| *id != incident.id);
        }
    }

    fn apply_correction(&mut self, header: &Header, correction: &Correction) {
        let (at, position) = (header.at, header.position);
        let failure = correction.failure.as_ref().map(|failure| failure.outline());
        let key = (failure.as_ref().map(|it| it.fingerprint.clone()), correction.action_id.clone());
        self.corrections.insert(key, StoredCorrection::new(header, correction));
        if let Some((outline, wording)) = failure.zip(correction.wording.as_ref()) {
            self.shared_terms.add_fix(&outline, [wording], at, position);
            self.solved
                .insert(outline.fingerprint.clone(), SolvedFailure { outline, at, position });
        }
    }

    fn apply_outcome_report(&mut self, header: &Header, report: &OutcomeReport) {
        let Some(incident) = report.incident_id.and_then(|id| self.incidents.get_mut(&id)) else {
            return;
        };
        incident.apply_outcome(header, report);
        if incident.counts_as_evidence() && !report.action_id.is_escalation() {
            let sources = [incident.first_position, header.position];
            let failure = incident.outline();
            self.cast(failure, Vote::reported(report), header.at, sources);
        }
    }

    fn apply_observation(&mut self, header: &Header, context: &str, seen: &IncidentObservation) {
        let Some(incident) = self.incidents.get_mut(&seen.incident_id) else { return };
        incident.apply_observation(header, seen);
        if let Some(attempt) = seen.attempt.as_ref().filter(|_| incident.counts_as_evidence()) {
            let (failure, outcome) = (incident.outline(), seen.sighting.outcome());
            let sources = [incident.first_position, header.position];
            self.index_attempt(header, context, &failure, attempt, outcome);
            self.cast(failure, Vote::watched(attempt, outcome), header.at, sources);
        }
    }

    fn apply_past_attempt(&mut self, header: &Header, past: &PastAttempt) {
        let failure = FailureOutline {
            fingerprint: past.fingerprint.clone(),
            headline: past.extract.headline.clone(),
            cause: past.cause,
            missing: past.extract.missing.clone(),
        };
        self.index_attempt(header, &past.context_id, &failure, &past.attempt, past.outcome);
        self.cast(
            failure,
            Vote::watched(&past.attempt, past.outcome),
            past.at,
            [header.position; 2],
        );
    }

    fn index_attempt(
        &mut self,
        header: &Header,
        context: &str,
        failure: &FailureOutline,
        attempt: &Attempt,
        outcome: Outcome,
    ) {
        let name = EventIndex::name_of_attempt(context, &failure.fingerprint, attempt, outcome);
        self.index_entries.insert((EventIndex::Attempt, name), IndexEntry::at(header));
    }

    /// Adds an outcome that came about at `at` to the agent's vote on that action. `sources` are the
    /// positions of the failure and of the outcome.
    fn cast(&mut self, failure: FailureOutline, vote: Vote, at: Timestamp, sources: [Position; 2]) {
        let (key, position) = ((failure.fingerprint.clone(), vote.action.clone()), sources[1]);
        let has_worked = vote.outcome == Outcome::Success;
        let own = OwnVote::after(self.votes.remove(&key), vote, at, sources, &failure.headline);
        if has_worked && own.vote.describes_a_fix() && own.vote.is_general() {
            self.shared_terms.add_fix(&failure, own.vote.words(), own.at, position);
            let solved = SolvedFailure { outline: failure, at: own.at, position };
            self.solved.insert(key.0.clone(), solved);
        }
        self.votes.insert(key, own);
    }
}
