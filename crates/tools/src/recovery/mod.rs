//! The control loop: report a failure, get one action, report how it went.

mod advice;
mod consult;
mod intake;
mod legacy;
mod open_incident;
mod outcome;
mod report;

pub(crate) use open_incident::OpenIncident;
pub(crate) use report::QuickRecovery;

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add::<QuickRecovery>();
    registry.add::<report::CrisisIntervention>();
    registry.add::<report::ProcessFailure>();
    registry.add::<report::GetActionPlan>();
    registry.add::<outcome::ReportOutcome>();
}
