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
use crate::reply::{MAX_OUTPUT_BYTES, PageBudget, Reply, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Spec, Tier, ToolError, object};

/// How many characters of an event one call reads. At six bytes of JSON each, they fit in a reply.
const PART_CHARS: usize = 32_000;

/// The arguments of `get_witness_lineage`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// Default 30.
    #[schemars(range(min = 1, max = 100))]
    limit: Option<u8>,
    /// The next_cursor of the page before.
    cursor: Option<Position>,
    /// Read this one event in full instead.
    #[schemars(range(min = 1))]
    position: Option<Position>,
    /// With position: the last next_offset.
    #[schemars(range(min = 0))]
    offset: Option<usize>,
}

/// The result of `get_witness_lineage`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    envelope: &'static str,
    count: usize,
    lineage: Vec<LineageItem>,
    next_cursor: Option<Position>,
    /// The event at `position`.
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<EventPart>,
    ontology: Ontology,
}

// A part of one event, which may be too large for one reply.
#[derive(Serialize, JsonSchema)]
pub(super) struct EventPart {
    id: Position,
    event_type: EventType,
    /// Stored data. The parts, joined, are the JSON of the event's metadata.
    part: String,
    next_offset: Option<usize>,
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

impl ToolOutput for Output {
    fn size_limit(&self) -> (usize, &'static str) {
        (MAX_OUTPUT_BYTES, "Call again with the event's id as position, to read it in full.")
    }
}

impl Output {
    fn of(lineage: Vec<LineageItem>, next_cursor: Option<Position>) -> Self {
        let layer = Layer::Continuity;
        let ontology = Ontology {
            framework: "Delx Ontology v0.1",
            primitive_id: GetLineage::SPEC.name,
            layer,
            layer_question: question_of(layer),
        };
        let (envelope, count) = ("delx/ontology/v1", lineage.len());
        Self { envelope, count, lineage, next_cursor, event: None, ontology }
    }
}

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

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let Input { limit, cursor, position, offset } = input;
        if let Some(position) = position {
            return read_event(call, position, offset.unwrap_or(0)).await;
        }
        let mut session = call.session().ok().map(|session| session.id.to_string());
        // If the call named its agent too, a session with no lineage falls back to the agent's.
        if session.is_some()
            && call.named_its_agent
            && call.event_page(EventIndex::Lineage, session.as_deref(), None, 1).await?.0.is_empty()
        {
            session = None;
        }
        let (stored_events, mut next_cursor) = call
            .event_page(EventIndex::Lineage, session.as_deref(), cursor, limit.unwrap_or(30))
            .await?;
        let (mut lineage, mut budget) = (Vec::<LineageItem>::new(), PageBudget::new());
        for stored in stored_events {
            let item = lineage_item(call, stored).await?;
            if !budget.admits(&item) {
                next_cursor = lineage.last().map(|last| last.id);
                break;
            }
            lineage.push(item);
        }
        let output = Output::of(lineage, next_cursor);
        Ok(call.reply("resume_session", output).paged("lineage", next_cursor))
    }
}

/// Replies with the part of any one event of the agent that starts `offset` characters in.
async fn read_event(call: &mut Call, position: Position, offset: usize) -> Result<Reply<Output>> {
    let stored = call.record.event_at(position).await?;
    let stored = stored.ok_or_else(|| ToolError::not_found("position", "event"))?;
    let LineageItem { id, event_type, metadata, .. } = lineage_item(call, stored).await?;
    let json = serde_json::to_string(&metadata)?;
    let mut rest = json.chars().skip(offset);
    let part = rest.by_ref().take(PART_CHARS).collect();
    let next_offset = rest.next().map(|_| offset + PART_CHARS);
    let event = Some(EventPart { id, event_type, part, next_offset });
    let more = next_offset.map(|next| format!("The event goes on. Call again with offset={next}."));
    let output = Output { event, ..Output::of(Vec::new(), None) };
    Ok(call.reply("resume_session", output).truncated(more))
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
                foreign_metadata(call, &notice.offer, !call.must_hide_unaccepted_handoffs())
                    .await?;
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
