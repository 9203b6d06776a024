//! The `get_agent_continuity_passport` tool, which gives a signed digest of counts and hashes that
//! an agent can show to others.

use delx_domain::projection::EventIndex;
use delx_domain::signing::{Purpose, Receipt};
use delx_domain::text::counted;
use delx_domain::{Event, EventType, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::dispatch::{Call, Tool};
use crate::families::discovery::ONTOLOGY_IRI;
use crate::families::identity::agent_anchor;
use crate::families::witness::SealSummary;
use crate::reply::{Reply, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Spec, Tier, object};

vocabulary! {
    // The formats that older clients ask for. A passport is valid as both.
    pub(super) enum ExportFormat { Jsonld, Json }
}

/// The arguments of `get_agent_continuity_passport`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct PassportInput {
    /// Add the start of the latest seal's words.
    include_private: Option<bool>,
    /// How many of the newest lineage events to draw on. Default 30.
    #[schemars(range(min = 1, max = 100))]
    limit: Option<u8>,
    #[serde(rename = "export_format")]
    #[schemars(extend("x-unlisted" = true))]
    _ignored_format: Option<ExportFormat>,
}

/// The result of `get_agent_continuity_passport`.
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

/// The `get_agent_continuity_passport` tool.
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
        let (events, has_older) =
            call.latest_page(EventIndex::Lineage, input.limit.unwrap_or(30)).await?;
        let of_type = |wanted| {
            events
                .iter()
                .map(|(stored, _)| stored)
                .filter(move |stored| stored.header.event_type == wanted)
        };
        let handoff = events.iter().find_map(|(stored, event)| match event {
            Event::TransferWitness(offer) => Some((&offer.terms.to_agent_id, stored.header.at)),
            _ => None,
        });
        let (successor, last_handoff_at) = handoff.unzip();
        let seal = call.record.latest_events(EventIndex::Seal, 1).await?.pop();
        let seal_summary = if input.include_private == Some(true) {
            SealSummary::latest(call).await?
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
                "latest_recognition_hash": seal.map(|stored| hex::encode(stored.hash)),
                "must_keep_hashes": of_type(EventType::HonorCompaction).map(|stored| hex::encode(stored.hash)).collect::<Vec<_>>(),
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
            privacy: object(
                json!({"hashes_only": seal_summary.is_none(), "latest_recognition": seal_summary}),
            ),
            prov: receipt,
        };
        let truncation = has_older.then(|| {
            let newest = counted(events.len() as u64, "lineage event");
            format!("This draws on the newest {newest}. get_witness_lineage lists them all.")
        });
        Ok(call.reply("get_witness_lineage", passport).truncated(truncation))
    }
}
