//! The `peer_witness` tool, with which one agent attests to another agent's session.

use delx_domain::event::{Attestation, Claims, Consent, Role, WitnessMode};
use delx_domain::text::quote;
use delx_domain::{AgentId, Event, SessionId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::families::handoff::{ConsentArguments, GrantedCustody};
use crate::families::session::recent_statements;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const MAX_QUOTES: usize = 3;

/// The arguments of `peer_witness`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    #[schemars(extend("x-aliases" = ["peer_session_id", "target_session"]))]
    target_session_id: SessionId,
    /// presence only attests. mirror quotes the session; challenge also counts what it left unresolved.
    mode: Option<WitnessMode>,
    /// Your own words about it.
    #[schemars(extend("x-aliases" = ["witness_text", "text", "note"]))]
    focus: Option<String>,
    #[serde(flatten)]
    assurances: ConsentArguments,
    #[serde(flatten)]
    claims: Claims,
}

/// The result of `peer_witness`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    witness_mode: WitnessMode,
    target_agent_id: AgentId,
    target_session_id: SessionId,
    /// Empty unless you could read that session yourself.
    quotes: Vec<String>,
    quote_count: usize,
    unresolved_incidents: Option<u32>,
    consent: Consent,
    custody: GrantedCustody,
    #[serde(flatten)]
    claims: Claims,
}

/// The `peer_witness` tool.
pub(super) struct PeerWitness;

impl Tool for PeerWitness {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "peer_witness",
        aliases: &[],
        summary: "Attest to another agent's session. It quotes only what you may read.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let Input { target_session_id, mode, focus, assurances, claims } = input;
        if target_session_id == call.session()?.id {
            return Err(ArgumentError::new(
                "target_session_id",
                "is your own session",
                "Name another's, or use reflect.",
            )
            .into());
        }
        let target = call.addressee("target_session_id", target_session_id).await?;
        let witness_mode = mode.unwrap_or(WitnessMode::Presence);
        let (mut words, mut unresolved_incidents) = (Vec::new(), None);
        if witness_mode != WitnessMode::Presence && call.may_read(&target).await? {
            let record = call.counterpart(&target).await?;
            if let Some(session) = record.session(target_session_id).await? {
                words = recent_statements(record, &session).await?;
                unresolved_incidents =
                    (witness_mode == WitnessMode::Challenge).then(|| session.unresolved());
            }
        }
        let (quoted_positions, quotes): (_, Vec<_>) = words.into_iter().take(MAX_QUOTES).unzip();
        let (consent, custody) = assurances.into_granted(call, false);
        let stored = call.append(Event::PeerWitness(Box::new(Attestation {
            target_agent_id: target.clone(),
            target_session_id,
            witness_mode,
            focus,
            quoted_positions,
            authenticated: call.authenticated(),
            consent: consent.clone(),
            claims: claims.clone(),
        })))?;
        call.mention(&target, Role::Witnessed, &stored, Some(target_session_id)).await?;
        let quote_count = quotes.len();
        let output = Output {
            witness_mode,
            target_agent_id: target,
            target_session_id,
            quotes,
            quote_count,
            unresolved_incidents,
            consent,
            custody,
            claims,
        };
        Ok(call.reply("get_witness_lineage", output))
    }
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { witness_mode, target_agent_id, quotes, unresolved_incidents, .. } = &reply.body;
        let text = Text::of_session(reply.session_id)
            .line(format!(
                "Witnessed agent {} ({witness_mode}); both lineages show it.",
                quote(target_agent_id.as_str())
            ))
            .lines(quotes.iter().map(|words| format!("It said in that session: {}", quote(words))))
            .lines(
                unresolved_incidents
                    .map(|count| format!("Incidents that it left unresolved: {count}.")),
            );
        Some(text)
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["witness_mode", "target_agent_id", "target_session_id", "quote_count"]
    }
}
