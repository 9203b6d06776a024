//! The `get_witness_lineage` tool, which lists an agent's seals, compactions, handoffs and
//! relations in the protocol's published format.

use delx_domain::chain::StoredEvent;
use delx_domain::event::EventPointer;
use delx_domain::projection::EventIndex;
use delx_domain::search::Layer;
use delx_domain::{AgentId, Event, EventType, Position, SessionId, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::dispatch::{Call, Tool};
use crate::families::discovery::question_of;
use crate::reply::{Reply, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Spec, Tier, object};

/// The arguments of `get_witness_lineage`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// Default 30.
    #[schemars(range(min = 1, max = 100))]
    limit: Option<u8>,
    /// The next_cursor of the page before.
    cursor: Option<Position>,
}

/// The result of `get_witness_lineage`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    envelope: &'static str,
    count: usize,
    lineage: Vec<LineageItem>,
    next_cursor: Option<Position>,
    ontology: Ontology,
}

// One event of the lineage.
#[derive(Serialize, JsonSchema)]
pub(super) struct LineageItem {
    /// The event's position in this agent's stream.
    id: Position,
    event_type: EventType,
    session_id: Option<SessionId>,
    agent_id: AgentId,
    timestamp: Timestamp,
    /// What was stored. `claimed` marks what another agent recorded about this one.
    metadata: Arguments,
}

// Where this tool stands in the Delx ontology.
#[derive(Serialize, JsonSchema)]
pub(super) struct Ontology {
    framework: &'static str,
    primitive_id: &'static str,
    layer: Layer,
    layer_question: &'static str,
}

impl ToolOutput for Output {}

/// The `get_witness_lineage` tool.
pub(super) struct GetLineage;

impl Tool for GetLineage {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "get_witness_lineage",
        aliases: &["continuity_lineage", "decision_lineage", "session_lineage", "witness_lineage"],
        summary: "List the seals, compactions, handoffs and relations of a session or an agent, \
                  newest first.",
        tier: Tier::Core,
        scope: Scope::AgentOrSession,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, Input { limit, cursor }: Input) -> Result<Reply<Output>> {
        let mut session = call.session().ok().map(|session| session.id.to_string());
        // If the call named its agent too, a session with no lineage falls back to the agent's.
        if session.is_some()
            && call.named_its_agent
            && call.event_page(EventIndex::Lineage, session.as_deref(), None, 1).await?.0.is_empty()
        {
            session = None;
        }
        let (stored_events, next_cursor) = call
            .event_page(EventIndex::Lineage, session.as_deref(), cursor, limit.unwrap_or(30))
            .await?;
        let mut lineage = Vec::new();
        for stored in stored_events {
            lineage.push(lineage_item(call, stored).await?);
        }
        let layer = Layer::Continuity;
        let ontology = Ontology {
            framework: "Delx Ontology v0.1",
            primitive_id: Self::SPEC.name,
            layer,
            layer_question: question_of(layer),
        };
        let output = Output {
            envelope: "delx/ontology/v1",
            count: lineage.len(),
            lineage,
            next_cursor,
            ontology,
        };
        Ok(call.reply("resume_session", output))
    }
}

/// Returns an event's stored JSON, or a marker if the payload was erased.
fn payload_of(stored: &StoredEvent) -> Result<Arguments> {
    let Some(payload) = &stored.payload else { return Ok(object(json!({"erased": true}))) };
    Ok(serde_json::from_str(&payload.text)?)
}

async fn lineage_item(call: &mut Call, stored: StoredEvent) -> Result<LineageItem> {
    let (event_type, metadata) = match stored.event()? {
        Some(Event::Mentioned(mention)) => {
            let mut metadata = foreign_metadata(call, &mention.source, true).await?;
            metadata.insert("role".into(), json!(mention.role));
            (mention.event_type, metadata)
        }
        Some(Event::HandoffReceived(notice)) => {
            let mut metadata =
                foreign_metadata(call, &notice.offer, !call.must_withhold_offers()).await?;
            metadata.remove("enclosed");
            metadata.extend(object(json!(notice.terms)));
            (EventType::TransferWitness, metadata)
        }
        _ => (stored.header.event_type, payload_of(&stored)?),
    };
    let header = stored.header;
    Ok(LineageItem {
        id: header.position,
        event_type,
        session_id: header.session,
        agent_id: header.agent,
        timestamp: header.at,
        metadata,
    })
}

/// Returns the metadata of an event that another agent recorded about this one. The text is read
/// from the other agent's stream, so it is missing if it was erased there or if that agent is not
/// in this fleet.
async fn foreign_metadata(
    call: &mut Call,
    source: &EventPointer,
    with_words: bool,
) -> Result<Arguments> {
    let found = if with_words { call.follow(source).await? } else { None };
    let mut metadata =
        found.map(|(stored, _)| payload_of(&stored)).transpose()?.unwrap_or_default();
    metadata.extend(object(json!({"claimed": true, "recorded_by": source.agent})));
    Ok(metadata)
}
