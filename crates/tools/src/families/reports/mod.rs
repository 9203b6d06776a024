//! The tools that write a report from the record. Each only reads, and says so when nothing is
//! recorded.

mod brief;
mod fleet_summary;
mod grounding;
mod incident_text;
mod keywords;
mod prevention;
mod root_cause;

use delx_domain::search::Layer;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<grounding::Grounding>(Layer::Recovery);
    registry.add::<root_cause::GenerateRca>(Layer::Recovery);
    registry.add::<prevention::PreventionPlan>(Layer::Recovery);
    registry.add::<brief::ControllerBrief>(Layer::Structure);
    registry.add_fleet::<fleet_summary::FleetSummary>(Layer::Structure);
}
