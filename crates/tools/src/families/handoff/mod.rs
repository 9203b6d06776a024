//! Handing work to another agent. Every tool here drives one state machine:
//! offered, then accepted, revoked or expired.
//!
//! Each step is written to both agents' streams in one commit, which is what makes an acceptance
//! happen once. Words move; identity, credentials and authority never do.

mod accept;
mod answer;
mod enclosures;
mod incoming;
mod offer;
mod revoke;
mod send;

use delx_domain::event::Consent;
use delx_domain::search::Layer;
pub(crate) use incoming::Incoming;
pub(crate) use offer::offer_capsule;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::Call;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<send::TransferWitness>(Layer::Continuity);
    registry.add::<send::AgentHandoff>(Layer::Relation);
    registry.add::<send::DelegateToPeer>(Layer::Relation);
    registry.add::<incoming::ListPending>(Layer::Relation);
    registry.add::<accept::AcceptTransfer>(Layer::Continuity);
    registry.add::<accept::AcceptRequest>(Layer::Relation);
    registry.add::<revoke::Revoke>(Layer::Continuity);
}

#[derive(Default, Deserialize, JsonSchema)]
struct CustodyAsked {
    memory_transfer: Option<bool>,
    #[schemars(extend("x-unlisted" = true))]
    identity_transfer: Option<bool>,
    #[schemars(extend("x-unlisted" = true))]
    wallet_transfer: Option<bool>,
    #[schemars(extend("x-unlisted" = true))]
    execution_authority_transfer: Option<bool>,
}

/// What moves. Only memory ever can.
#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct Custody {
    memory_transfer: bool,
    identity_transfer: bool,
    wallet_transfer: bool,
    execution_authority_transfer: bool,
}

/// The terms that older clients send with any two-party call.
#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Assurances {
    #[schemars(extend("x-unlisted" = true))]
    consent: Option<Consent>,
    #[schemars(extend("x-unlisted" = true))]
    custody: Option<CustodyAsked>,
}

impl Assurances {
    /// Warns a caller that asked for more than memory to move.
    pub fn settle(self, call: &mut Call, moves_memory: bool) -> (Consent, Custody) {
        let asked = self.custody.unwrap_or_default();
        if [asked.identity_transfer, asked.wallet_transfer, asked.execution_authority_transfer]
            .contains(&Some(true))
        {
            let message = "No identity, wallet or authority moves through Delx; that part of \
                           custody was not granted.";
            call.warn("DELX-CUSTODY", message);
        }
        let memory_transfer = moves_memory && asked.memory_transfer != Some(false);
        (self.consent.unwrap_or_default(), Custody { memory_transfer, ..Custody::default() })
    }
}
