//! Everything that the console shows of one agent.

use delx_domain::chain::StoredEvent;
use delx_domain::event::Seal;
use delx_domain::health::{Health, HeartbeatState, Sample};
use delx_domain::projection::EventIndex;
use delx_domain::{AgentId, Capsule, Event, Position, Timestamp, handoff_state};
use delx_store::Verification;
use delx_store::fleet::AgentSummary;
use tokio::try_join;

use super::{AgentRow, FleetAccess, HandoffState, IncidentRow, TimelineEntry};
use crate::{Export, Result};

const INCIDENTS_SHOWN: u8 = 10;
const SEALS_SHOWN: u8 = 5;
/// How many received handoffs are shown, and how many sent ones.
const HANDOFFS_SHOWN: u8 = 6;

/// The contents of one agent's page.
pub struct AgentDetail {
    pub row: AgentRow,
    pub sessions: u64,
    pub incidents: Vec<IncidentRow>,
    /// One page of the agent's events, newest first.
    pub timeline: Vec<TimelineEntry>,
    /// The agent's newest capsule, and when it was written.
    pub capsule: Option<(Capsule, Timestamp)>,
    /// The newest seals that have not been erased, and how many seals there are in all.
    pub seals: (Vec<(Seal, Timestamp)>, u64),
    pub received: Vec<HandoffRow>,
    pub sent: Vec<HandoffRow>,
    pub heartbeat_state: Option<HeartbeatState>,
    /// The agent's latest heartbeats, newest first.
    pub samples: Vec<Sample>,
    pub chain: ChainStatus,
}

impl AgentDetail {
    pub const EVENTS_PER_PAGE: Position = 20;
    pub const SAMPLES_SHOWN: u16 = 48;
}

/// A handoff that the agent sent or received.
pub struct HandoffRow {
    /// The other party.
    pub agent: AgentId,
    pub state: HandoffState,
    pub at: Timestamp,
}

/// The state of an agent's hash chain.
pub struct ChainStatus {
    pub length: Position,
    /// The hash of the newest event, in hexadecimal.
    pub head: String,
    /// How many of the newest events were found sound, or where the chain breaks.
    pub verification: Verification,
}

/// How much of a hash chain to verify.
#[derive(Clone, Copy, PartialEq)]
pub enum VerifyScope {
    Newest,
    Whole,
}

impl FleetAccess {
    /// Reads an agent's page. Its timeline ends at position `through`, or else at the newest event.
    pub async fn agent(
        &self,
        id: &str,
        through: Option<Position>,
        verify_scope: VerifyScope,
    ) -> Result<AgentDetail> {
        let record = self.record(id).await?;
        let (agent, head, now) = (record.agent().clone(), record.head().clone(), record.now());
        let session = record.last_session().cloned();
        let through = through.unwrap_or(head.position).clamp(1, head.position);
        let (heartbeat_state, samples, incidents, events, capsules, seals, received, sent) = try_join!(
            record.heartbeat_state(),
            record.samples(AgentDetail::SAMPLES_SHOWN),
            record.urgent_incidents(INCIDENTS_SHOWN),
            record.events_through(through, AgentDetail::EVENTS_PER_PAGE),
            record.latest_events(EventIndex::Capsule, 1),
            record.latest_events(EventIndex::Seal, SEALS_SHOWN),
            record.handoffs(EventIndex::Inbox, HANDOFFS_SHOWN),
            record.handoffs(EventIndex::Outbox, HANDOFFS_SHOWN),
        )?;
        let verification = match verify_scope {
            VerifyScope::Newest => record.verify_newest().await?,
            VerifyScope::Whole => record.verify().await?,
        };
        let (sessions, seal_count) = (agent.sessions, agent.recognition_seals);
        let member = AgentSummary {
            id: head.agent.clone(),
            health: Health::of(&agent, heartbeat_state.as_ref(), now),
            score: session.map(|session| session.score().into()),
            urgent_incident: incidents.first().cloned(),
            agent,
            heartbeat: heartbeat_state.clone(),
        };
        let row = |incident| IncidentRow::of(&head.agent, incident, now);
        Ok(AgentDetail {
            row: AgentRow::of(member, now),
            sessions,
            heartbeat_state,
            samples,
            incidents: incidents.into_iter().map(row).collect(),
            timeline: events.iter().rev().map(TimelineEntry::of).collect(),
            capsule: capsules.first().and_then(capsule_of),
            seals: (seals.iter().filter_map(seal_of).collect(), seal_count),
            received: received.iter().filter_map(|stored| handoff_of(stored, now)).collect(),
            sent: sent.iter().filter_map(|stored| handoff_of(stored, now)).collect(),
            chain: ChainStatus {
                length: head.position,
                head: hex::encode(head.hash),
                verification,
            },
        })
    }

    pub async fn export(&self, agent: &str) -> Result<Export> {
        Export::authorized(&self.service, self.key_of(agent)?).await
    }
}

/// Returns the seal in an event, and its time. An unreadable event gives `None`, because it already
/// shows as a break in the chain.
fn seal_of(stored: &StoredEvent) -> Option<(Seal, Timestamp)> {
    match stored.event().ok()?? {
        Event::RecognitionSeal(seal) => Some((*seal, stored.header.at)),
        _ => None,
    }
}

fn capsule_of(stored: &StoredEvent) -> Option<(Capsule, Timestamp)> {
    Some((stored.event().ok()??.capsule()?.clone(), stored.header.at))
}

fn handoff_of(stored: &StoredEvent, now: Timestamp) -> Option<HandoffRow> {
    let event = stored.event().ok()??;
    let (terms, state) = handoff_state(&event, now)?;
    let is_sender = terms.from_agent_id == stored.header.agent;
    let other = if is_sender { &terms.to_agent_id } else { &terms.from_agent_id };
    Some(HandoffRow { agent: other.clone(), state, at: stored.header.at })
}
