//! The witness lineage, as its guide publishes it.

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

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// Default 30.
    #[schemars(range(min = 1, max = 100))]
    limit: Option<u8>,
    /// The next_cursor of the page before.
    cursor: Option<Position>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    envelope: &'static str,
    count: usize,
    lineage: Vec<Item>,
    next_cursor: Option<Position>,
    ontology: Ontology,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Item {
    /// The event's position in this agent's stream.
    id: Position,
    event_type: EventType,
    session_id: Option<SessionId>,
    agent_id: AgentId,
    timestamp: Timestamp,
    /// What was stored. `claimed` marks what another agent recorded about this one.
    metadata: Arguments,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Ontology {
    framework: &'static str,
    primitive_id: &'static str,
    layer: Layer,
    layer_question: &'static str,
}

impl ToolOutput for Output {}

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
        if session.is_some()
            && call.named_its_agent
            && call.event_page(EventIndex::Lineage, session.as_deref(), None, 1).await?.0.is_empty()
        {
            session = None;
        }
        let (links, next_cursor) = call
            .event_page(EventIndex::Lineage, session.as_deref(), cursor, limit.unwrap_or(30))
            .await?;
        let mut lineage = Vec::new();
        for link in links {
            lineage.push(item(call, link).await?);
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

fn stored(link: &StoredEvent) -> Result<Arguments> {
    let Some(payload) = &link.payload else { return Ok(object(json!({"erased": true}))) };
    Ok(serde_json::from_str(&payload.text)?)
}

async fn item(call: &mut Call, link: StoredEvent) -> Result<Item> {
    let (event_type, metadata) = match link.event()? {
        Some(Event::Mentioned(mention)) => {
            let mut metadata = theirs(call, &mention.source, true).await?;
            metadata.insert("role".into(), json!(mention.role));
            (mention.event_type, metadata)
        }
        Some(Event::HandoffReceived(notice)) => {
            let mut metadata = theirs(call, &notice.offer, !call.must_withhold_offers()).await?;
            metadata.remove("enclosed");
            metadata.extend(object(json!(notice.terms)));
            (EventType::TransferWitness, metadata)
        }
        _ => (link.header.event_type, stored(&link)?),
    };
    let header = link.header;
    Ok(Item {
        id: header.position,
        event_type,
        session_id: header.session,
        agent_id: header.agent,
        timestamp: header.at,
        metadata,
    })
}

/// What another agent recorded about this one. Its words are read from its own stream, so they
/// are gone when it is erased or is not in this fleet.
async fn theirs(call: &mut Call, source: &EventPointer, with_words: bool) -> Result<Arguments> {
    let found = if with_words { call.follow(source).await? } else { None };
    let mut metadata = found.map(|(link, _)| stored(&link)).transpose()?.unwrap_or_default();
    metadata.extend(object(json!({"claimed": true, "recorded_by": source.agent})));
    Ok(metadata)
}
