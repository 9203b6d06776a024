//! The summary of an agent that every call reads.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::open_incidents::OpenIncidents;
use super::practice::RewardedPractice;
use crate::chain::Header;
use crate::event::HostObservation;
use crate::{Event, EventType, FailureType, IncidentId, SessionId, Timestamp};

/// An older answer is still the pending action of its incident.
const MAX_UNDELIVERED_ANSWERS: usize = 20;

vocabulary! {
    /// A kind of lasting record that an agent has left.
    pub enum Anchor { RecognitionSeal, SoulDocument, Contemplation, FinalTestament, CompactionRite }
}

vocabulary! {
    /// Something of which an agent's summary keeps the latest time.
    pub enum Activity { Registered, OpenedSession, Reflected, HandedOver, Related, ReportedOutcome }
}

/// What every call needs to know of an agent. It stays small, since each write stores it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Agent {
    pub first_seen: Option<Timestamp>,
    pub last_seen: Option<Timestamp>,
    pub sessions: u64,
    pub last_session: Option<SessionId>,
    pub controller_id: Option<String>,
    /// The latest name that it gave itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub anchors: BTreeSet<Anchor>,
    pub recognition_seals: u64,
    pub resolved: u64,
    pub open_incidents: OpenIncidents,
    /// When the agent first showed each practice.
    pub practices: BTreeMap<RewardedPractice, Timestamp>,
    pub last_did: BTreeMap<Activity, Timestamp>,
    /// When the session before the latest was opened.
    pub earlier_session_at: Option<Timestamp>,
    pub last_failure: Option<FailureType>,
    /// The incident that a host last saw fail, until the agent itself reports a failure or asks
    /// about it.
    pub seen_by_host: Option<IncidentId>,
    /// The incidents whose answer the agent has not been given, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undelivered_answers: Vec<IncidentId>,
}

impl Agent {
    pub(super) fn await_delivery(&mut self, answered: IncidentId) {
        let waiting = &mut self.undelivered_answers;
        waiting.retain(|id| *id != answered);
        waiting.push(answered);
        waiting.drain(..waiting.len().saturating_sub(MAX_UNDELIVERED_ANSWERS));
    }

    /// Notes what the type of an event shows, which holds even once the event is erased.
    pub(super) fn note_activity(&mut self, header: &Header) {
        let activity = match header.event_type {
            EventType::AgentRegistered => Activity::Registered,
            EventType::Reflected => Activity::Reflected,
            EventType::TransferWitness => Activity::HandedOver,
            EventType::CreateDyad | EventType::PeerWitness => Activity::Related,
            EventType::OutcomeReported => Activity::ReportedOutcome,
            EventType::SessionOpened => Activity::OpenedSession,
            _ => return,
        };
        let before = self.last_did.insert(activity, header.at);
        if activity == Activity::OpenedSession {
            self.earlier_session_at = before;
        }
    }

    pub(super) fn apply(&mut self, event: &Event) {
        match event {
            Event::SessionOpened(run) | Event::SessionRejoined(run) => {
                self.controller_id = run.controller_id.clone().or(self.controller_id.take());
                self.name = run.agent_name.clone().or(self.name.take());
            }
            Event::ControllerNamed(named) => self.controller_id = Some(named.controller_id.clone()),
            Event::IncidentAnswered(answer) => self.await_delivery(answer.incident_id),
            Event::AnswerDelivered(delivery) => {
                self.undelivered_answers.retain(|id| *id != delivery.incident_id)
            }
            Event::FailureReported(failure) => {
                self.last_failure = Some(failure.diagnosis.failure_type);
                self.seen_by_host = failure.operation.as_ref().map(|_| failure.incident_id);
            }
            Event::PlanOffered(plan) => _ = self.seen_by_host.take_if(|id| *id == plan.incident_id),
            Event::IncidentWatched(watched) => {
                self.resolved += u64::from(watched.sighting == HostObservation::Cleared)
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
