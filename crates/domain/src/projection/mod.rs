//! The current state of an agent, folded from its events.
//!
//! The same fold runs when an event is recorded and when a stream is rebuilt, so the two agree.

mod incident;
mod session;

use std::collections::{BTreeMap, BTreeSet};

pub use incident::{Incident, Refuted};
use serde::{Deserialize, Serialize};
pub use session::{Counts, RiskLevel, Session};

use crate::chain::Header;
use crate::event::{OutcomeReport, Run, Wording};
use crate::{ActionId, Event, Fingerprint, IncidentId, Outcome, Position, SessionId, Timestamp};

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
pub struct Lessons {
    pub own: Vec<Vote>,
    /// Each distinct vote of the agent's teammates, with how many cast it.
    pub fleet: Vec<(Vote, u32)>,
}

vocabulary! {
    /// A set of events that can be found without walking the stream.
    pub enum Shelf {
        /// The newest capsule of each context.
        Capsule,
    }
}

/// The rows of one agent. A live write holds only those that its events touch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Projections {
    pub agent: Agent,
    pub sessions: BTreeMap<SessionId, Session>,
    pub incidents: BTreeMap<IncidentId, Incident>,
    pub votes: BTreeMap<(Fingerprint, ActionId), (Vote, Timestamp)>,
    /// Positions rather than copies, so that text is stored once.
    pub bookmarks: BTreeMap<(Shelf, String), Position>,
}

impl Projections {
    pub fn apply(&mut self, header: &Header, event: &Event) {
        self.agent.first_seen.get_or_insert(header.at);
        self.agent.last_seen = Some(header.at);
        let Some(session_id) = header.session else { return };
        if let Event::SessionOpened(run) = event {
            self.agent.sessions += 1;
            self.sessions.insert(session_id, Session::open(session_id, header, run.clone()));
        }
        let Some(session) = self.sessions.get_mut(&session_id) else { return };
        self.agent.last_session = Some(session_id);
        let incident = event.incident_id().and_then(|id| self.incidents.get(&id));
        session.apply(header, event, incident.is_some_and(|known| known.session == session_id));

        match event {
            Event::SessionOpened(Run { controller_id: Some(controller), .. })
            | Event::SessionRejoined(Run { controller_id: Some(controller), .. }) => {
                self.agent.controller_id = Some(controller.clone());
            }
            Event::FailureReported(failure) => {
                self.incidents
                    .entry(failure.incident_id)
                    .and_modify(|incident| incident.recur(header, session_id, failure))
                    .or_insert_with(|| Incident::open(header, session_id, failure));
            }
            Event::PlanOffered(plan) => {
                if let Some(incident) = self.incidents.get_mut(&plan.incident_id) {
                    incident.take_offer(header, session_id, &plan.offer);
                }
            }
            Event::OutcomeReported(report) => self.learn(header, report),
            Event::CapsuleSealed(capsule) if !capsule.is_empty() => {
                let key = (Shelf::Capsule, session.context().to_owned());
                self.bookmarks.insert(key, header.position);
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
            self.votes
                .insert((incident.fingerprint.clone(), vote.action.clone()), (vote, header.at));
        }
    }
}
