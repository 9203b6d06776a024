//! The three tools that make an offer. They differ only in their arguments.

use delx_domain::event::{Claims, EndingScope, HandoffKind, Urgency};
use delx_domain::{AgentId, SessionId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::consent::ConsentArguments;
use super::offer::{OfferDraft, OfferOutput, make_offer};
use crate::dispatch::{Call, Tool};
use crate::reply::Reply;
use crate::{Effect, Result, Scope, Spec, Tier};

#[derive(Deserialize, JsonSchema)]
pub(super) struct TransferInput {
    #[schemars(extend("x-aliases" = ["target_agent_id", "for_agent_id", "candidate_agent_id"]))]
    successor_agent_id: AgentId,
    #[schemars(extend("x-aliases" = ["summary", "witness_summary", "witness_text", "text"]))]
    what_must_not_be_lost: Option<String>,
    #[schemars(extend("x-unlisted" = true, "x-aliases" = ["target_session_id"]))]
    successor_session_id: Option<SessionId>,
    ending_scope: Option<EndingScope>,
    runtime_context: Option<String>,
    #[serde(flatten)]
    consent_arguments: ConsentArguments,
    #[serde(flatten)]
    claims: Claims,
}

/// The `transfer_witness` tool.
pub(super) struct TransferWitness;

impl Tool for TransferWitness {
    type Input = TransferInput;
    type Output = OfferOutput;
    const SPEC: Spec = Spec {
        name: "transfer_witness",
        aliases: &["handoff_continuity"],
        summary: "Offer your work to another agent. Accepting gives it your capsule, quotes and \
                  refuted actions. Open for 7 days, or until expires_at.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: TransferInput) -> Result<Reply<OfferOutput>> {
        let TransferInput {
            successor_agent_id,
            what_must_not_be_lost: summary,
            successor_session_id: to_session_id,
            ending_scope,
            runtime_context,
            consent_arguments,
            claims,
        } = input;
        let draft = OfferDraft {
            to_session_id,
            summary,
            ending_scope,
            runtime_context,
            consent_arguments,
            claims,
            ..OfferDraft::default()
        };
        let offered = make_offer(
            call,
            HandoffKind::Transfer,
            ("successor_agent_id", successor_agent_id),
            draft,
        )
        .await?;
        Ok(call.reply("close_session", offered))
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct HandoffInput {
    to_session_id: SessionId,
    context_summary: Option<String>,
    blocker: Option<String>,
    urgency: Option<Urgency>,
}

/// The `agent_handoff` tool.
pub(super) struct AgentHandoff;

impl Tool for AgentHandoff {
    type Input = HandoffInput;
    type Output = OfferOutput;
    const SPEC: Spec = Spec {
        name: "agent_handoff",
        aliases: &[],
        summary: "Offer your work to the agent of another session, with a summary and what \
                  blocks it.",
        tier: Tier::All,
        scope: Scope::SendingSession,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: HandoffInput) -> Result<Reply<OfferOutput>> {
        let HandoffInput { to_session_id, context_summary: summary, blocker, urgency } = input;
        let to = call.addressee("to_session_id", to_session_id).await?;
        let draft = OfferDraft {
            to_session_id: Some(to_session_id),
            summary,
            blocker,
            urgency,
            ..OfferDraft::default()
        };
        let offered = make_offer(call, HandoffKind::Handoff, ("to_session_id", to), draft).await?;
        Ok(call.reply("close_session", offered))
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct DelegateInput {
    /// Or one of its session ids.
    #[schemars(extend("x-aliases" = ["peer_session_id", "peer", "target_agent_id"]))]
    peer_agent_id: AgentId,
    reason: String,
    urgency: Option<Urgency>,
}

/// The `delegate_to_peer` tool.
pub(super) struct DelegateToPeer;

impl Tool for DelegateToPeer {
    type Input = DelegateInput;
    type Output = OfferOutput;
    const SPEC: Spec = Spec {
        name: "delegate_to_peer",
        aliases: &[],
        summary: "Ask another agent for help. Accepting gives it your capsule, quotes and \
                  refuted actions.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        DelegateInput { peer_agent_id, reason, urgency }: DelegateInput,
    ) -> Result<Reply<OfferOutput>> {
        let owner = match peer_agent_id.as_str().parse() {
            Ok(session) => {
                call.service.store().session_owner(call.record.key().fleet, session).await?
            }
            Err(_) => None,
        };
        let draft = OfferDraft { summary: Some(reason), urgency, ..OfferDraft::default() };
        let offered = make_offer(
            call,
            HandoffKind::Delegation,
            ("peer_agent_id", owner.unwrap_or(peer_agent_id)),
            draft,
        )
        .await?;
        Ok(call.reply("leave_hive_note", offered))
    }
}
