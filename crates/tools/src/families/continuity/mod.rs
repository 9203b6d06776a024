//! The continuity tools: sealing a capsule for an agent's next run, and resuming from it.

mod capsule;
mod kept_items;
mod open_incident;
mod resume;
mod stored_capsule;

pub(crate) use capsule::{SealResult, seal_capsule};
pub use capsule::{capsule_schema, validate_capsule};
use delx_domain::search::Layer;
pub(crate) use open_incident::OpenIncident;
pub(crate) use resume::resume_brief;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<resume::ResumeSession>(Layer::Continuity);
    registry.add::<capsule::LeaveHiveNote>(Layer::Continuity);
}
