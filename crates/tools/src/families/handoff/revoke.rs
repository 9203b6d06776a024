//! The tool by which the sender revokes an offer.

use delx_domain::event::{HandoffTerms, Revocation, RevokeScope};
use delx_domain::projection::EventIndex;
use delx_domain::{Event, HandoffId, HandoffState, Position};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::open_offer::{find_open_offer, with_verifier};
use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier, ToolError};

#[derive(Deserialize, JsonSchema)]
pub(super) struct RevokeInput {
    /// Default: your only open offer.
    transfer_id: Option<HandoffId>,
    reason: Option<String>,
    revoke_scope: Option<RevokeScope>,
    #[schemars(extend("x-unlisted" = true))]
    verified_by: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct RevokeOutput {
    transfer_id: HandoffId,
    /// The revocation's position in your record.
    revocation_id: Position,
    state: HandoffState,
    revoke_scope: RevokeScope,
    reason: Option<String>,
}

impl ToolOutput for RevokeOutput {}

/// Stages a revocation in both agents' records, and returns its position in the sender's. Only the
/// sender's copy holds the reason.
pub(super) async fn revoke_offer(
    call: &mut Call,
    terms: HandoffTerms,
    scope: RevokeScope,
    reason: Option<String>,
) -> Result<Position> {
    let receiver = call.counterpart(&terms.to_agent_id).await?;
    if !receiver.is_new() {
        receiver.append(
            None,
            Event::HandoffRevoked(Revocation { terms: terms.clone(), scope, reason: None }),
        )?;
    }
    Ok(call.append(Event::HandoffRevoked(Revocation { terms, scope, reason }))?.header.position)
}

/// The `revoke_witness_transfer` tool.
pub(super) struct RevokeTransfer;

impl Tool for RevokeTransfer {
    type Input = RevokeInput;
    type Output = RevokeOutput;
    const SPEC: Spec = Spec {
        name: "revoke_witness_transfer",
        aliases: &["revoke_handoff_continuity"],
        summary: "Withdraw an offer of yours that has not been accepted.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: RevokeInput) -> Result<Reply<RevokeOutput>> {
        let Event::TransferWitness(offer) =
            find_open_offer(call, EventIndex::Outbox, "transfer_id", input.transfer_id).await?
        else {
            return Err(ToolError::not_found("transfer_id", "open offer"));
        };
        let (transfer_id, revoke_scope) =
            (offer.terms.transfer_id, input.revoke_scope.unwrap_or(RevokeScope::FutureOnly));
        let revocation_id = revoke_offer(
            call,
            offer.terms,
            revoke_scope,
            with_verifier(input.reason.clone(), input.verified_by),
        )
        .await?;
        let revoked = RevokeOutput {
            transfer_id,
            revocation_id,
            state: HandoffState::Revoked,
            revoke_scope,
            reason: input.reason,
        };
        Ok(call.reply("leave_hive_note", revoked))
    }
}
