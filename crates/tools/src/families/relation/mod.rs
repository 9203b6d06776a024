//! The tools that record a relation between two agents. They hand over no work, and both agents'
//! lineages show what they record.

mod dyad;
mod note;
mod peer_witness;

use delx_domain::search::Layer;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<note::IdentifySuccessor>(Layer::Continuity);
    registry.add::<note::Blessing>(Layer::Relation);
    registry.add::<peer_witness::PeerWitness>(Layer::Relation);
    registry.add::<dyad::CreateDyad>(Layer::Relation);
    registry.add::<dyad::RecordRitual>(Layer::Relation);
    registry.add::<dyad::DyadState>(Layer::Relation);
}
