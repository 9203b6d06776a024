//! Leaving a capsule for the next run, and picking it up.

mod brief;
mod capsule;
mod resume;

pub(crate) use brief::Passage;
pub(crate) use capsule::seal_capsule;
pub use capsule::{capsule_schema, validate_capsule};

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add::<resume::ResumeSession>();
    registry.add::<capsule::LeaveHiveNote>();
}
