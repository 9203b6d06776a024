//! The control loop: report a failure, get one action, report how it went.

mod advice;
mod consult;
mod extra_fields;
mod intake;
mod outcome;
mod report;

pub(crate) use advice::NextStep;
use delx_domain::search::Layer;
pub(crate) use intake::{IncidentWithOffer, Purpose, find_incident, take_in};
pub(crate) use report::QuickRecovery;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<QuickRecovery>(Layer::Recovery);
    registry.add::<report::CrisisIntervention>(Layer::Recovery);
    registry.add::<report::ProcessFailure>(Layer::Recovery);
    registry.add::<report::GetActionPlan>(Layer::Recovery);
    registry.add::<outcome::ReportOutcome>(Layer::Recovery);
}
