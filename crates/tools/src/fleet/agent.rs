//! Everything that the console shows of one agent.

use delx_domain::chain::StoredEvent;
use delx_domain::event::Seal;
use delx_domain::health::{Health, HeartbeatState, Sample};
use delx_domain::projection::EventIndex;
use delx_domain::{AgentId, Capsule, Event, Position, StreamKey, Timestamp, handoff_state};
use delx_store::fleet::AgentSummary;
use delx_store::{Record, Verification};
use tokio::try_join;

use super::{AgentRow, FleetAccess, HandoffState, IncidentRow, TimelineEntry};
use crate::{Export, Result, ToolError};

const INCIDENTS_SHOWN: u8 = 10;
const SEALS_SHOWN: u8 = 5;
/// In each direction.
const HANDOFFS_SHOWN: u8 = 6;

pub struct AgentDetail {
    pub row: AgentRow,
    pub sessions: u64,
    pub incidents: Vec<IncidentRow>,
    /// Newest first.
    pub timeline: Vec<TimelineEntry>,
    /// Its newest, and when that was written.
    pub capsule: Option<(Capsule, Timestamp)>,
    /// The newest that have not been erased, and how many there are in all.
    pub seals: (Vec<(Seal, Timestamp)>, u64),
    pub received: Vec<Handoff>,
    pub sent: Vec<Handoff>,
    pub pulse: Option<HeartbeatState>,
    /// Its latest heartbeats, newest first.
    pub samples: Vec<Sample>,
    pub chain: Chain,
}

impl AgentDetail {
    pub const EVENTS_A_PAGE: Position = 20;
    pub const SAMPLES_SHOWN: u16 = 48;
}

pub struct Handoff {
    /// The other party.
    pub agent: AgentId,
    pub state: HandoffState,
    pub at: Timestamp,
}

pub struct Chain {
    pub length: Position,
    /// In hexadecimal.
    pub head: String,
    /// How many of the newest events were found sound, or where the chain breaks.
    pub checked: Verification,
}

/// How much of a chain to check.
#[derive(Clone, Copy, PartialEq)]
pub enum Walk {
    Newest,
    Whole,
}

impl FleetAccess {
    fn key_of(&self, agent: &str) -> Result<StreamKey> {
        Ok(StreamKey { fleet: self.fleet, agent: agent.parse().map_err(|_| no_record())? })
    }

    pub(super) async fn record(&self, agent: &str) -> Result<Record> {
        self.service.store().wait_for_rebuild().await?;
        let record = self.service.store().record(&self.key_of(agent)?, self.service.now()).await?;
        if record.is_new() { Err(no_record()) } else { Ok(record) }
    }

    /// With a page of the timeline that ends at `through`, or at the newest event.
    pub async fn agent(
        &self,
        id: &str,
        through: Option<Position>,
        walk: Walk,
    ) -> Result<AgentDetail> {
        let record = self.record(id).await?;
        let (agent, head, now) = (record.agent().clone(), record.head().clone(), record.now());
        let session = record.last_session().cloned();
        let through = through.unwrap_or(head.position).clamp(1, head.position);
        let (pulse, samples, incidents, events, capsules, seals, received, sent) = try_join!(
            record.pulse(),
            record.samples(AgentDetail::SAMPLES_SHOWN),
            record.urgent_incidents(INCIDENTS_SHOWN),
            record.events_through(through, AgentDetail::EVENTS_A_PAGE),
            record.latest_events(EventIndex::Capsule, 1),
            record.latest_events(EventIndex::Seal, SEALS_SHOWN),
            record.handoffs(EventIndex::Inbox, HANDOFFS_SHOWN),
            record.handoffs(EventIndex::Outbox, HANDOFFS_SHOWN),
        )?;
        let checked = match walk {
            Walk::Newest => record.verify_newest().await?,
            Walk::Whole => record.verify().await?,
        };
        let (sessions, seal_count) = (agent.sessions, agent.recognition_seals);
        let member = AgentSummary {
            id: head.agent.clone(),
            health: Health::of(&agent, pulse.as_ref(), now),
            score: session.map(|session| session.score().into()),
            urgent_incident: incidents.first().cloned(),
            agent,
            pulse: pulse.clone(),
        };
        let row = |incident| IncidentRow::of(&head.agent, incident, now);
        Ok(AgentDetail {
            row: AgentRow::of(member, now),
            sessions,
            pulse,
            samples,
            incidents: incidents.into_iter().map(row).collect(),
            timeline: events.iter().rev().map(TimelineEntry::of).collect(),
            capsule: capsules.first().and_then(capsule),
            seals: (seals.iter().filter_map(seal).collect(), seal_count),
            received: received.iter().filter_map(|link| handoff(link, now)).collect(),
            sent: sent.iter().filter_map(|link| handoff(link, now)).collect(),
            chain: Chain { length: head.position, head: hex::encode(head.hash), checked },
        })
    }

    pub async fn export(&self, agent: &str) -> Result<Export> {
        Export::authorized(&self.service, self.key_of(agent)?).await
    }
}

fn no_record() -> ToolError {
    ToolError::not_found("agent_id", "record")
}

/// An event that cannot be read is left out here, and shows as a break in the chain.
fn seal(link: &StoredEvent) -> Option<(Seal, Timestamp)> {
    match link.event().ok()?? {
        Event::RecognitionSeal(seal) => Some((*seal, link.header.at)),
        _ => None,
    }
}

fn capsule(link: &StoredEvent) -> Option<(Capsule, Timestamp)> {
    Some((link.event().ok()??.capsule()?.clone(), link.header.at))
}

fn handoff(link: &StoredEvent, now: Timestamp) -> Option<Handoff> {
    let event = link.event().ok()??;
    let (terms, state) = handoff_state(&event, now)?;
    let is_sender = terms.from_agent_id == link.header.agent;
    let other = if is_sender { &terms.to_agent_id } else { &terms.from_agent_id };
    Some(Handoff { agent: other.clone(), state, at: link.header.at })
}
