//! Lessons that an agent writes down for its fleet: storing one, listing them, and finding the one
//! that is relevant to a failure.

mod distill;
mod relevant;
mod wisdom;

use delx_domain::AgentId;
use delx_domain::lesson::Lesson;
use delx_domain::search::Layer;
pub(crate) use relevant::RelevantLesson;

/// The `truth_status` of every lesson. No one has checked a lesson, and no reply may suggest
/// otherwise.
const TRUTH_STATUS: &str = "unverified";

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<distill::DistillScar>(Layer::Relation);
    registry.add_fleet_or_agent::<wisdom::GetFleetWisdom>(Layer::Relation);
}

/// The agent family that the caller named, in lower case, or else the one that the agent's id
/// implies.
fn family_or_default(named: Option<String>, agent: &AgentId) -> String {
    named.map_or_else(|| Lesson::family_of(agent).to_owned(), |name| name.to_lowercase())
}
