//! The `get_lineage_graph` tool, which shows an agent's relations as nodes and edges. It draws only
//! on the agent's own record.

use delx_domain::projection::EventIndex;
use delx_domain::{AgentId, Event, EventType};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const MAX_SESSIONS: u8 = 20;

/// The arguments of `get_lineage_graph`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// How many of the newest events to draw. Default 50.
    #[schemars(range(min = 1, max = 200))]
    limit: Option<u8>,
}

/// The result of `get_lineage_graph`.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Serialize, JsonSchema)]
struct Node {
    id: String,
    r#type: &'static str,
    label: String,
}

#[derive(PartialEq, Serialize, JsonSchema)]
struct Edge {
    source: String,
    target: String,
    r#type: &'static str,
}

impl ToolOutput for Graph {}

impl Graph {
    /// Adds a node unless the graph has it already, and returns the node's id.
    fn add_node(&mut self, kind: &'static str, key: &str, label: &str) -> String {
        let id = format!("{kind}:{key}");
        if self.nodes.iter().all(|node| node.id != id) {
            self.nodes.push(Node { id: id.clone(), r#type: kind, label: label.to_owned() });
        }
        id
    }

    fn add_agent(&mut self, agent: &AgentId) -> String {
        self.add_node("agent", agent.folded(), agent.as_str())
    }

    fn add_edge(&mut self, source: String, kind: &'static str, target: String) {
        let edge = Edge { source, target, r#type: kind };
        if !self.edges.contains(&edge) {
            self.edges.push(edge);
        }
    }

    /// Draws an event of `event_type` that `author` recorded about `other`.
    fn add_relation(
        &mut self,
        author: &AgentId,
        event_type: EventType,
        other: &AgentId,
        dyad: Option<&str>,
    ) {
        let kind = match event_type {
            EventType::CreateDyad => "with_partner",
            EventType::PeerWitness => "peer_witnessed",
            EventType::TransferWitness => "transferred_witness_to",
            EventType::IdentifySuccessor | EventType::FinalTestament => "identified_successor",
            EventType::BlessingWithoutTransfer => "blessed",
            EventType::RecognitionSeal => "named_in_seal",
            _ => return,
        };
        let (mut source, target) = (self.add_agent(author), self.add_agent(other));
        if let Some(id) = dyad {
            let dyad = self.add_node("dyad", id, id);
            self.add_edge(source, "created_dyad", dyad.clone());
            source = dyad;
        }
        self.add_edge(source, kind, target);
    }
}

/// The `get_lineage_graph` tool.
pub(super) struct GetGraph;

impl Tool for GetGraph {
    type Input = Input;
    type Output = Graph;
    const SPEC: Spec = Spec {
        name: "get_lineage_graph",
        aliases: &["lineage_graph", "multi_agent_lineage_graph"],
        summary: "Get an agent's sessions, dyads, handoffs and attestations as nodes and edges.",
        tier: Tier::All,
        scope: Scope::AgentOrSession,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Graph>> {
        let (limit, own_id, mut graph) =
            (input.limit.unwrap_or(50), call.record.agent_id().clone(), Graph::default());
        let sessions = call.record.latest_sessions(limit.min(MAX_SESSIONS)).await?;
        let more_sessions = (call.record.agent().sessions > sessions.len() as u64)
            .then_some("Older sessions are not drawn. get_agent_witness_lineage lists them.");
        for session in sessions {
            let (agent, session) = (
                graph.add_agent(&own_id),
                graph.add_node("session", &session.id.to_string(), &session.started_at.to_string()),
            );
            graph.add_edge(agent, "opened_session", session);
        }
        let (events, has_older) = call.latest_page(EventIndex::Lineage, limit).await?;
        let more_events =
            has_older.then_some("Older events are not drawn. get_witness_lineage lists them.");
        for (stored, event) in events {
            let kind = stored.header.event_type;
            match &event {
                Event::Mentioned(mention) => graph.add_relation(
                    &mention.source.agent,
                    mention.event_type,
                    &own_id,
                    mention.dyad_id.as_deref(),
                ),
                Event::HandoffReceived(notice) => graph.add_relation(
                    &notice.terms.from_agent_id,
                    EventType::TransferWitness,
                    &own_id,
                    None,
                ),
                Event::TransferWitness(offer) => {
                    graph.add_relation(&own_id, kind, &offer.terms.to_agent_id, None)
                }
                Event::PeerWitness(attestation) => {
                    graph.add_relation(&own_id, kind, &attestation.target_agent_id, None)
                }
                Event::CreateDyad(dyad) => {
                    graph.add_relation(&own_id, kind, &dyad.partner_id, Some(&dyad.dyad_id))
                }
                Event::IdentifySuccessor(note) | Event::BlessingWithoutTransfer(note) => {
                    graph.add_relation(&own_id, kind, &note.for_agent_id, None)
                }
                Event::FinalTestament(testament)
                    if let Some(successor) = &testament.successor_agent_id =>
                {
                    graph.add_relation(&own_id, kind, successor, None)
                }
                _ => {}
            }
        }
        Ok(call.reply("get_witness_lineage", graph).truncated(more_sessions).truncated(more_events))
    }
}
