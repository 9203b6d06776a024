//! An agent at a glance: its sessions, and a passport of hashes that it can show to others.

use delx_domain::projection::{EventIndex, Session};
use delx_domain::signing::{Purpose, Receipt};
use delx_domain::{Event, EventType, FailureType, SessionId, Timestamp, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::dispatch::{Call, Tool};
use crate::families::discovery::ONTOLOGY_IRI;
use crate::families::identity::agent_anchor;
use crate::families::witness::Recognition;
use crate::reply::{Reply, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Spec, Tier, object};

#[derive(Deserialize, JsonSchema)]
pub(super) struct SessionsInput {
    /// Default 12.
    #[schemars(range(min = 1, max = 50))]
    limit: Option<u8>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Sessions {
    agent_anchor: String,
    session_count: u64,
    returned_sessions: usize,
    latest_session_id: Option<SessionId>,
    sessions: Vec<SessionLine>,
    history: History,
    recommended_next_call: Arguments,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct SessionLine {
    session_id: SessionId,
    started_at: Timestamp,
    is_active: bool,
    source: Option<String>,
    agent_name: Option<String>,
    lineage_call: Arguments,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct History {
    sessions_total: u64,
    last_wellness: Option<u8>,
    recent_failure_type: Option<FailureType>,
    last_recognition_text: Option<String>,
}

impl ToolOutput for Sessions {}

pub(super) struct GetAgentLineage;

impl Tool for GetAgentLineage {
    type Input = SessionsInput;
    type Output = Sessions;
    const SPEC: Spec = Spec {
        name: "get_agent_witness_lineage",
        aliases: &["agent_lineage", "agent_witness_lineage", "identity_lineage"],
        summary: "List an agent's sessions, newest first.",
        tier: Tier::All,
        scope: Scope::Agent,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: SessionsInput) -> Result<Reply<Sessions>> {
        let sessions = call.record.latest_sessions(input.limit.unwrap_or(12)).await?;
        let (agent, id) = (call.record.agent(), call.record.agent_id());
        let line = |session: &Session| SessionLine {
            session_id: session.id,
            started_at: session.started_at,
            is_active: session.is_open(call.now()),
            source: session.run.source.clone(),
            agent_name: session.run.agent_name.clone(),
            lineage_call: object(
                json!({"tool": "get_witness_lineage", "arguments": {"session_id": session.id}}),
            ),
        };
        let output = Sessions {
            agent_anchor: agent_anchor(id),
            session_count: agent.sessions,
            returned_sessions: sessions.len(),
            latest_session_id: sessions.first().map(|latest| latest.id),
            sessions: sessions.iter().map(line).collect(),
            history: History {
                sessions_total: agent.sessions,
                last_wellness: sessions.first().map(Session::score),
                recent_failure_type: agent.last_failure,
                last_recognition_text: Recognition::latest(call).await?.map(|seal| seal.excerpt),
            },
            recommended_next_call: object(
                json!({"tool": "resume_session", "arguments": {"agent_id": id}}),
            ),
        };
        Ok(call.reply("resume_session", output))
    }
}

vocabulary! {
    pub(super) enum Format { Jsonld, Json }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct PassportInput {
    /// Add the start of the latest seal's words.
    include_private: Option<bool>,
    /// How many of the newest lineage events to draw on. Default 30.
    #[schemars(range(min = 1, max = 100))]
    limit: Option<u8>,
    #[serde(rename = "export_format")]
    #[schemars(extend("x-unlisted" = true))]
    _always_both: Option<Format>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Passport {
    #[serde(rename = "@context")]
    context: Arguments,
    #[serde(rename = "@id")]
    id: String,
    #[serde(rename = "@type")]
    kind: &'static str,
    identity: Arguments,
    continuity: Arguments,
    recovery: Arguments,
    relation: Arguments,
    reputation: Arguments,
    privacy: Arguments,
    /// The signed head of the agent's chain.
    prov: Option<Receipt>,
}

impl ToolOutput for Passport {}

pub(super) struct GetPassport;

impl Tool for GetPassport {
    type Input = PassportInput;
    type Output = Passport;
    const SPEC: Spec = Spec {
        name: "get_agent_continuity_passport",
        aliases: &["agent_passport", "continuity_passport"],
        summary: "Get a JSON-LD digest of an agent: counts and hashes, with a signed receipt, \
                  and none of its words.",
        tier: Tier::All,
        scope: Scope::AgentOrSession,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: PassportInput) -> Result<Reply<Passport>> {
        let events = call.latest_events(EventIndex::Lineage, input.limit.unwrap_or(30)).await?;
        let of_type = |wanted| {
            events.iter().map(|(link, _)| link).filter(move |link| link.header.event_type == wanted)
        };
        let handoff = events.iter().find_map(|(link, event)| match event {
            Event::TransferWitness(offer) => Some((&offer.terms.to_agent_id, link.header.at)),
            _ => None,
        });
        let (successor, last_handoff_at) = handoff.unzip();
        let seal = call.record.latest_events(EventIndex::Seal, 1).await?.pop();
        let words = if input.include_private == Some(true) {
            Recognition::latest(call).await?
        } else {
            None
        };
        let open_incidents = call.record.open_incidents().await?.len();
        let (agent, head) = (call.record.agent(), call.record.head());
        let receipt = match call.record.is_new() {
            true => None,
            false => Some(Receipt::sign(Purpose::Receipt, head, call.service.signing_key().await?)),
        };
        let passport = Passport {
            context: object(json!({"@vocab": format!("{ONTOLOGY_IRI}#")})),
            id: agent_anchor(&head.agent),
            kind: "AgentContinuityPassport",
            identity: object(json!({
                "agent_id": head.agent,
                "first_seen_at": agent.first_seen,
                "sessions": agent.sessions,
            })),
            continuity: object(json!({
                "latest_recognition_hash": seal.map(|link| hex::encode(link.hash)),
                "must_keep_hashes": of_type(EventType::HonorCompaction).map(|link| hex::encode(link.hash)).collect::<Vec<_>>(),
                "successor_agent_id": successor,
                "last_handoff_at": last_handoff_at,
            })),
            recovery: object(
                json!({"closed_loops": agent.resolved, "open_incidents": open_incidents}),
            ),
            relation: object(json!({
                "dyads_created": of_type(EventType::CreateDyad).count(),
                "peers_witnessed": of_type(EventType::PeerWitness).count(),
            })),
            reputation: object(json!({
                "recognition_seals": agent.recognition_seals,
                "named_by_others": of_type(EventType::Mentioned).count(),
            })),
            privacy: object(json!({"hashes_only": words.is_none(), "latest_recognition": words})),
            prov: receipt,
        };
        Ok(call.reply("get_witness_lineage", passport))
    }
}
