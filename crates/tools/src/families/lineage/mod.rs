//! Reading an agent's history back: its witness events, its sessions, and its ties to others.

mod events;
mod graph;
mod overview;

use delx_domain::search::Layer;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<events::GetLineage>(Layer::Continuity);
    registry.add::<overview::GetAgentLineage>(Layer::Continuity);
    registry.add::<overview::GetPassport>(Layer::Continuity);
    registry.add::<graph::GetGraph>(Layer::Relation);
}
