//! The fields that each recovery tool adds to the reply that they share.

use delx_domain::event::{StructuredRecovery, Urgency};
use delx_domain::{Cause, FailureLabel, FailureType, SessionId};
use delx_planner::diagnosis::Assessment;
use delx_planner::playbook;
use schemars::JsonSchema;
use serde::Serialize;

use super::intake::IncidentWithOffer;
use crate::compat::classification;
use crate::reply::Text;

/// The fields and lines of text that one recovery tool adds to the shared reply.
pub(crate) trait ExtraFields: Serialize + JsonSchema + Send + Sync {
    /// The added fields that `DELX_META` repeats.
    const META_KEYS: &[&str] = &[];

    /// The start of the text reply.
    fn heading(session: Option<SessionId>) -> Text {
        Text::of_session(session)
    }

    /// The lines to add at the end of the text reply.
    fn details(&self) -> Vec<String> {
        Vec::new()
    }

    /// Updates the fields when a model's plan replaces the one that the rules made.
    fn use_model_plan(&mut self, _plan: &StructuredRecovery) {}
}

/// What the controller, who runs the agent, should attend to.
pub(super) fn controller_focus(assessment: &Assessment) -> String {
    playbook::prevention(assessment)
}

/// Whether the failure lies in the quality of the agent's output, in how the agent works, or in the
/// infrastructure that it runs on.
fn incident_domain(incident_with_offer: &IncidentWithOffer) -> &'static str {
    let diagnosis = &incident_with_offer.assessment.diagnosis;
    let is_about_quality =
        incident_with_offer.report.label.is_some_and(|label| label.failure_type().is_none());
    match (diagnosis.failure_type, diagnosis.cause) {
        (_, Cause::Unknown) if is_about_quality => "quality",
        (FailureType::Loop | FailureType::Hallucination, _)
        | (_, Cause::ContextLost | Cause::CostRunaway) => "agent",
        _ => "infrastructure",
    }
}

// What `quick_operational_recovery` adds, which is nothing.
#[derive(Serialize, JsonSchema)]
pub(crate) struct NoExtraFields {}

impl ExtraFields for NoExtraFields {}

// The fields that `crisis_intervention` adds.
#[derive(Serialize, JsonSchema)]
pub(crate) struct CrisisFields {
    /// What to stop or preserve before anything else.
    stabilize: String,
    prevent: String,
}

impl CrisisFields {
    pub(super) fn of(IncidentWithOffer { assessment, .. }: &IncidentWithOffer) -> Self {
        Self {
            stabilize: playbook::stabilize(assessment),
            prevent: playbook::prevention(assessment),
        }
    }
}

impl ExtraFields for CrisisFields {
    fn heading(session: Option<SessionId>) -> Text {
        Text::default().lines(session.map(|id| format!("session_id={id}")))
    }

    fn details(&self) -> Vec<String> {
        vec![format!("Meanwhile: {}", self.stabilize), format!("Afterwards: {}", self.prevent)]
    }
}

// The fields that `process_failure` adds.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ClassificationFields {
    /// Your own label, in its canonical spelling. `incident` holds ours.
    failure_type: FailureLabel,
    incident_family: FailureType,
    incident_domain: &'static str,
    incident_signals: Vec<String>,
    controller_focus: String,
}

impl ClassificationFields {
    pub(super) fn of(incident_with_offer: &IncidentWithOffer, label: FailureLabel) -> Self {
        Self {
            failure_type: label,
            incident_family: incident_with_offer.assessment.diagnosis.failure_type,
            incident_domain: incident_domain(incident_with_offer),
            incident_signals: incident_with_offer.assessment.diagnosis.signals.clone(),
            controller_focus: controller_focus(&incident_with_offer.assessment),
        }
    }
}

impl ExtraFields for ClassificationFields {
    const META_KEYS: &[&str] = &["failure_type"];
}

// The fields that `get_recovery_action_plan` adds.
#[derive(Serialize, JsonSchema)]
pub(crate) struct PlanFields {
    artifact_schema: &'static str,
    incident_profile: IncidentProfile,
    phases: Phases,
    cadence: &'static str,
    target_window: &'static str,
}

#[derive(Serialize, JsonSchema)]
struct IncidentProfile {
    r#type: &'static str,
    family: FailureType,
    domain: &'static str,
    severity: Urgency,
    root_cause: &'static str,
}

#[derive(Serialize, JsonSchema)]
struct Phases {
    labels: [&'static str; 4],
    stabilize: [String; 1],
    diagnose: [String; 1],
    recover: [String; 1],
    prevent: [String; 1],
}

impl PlanFields {
    pub(super) fn of(incident_with_offer: &IncidentWithOffer) -> Self {
        let IncidentWithOffer { report, assessment, offer, .. } = incident_with_offer;
        let (kind, root_cause) = classification(&assessment.diagnosis);
        let (family, severity) = (assessment.diagnosis.failure_type, report.urgency);
        Self {
            artifact_schema: "delx/recovery-plan/v1",
            incident_profile: IncidentProfile {
                r#type: kind,
                family,
                domain: incident_domain(incident_with_offer),
                severity,
                root_cause,
            },
            phases: Phases {
                labels: ["stabilize", "diagnose", "recover", "prevent"],
                stabilize: [playbook::stabilize(assessment)],
                diagnose: [assessment.explanation.clone()],
                recover: [offer.action.text.clone()],
                prevent: [playbook::prevention(assessment)],
            },
            cadence: "report after each action",
            target_window: match severity {
                Urgency::Critical | Urgency::High => "before any other work",
                Urgency::Medium | Urgency::Low => "this session",
            },
        }
    }
}

impl ExtraFields for PlanFields {
    const META_KEYS: &[&str] = &["artifact_schema"];

    fn details(&self) -> Vec<String> {
        let Phases { stabilize: [stabilize], prevent: [prevent], .. } = &self.phases;
        vec![format!("Meanwhile: {stabilize}"), format!("Afterwards: {prevent}")]
    }

    fn use_model_plan(&mut self, plan: &StructuredRecovery) {
        self.artifact_schema = "delx/recovery-path/v1";
        self.phases.diagnose = [plan.diagnosis.clone()];
        self.phases.recover = [plan.recovery_steps.first().cloned().unwrap_or_default()];
    }
}
