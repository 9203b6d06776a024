//! An agent's ties, as nodes and edges. It shows only what the agent's own record holds.

use delx_domain::projection::EventIndex;
use delx_domain::{AgentId, Event, EventType};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const SESSIONS: u8 = 20;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// How many of the newest events to draw. Default 50.
    #[schemars(range(min = 1, max = 200))]
    limit: Option<u8>,
}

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
    fn node(&mut self, kind: &'static str, key: &str, label: &str) -> String {
        let id = format!("{kind}:{key}");
        if self.nodes.iter().all(|node| node.id != id) {
            self.nodes.push(Node { id: id.clone(), r#type: kind, label: label.to_owned() });
        }
        id
    }

    fn agent(&mut self, agent: &AgentId) -> String {
        self.node("agent", agent.folded(), agent.as_str())
    }

    fn edge(&mut self, source: String, kind: &'static str, target: String) {
        let edge = Edge { source, target, r#type: kind };
        if !self.edges.contains(&edge) {
            self.edges.push(edge);
        }
    }

    /// Draws an event of `event_type` that `author` recorded about `other`.
    fn tie(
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
        let (mut source, target) = (self.agent(author), self.agent(other));
        if let Some(id) = dyad {
            let dyad = self.node("dyad", id, id);
            self.edge(source, "created_dyad", dyad.clone());
            source = dyad;
        }
        self.edge(source, kind, target);
    }
}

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
        let (limit, me, mut graph) =
            (input.limit.unwrap_or(50), call.record.agent_id().clone(), Graph::default());
        for session in call.record.latest_sessions(limit.min(SESSIONS)).await? {
            let (agent, session) = (
                graph.agent(&me),
                graph.node("session", &session.id.to_string(), &session.started_at.to_string()),
            );
            graph.edge(agent, "opened_session", session);
        }
        for (link, event) in call.latest_events(EventIndex::Lineage, limit).await? {
            let kind = link.header.event_type;
            match &event {
                Event::Mentioned(mention) => graph.tie(
                    &mention.source.agent,
                    mention.event_type,
                    &me,
                    mention.dyad_id.as_deref(),
                ),
                Event::HandoffReceived(notice) => {
                    graph.tie(&notice.terms.from_agent_id, EventType::TransferWitness, &me, None)
                }
                Event::TransferWitness(offer) => {
                    graph.tie(&me, kind, &offer.terms.to_agent_id, None)
                }
                Event::PeerWitness(attestation) => {
                    graph.tie(&me, kind, &attestation.target_agent_id, None)
                }
                Event::CreateDyad(dyad) => {
                    graph.tie(&me, kind, &dyad.partner_id, Some(&dyad.dyad_id))
                }
                Event::IdentifySuccessor(address) | Event::BlessingWithoutTransfer(address) => {
                    graph.tie(&me, kind, &address.for_agent_id, None)
                }
                Event::FinalTestament(testament)
                    if let Some(successor) = &testament.successor_agent_id =>
                {
                    graph.tie(&me, kind, successor, None)
                }
                _ => {}
            }
        }
        Ok(call.reply("get_witness_lineage", graph))
    }
}
