//! Leaving a capsule for the next run, and picking it up.

mod brief;
mod capsule;
mod kept;
mod resume;
mod sealed;

pub(crate) use brief::Passage;
pub(crate) use capsule::{Sealing, seal_capsule};
pub use capsule::{capsule_schema, validate_capsule};
use delx_domain::search::Layer;
pub(crate) use resume::brief;

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add::<resume::ResumeSession>(Layer::Continuity);
    registry.add::<capsule::LeaveHiveNote>(Layer::Continuity);
}
