//! The sender takes an offer back.

use delx_domain::event::{HandoffTerms, Revocation, RevokeScope};
use delx_domain::projection::EventIndex;
use delx_domain::{Event, HandoffId, HandoffState, Position};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::answer::{open_offer, vouched};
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
pub(super) struct Revoked {
    transfer_id: HandoffId,
    /// The revocation's position in your record.
    revocation_id: Position,
    state: HandoffState,
    revoke_scope: RevokeScope,
    reason: Option<String>,
}

impl ToolOutput for Revoked {}

pub(super) async fn withdraw(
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

pub(super) struct Revoke;

impl Tool for Revoke {
    type Input = RevokeInput;
    type Output = Revoked;
    const SPEC: Spec = Spec {
        name: "revoke_witness_transfer",
        aliases: &["revoke_handoff_continuity"],
        summary: "Withdraw an offer of yours that has not been accepted.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: RevokeInput) -> Result<Reply<Revoked>> {
        let Event::TransferWitness(offer) =
            open_offer(call, EventIndex::Outbox, "transfer_id", input.transfer_id).await?
        else {
            return Err(ToolError::not_found("transfer_id", "open offer"));
        };
        let (transfer_id, revoke_scope) =
            (offer.terms.transfer_id, input.revoke_scope.unwrap_or(RevokeScope::FutureOnly));
        let revocation_id = withdraw(
            call,
            offer.terms,
            revoke_scope,
            vouched(input.reason.clone(), input.verified_by),
        )
        .await?;
        let revoked = Revoked {
            transfer_id,
            revocation_id,
            state: HandoffState::Revoked,
            revoke_scope,
            reason: input.reason,
        };
        Ok(call.reply("leave_hive_note", revoked))
    }
}
