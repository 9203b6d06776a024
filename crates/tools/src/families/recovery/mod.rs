//! The recovery tools: an agent reports a failure, gets one action to try, and reports how it went.
//!
//! `report.rs` and `outcome.rs` hold the tools. `intake.rs` finds the incident and decides the
//! offer, `advice.rs` builds the reply, and `model_plan.rs` lets a model improve on it.

mod advice;
mod answers;
mod extra_fields;
mod intake;
mod known_fix;
mod model_plan;
mod outcome;
mod report;
mod similar;
mod unsent;

pub(crate) use advice::{NextStep, describe_track_record, list_refuted};
pub(crate) use answers::OperatorAnswer;
use delx_domain::search::Layer;
pub(crate) use intake::{IncidentWithOffer, Purpose, find_incident, record_failure};
pub(crate) use known_fix::KnownFix;
pub(crate) use similar::SimilarFix;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<report::QuickRecovery>(Layer::Recovery);
    registry.add::<report::CrisisIntervention>(Layer::Recovery);
    registry.add::<report::ProcessFailure>(Layer::Recovery);
    registry.add::<report::GetActionPlan>(Layer::Recovery);
    registry.add::<outcome::ReportOutcome>(Layer::Recovery);
}
