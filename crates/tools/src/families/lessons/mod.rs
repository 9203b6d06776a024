//! Lessons that an agent writes down for its fleet, and the one that a failure calls to mind.

mod distill;
mod recalled;
mod wisdom;

use delx_domain::AgentId;
use delx_domain::lesson::Lesson;
use delx_domain::search::Layer;
pub(crate) use recalled::Recalled;

/// No one has checked a lesson, and nothing that is said of one may suggest otherwise.
const TRUTH_STATUS: &str = "unverified";

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<distill::Distill>(Layer::Relation);
    registry.add_fleet_or_agent::<wisdom::GetWisdom>(Layer::Relation);
}

fn family(named: Option<String>, agent: &AgentId) -> String {
    named.map_or_else(|| Lesson::family_of(agent).to_owned(), |name| name.to_lowercase())
}
