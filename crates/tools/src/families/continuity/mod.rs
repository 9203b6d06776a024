//! The continuity tools: sealing a capsule for an agent's next run, and resuming from it.
//!
//! `resume.rs` is the brief that an agent asks for, and `injected.rs` those that a hook gives unasked.
//! The other files each read one part of a brief.

mod capsule;
mod injected;
mod kept_items;
mod learned;
mod observed;
mod open_incident;
mod resume;
mod stored_capsule;

pub(crate) use capsule::{SealResult, seal_capsule};
pub use capsule::{capsule_schema, validate_capsule};
use delx_domain::search::Layer;
pub(crate) use injected::{continuing_brief, framework_brief, opening_brief, subagent_brief};
pub(crate) use observed::LatestWork;
pub(crate) use open_incident::OpenIncident;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<resume::ResumeSession>(Layer::Continuity);
    registry.add::<capsule::LeaveHiveNote>(Layer::Continuity);
}
