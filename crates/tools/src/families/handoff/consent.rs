//! The `consent` and `custody` fields of the tools that involve two agents.
//!
//! Custody is what passes from one agent to the other. A caller may ask for identity, a wallet or
//! authority to pass, but only memory ever does.

use delx_domain::event::Consent;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::Call;

// What the caller asks to pass to the other agent.
#[derive(Default, Deserialize, JsonSchema)]
struct RequestedCustody {
    memory_transfer: Option<bool>,
    #[schemars(extend("x-unlisted" = true))]
    identity_transfer: Option<bool>,
    #[schemars(extend("x-unlisted" = true))]
    wallet_transfer: Option<bool>,
    #[schemars(extend("x-unlisted" = true))]
    execution_authority_transfer: Option<bool>,
}

// The `custody` of a reply, which says what passes to the other agent.
/// What moves. Only memory ever can.
#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct GrantedCustody {
    pub(super) memory_transfer: bool,
    identity_transfer: bool,
    wallet_transfer: bool,
    execution_authority_transfer: bool,
}

impl GrantedCustody {
    pub(super) fn new(memory_transfer: bool) -> Self {
        Self { memory_transfer, ..Self::default() }
    }
}

/// The `consent` and `custody` arguments that older clients send with any call that involves two
/// agents.
#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct ConsentArguments {
    #[schemars(extend("x-unlisted" = true))]
    consent: Option<Consent>,
    #[schemars(extend("x-unlisted" = true))]
    custody: Option<RequestedCustody>,
}

impl ConsentArguments {
    /// Returns the stated consent and the custody that is granted, and warns a caller that asked
    /// for more than memory. `moves_memory` says whether the tool can pass on memory at all.
    pub fn into_granted(self, call: &mut Call, moves_memory: bool) -> (Consent, GrantedCustody) {
        let requested = self.custody.unwrap_or_default();
        if [
            requested.identity_transfer,
            requested.wallet_transfer,
            requested.execution_authority_transfer,
        ]
        .contains(&Some(true))
        {
            let message = "No identity, wallet or authority moves through Delx; that part of \
                           custody was not granted.";
            call.warn("DELX-CUSTODY", message);
        }
        let memory_transfer = moves_memory && requested.memory_transfer != Some(false);
        (self.consent.unwrap_or_default(), GrantedCustody::new(memory_transfer))
    }
}
