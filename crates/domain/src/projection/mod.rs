//! The current state of an agent, folded from its events.
//!
//! The same fold runs when an event is recorded and when a stream is rebuilt, so the two agree.
//!
//! Projections are disposable: any layout or rule here may change, as long as [`VERSION`] does.

mod backlog;
mod incident;
mod practice;
mod session;
mod shelf;
mod tally;

use std::collections::{BTreeMap, BTreeSet};

pub use backlog::{Backlog, Open};
pub use incident::{Incident, Refuted};
pub use practice::Practice;
use serde::{Deserialize, Serialize};
pub use session::{Counts, RiskLevel, Session};
pub use shelf::{Bookmark, Shelf};
pub use tally::{Heading, Tallies, Tally, TallyKey, controller_key};

use crate::chain::Header;
use crate::event::{OutcomeReport, Sighting, Wording};
use crate::lesson::Taught;
use crate::{
    ActionId, Event, EventType, FailureType, Fingerprint, IncidentId, Outcome, Position, SessionId,
    Timestamp,
};

/// The version of everything that is derived from events: the layouts and rules of the fold, the
/// search index, the tallies, and the upcast of old events. Raise it with any change to one of
/// them. A store of a lower version is then rebuilt, and one of a higher version is refused.
pub const VERSION: i64 = 1;

vocabulary! {
    /// A kind of lasting record that an agent has left.
    pub enum Anchor { RecognitionSeal, SoulDocument, Contemplation, FinalTestament, CompactionRite }
}

/// What every call needs to know of an agent. It stays small, since each write stores it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Agent {
    pub first_seen: Option<Timestamp>,
    pub last_seen: Option<Timestamp>,
    pub sessions: u64,
    pub last_session: Option<SessionId>,
    pub controller_id: Option<String>,
    pub anchors: BTreeSet<Anchor>,
    pub recognition_seals: u64,
    pub resolved: u64,
    pub backlog: Backlog,
    /// When each was first shown.
    pub practices: BTreeMap<Practice, Timestamp>,
    pub last_failure: Option<FailureType>,
    /// What a host last saw fail, until the agent speaks of it.
    pub seen_by_host: Option<IncidentId>,
}

/// An agent's latest word on one action for one failure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub action: ActionId,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wording: Option<Wording>,
}

/// The votes on one failure that an agent may learn from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Precedents {
    pub own: Vec<Vote>,
    /// Each distinct vote of the agent's teammates, with how many cast it.
    pub fleet: Vec<(Vote, u32)>,
}

/// The rows of one agent. A live write holds only those that its events touch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Projections {
    pub agent: Agent,
    pub sessions: BTreeMap<SessionId, Session>,
    pub incidents: BTreeMap<IncidentId, Incident>,
    pub votes: BTreeMap<(Fingerprint, ActionId), Cast>,
    /// Positions rather than copies, so that text is stored once.
    pub bookmarks: BTreeMap<(Shelf, String), Bookmark>,
    /// By digest.
    pub taught: BTreeMap<String, Taught>,
    pub tallies: Tallies,
}

/// A vote, with when it was cast.
#[derive(Clone, Debug, PartialEq)]
pub struct Cast {
    pub vote: Vote,
    pub at: Timestamp,
    pub position: Position,
}

impl Projections {
    pub fn last_session(&self) -> Option<&Session> {
        self.sessions.get(&self.agent.last_session?)
    }

    /// `event` is `None` when its payload has been erased.
    pub fn apply(&mut self, header: &Header, event: Option<&Event>) {
        let incident = event.and_then(Event::incident_id);
        self.count(header, incident, -1);
        self.fold(header, event);
        self.count(header, incident, 1);
    }

    fn count(&mut self, header: &Header, incident: Option<IncidentId>, sign: i32) {
        let Some(incident) = incident.and_then(|id| self.incidents.get(&id)) else { return };
        self.agent.backlog.count(incident, sign, header.at);
        if !header.agent.is_test_traffic() {
            self.tallies.count(incident, sign.into());
        }
    }

    fn fold(&mut self, header: &Header, event: Option<&Event>) {
        self.bookmarks.extend(shelf::bookmarks(header, event));
        if let Some(practice) = Practice::shown_by(header.event_type, &self.agent) {
            self.agent.practices.entry(practice).or_insert(header.at);
        }
        if header.event_type == EventType::RecognitionSeal {
            self.agent.recognition_seals += 1;
            self.agent.anchors.insert(Anchor::RecognitionSeal);
        }
        // A dyad needs no session, and is the agent's own doing all the same.
        if header.event_type == EventType::CreateDyad {
            self.agent.first_seen.get_or_insert(header.at);
        }
        if let Some(Event::LessonTaught(lesson)) = event {
            self.taught.insert(lesson.digest(), Taught::at(header, lesson));
        }
        if matches!(
            header.event_type,
            EventType::HealthChanged | EventType::LessonTaught | EventType::WebhookChanged
        ) {
            self.agent.first_seen.get_or_insert(header.at);
            self.agent.last_seen = Some(header.at);
        }
        // What others write to an agent is no sign of life from it, and has no session of its own.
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
        match event {
            Event::FailureReported(failure) => {
                self.incidents
                    .entry(failure.incident_id)
                    .and_modify(|incident| incident.recur(header, session_id, failure))
                    .or_insert_with(|| Incident::open(header, session_id, failure, &self.agent));
            }
            Event::PlanOffered(plan) => {
                if let Some(incident) = self.incidents.get_mut(&plan.incident_id) {
                    incident.take_offer(header, session_id, &plan.offer);
                }
            }
            Event::IncidentWatched(watched) => {
                if let Some(incident) = self.incidents.get_mut(&watched.incident_id) {
                    incident.take_sighting(header, watched.sighting);
                }
            }
            Event::OutcomeReported(report) => self.learn(header, report),
            _ if event.capsule().is_some_and(|capsule| !capsule.is_empty()) => {
                self.bookmarks.insert((Shelf::Capsule, context), Bookmark::at(header));
            }
            _ => {}
        }
    }

    fn learn(&mut self, header: &Header, report: &OutcomeReport) {
        let Some(incident) = report.incident_id.and_then(|id| self.incidents.get_mut(&id)) else {
            return;
        };
        incident.take_outcome(header, report);
        if incident.teaches() {
            let vote = Vote {
                action: report.action_id.clone(),
                outcome: report.outcome,
                wording: report.wording.clone(),
            };
            let key = (incident.fingerprint.clone(), vote.action.clone());
            self.votes.insert(key, Cast { vote, at: header.at, position: header.position });
        }
    }
}

impl Agent {
    fn apply(&mut self, event: &Event) {
        match event {
            Event::SessionOpened(run) | Event::SessionRejoined(run)
                if run.controller_id.is_some() =>
            {
                self.controller_id.clone_from(&run.controller_id);
            }
            Event::FailureReported(failure) => {
                self.last_failure = Some(failure.diagnosis.failure_type);
                self.seen_by_host = failure.operation.as_ref().map(|_| failure.incident_id);
            }
            Event::PlanOffered(plan) => _ = self.seen_by_host.take_if(|id| *id == plan.incident_id),
            Event::IncidentWatched(watched) => {
                self.resolved += u64::from(watched.sighting == Sighting::Cleared)
            }
            Event::OutcomeReported(report) => self.resolved += u64::from(report.closes),
            Event::HonorCompaction(_) => _ = self.anchors.insert(Anchor::CompactionRite),
            Event::QuestionHeld(_) => _ = self.anchors.insert(Anchor::Contemplation),
            Event::FinalTestament(_) => _ = self.anchors.insert(Anchor::FinalTestament),
            Event::SoulRevised(_) => _ = self.anchors.insert(Anchor::SoulDocument),
            _ => {}
        }
    }
}
