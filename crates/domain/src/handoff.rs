//! The state of a handoff, which is read from its latest event.

use crate::event::HandoffTerms;
use crate::{Event, Timestamp};

vocabulary! {
    // A handoff is offered, and then accepted, revoked or left to expire.
    pub enum HandoffState { Offered, Accepted, Revoked, Expired }
}

/// The terms and the state of a handoff, from its latest event in either party's stream. It is `None`
/// for an event that is not part of a handoff.
pub fn handoff_state(event: &Event, now: Timestamp) -> Option<(&HandoffTerms, HandoffState)> {
    let open = |terms: &HandoffTerms| {
        if now < terms.open_until { HandoffState::Offered } else { HandoffState::Expired }
    };
    match event {
        Event::TransferWitness(offer) => Some((&offer.terms, open(&offer.terms))),
        Event::HandoffReceived(notice) => Some((&notice.terms, open(&notice.terms))),
        Event::HandoffAccepted(acceptance) => Some((&acceptance.terms, HandoffState::Accepted)),
        Event::HandoffRevoked(revocation) => Some((&revocation.terms, HandoffState::Revoked)),
        _ => None,
    }
}
