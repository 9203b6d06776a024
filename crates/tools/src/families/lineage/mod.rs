//! The tools that read an agent's history back: its witness events, its sessions, and its
//! relations.

mod events;
mod graph;
mod passport;
mod sessions;

use delx_domain::search::Layer;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<events::GetLineage>(Layer::Continuity);
    registry.add::<sessions::GetAgentLineage>(Layer::Continuity);
    registry.add::<passport::GetPassport>(Layer::Continuity);
    registry.add::<graph::GetGraph>(Layer::Relation);
}
