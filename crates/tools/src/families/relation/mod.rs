//! What two agents say of and with each other. Nothing moves, and both lineages show it.

mod address;
mod dyad;
mod peer_witness;

use delx_domain::search::Layer;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<address::IdentifySuccessor>(Layer::Continuity);
    registry.add::<address::Blessing>(Layer::Relation);
    registry.add::<peer_witness::PeerWitness>(Layer::Relation);
    registry.add::<dyad::CreateDyad>(Layer::Relation);
    registry.add::<dyad::RecordRitual>(Layer::Relation);
    registry.add::<dyad::DyadState>(Layer::Relation);
}
