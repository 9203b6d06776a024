//! The control loop: report a failure, get one action, report how it went.

mod account;
mod advice;
mod consult;
mod host;
mod intake;
mod legacy;
mod open_incident;
mod outcome;
mod report;

pub(crate) use account::Account;
pub(crate) use advice::Engine;
use delx_domain::search::Layer;
pub(crate) use host::ReportHostEvent;
pub(crate) use intake::find_incident;
pub(crate) use legacy::classification;
pub(crate) use open_incident::OpenIncident;
pub(crate) use report::QuickRecovery;

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add::<QuickRecovery>(Layer::Recovery);
    registry.add::<report::CrisisIntervention>(Layer::Recovery);
    registry.add::<report::ProcessFailure>(Layer::Recovery);
    registry.add::<report::GetActionPlan>(Layer::Recovery);
    registry.add::<outcome::ReportOutcome>(Layer::Recovery);
    registry.add::<ReportHostEvent>(Layer::Recovery);
}
