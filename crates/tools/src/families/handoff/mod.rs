//! The handoff tools, by which one agent hands work to another. A handoff is offered, and then is
//! accepted, is revoked or expires.
//!
//! Each step is written to both agents' streams in one commit, so an offer can be accepted only
//! once. A handoff passes on stored words, and never identity, credentials or authority.

mod accept;
mod attachments;
mod consent;
mod inbox;
mod incoming;
mod offer;
mod open_offer;
mod revoke;
mod send;

pub(crate) use consent::{ConsentArguments, GrantedCustody};
use delx_domain::search::Layer;
pub(crate) use incoming::IncomingHandoff;
pub(crate) use offer::offer_capsule;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<send::TransferWitness>(Layer::Continuity);
    registry.add::<send::AgentHandoff>(Layer::Relation);
    registry.add::<send::DelegateToPeer>(Layer::Relation);
    registry.add::<incoming::ListPending>(Layer::Relation);
    registry.add::<accept::AcceptTransfer>(Layer::Continuity);
    registry.add::<accept::AcceptRequest>(Layer::Relation);
    registry.add::<revoke::RevokeTransfer>(Layer::Continuity);
}
