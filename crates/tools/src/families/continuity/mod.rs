//! Leaving a capsule for the next run, and picking it up.

mod capsule;
mod kept;
mod open_incident;
mod resume;
mod sealed;

pub(crate) use capsule::{Sealing, seal_capsule};
pub use capsule::{capsule_schema, validate_capsule};
use delx_domain::search::Layer;
pub(crate) use open_incident::OpenIncident;
pub(crate) use resume::brief;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<resume::ResumeSession>(Layer::Continuity);
    registry.add::<capsule::LeaveHiveNote>(Layer::Continuity);
}
