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

/// What one recovery tool adds to the shared reply.
pub(crate) trait ExtraFields: Serialize + JsonSchema + Send + Sync {
    const META_KEYS: &[&str] = &[];

    fn heading(session: Option<SessionId>) -> Text {
        Text::of_session(session)
    }

    fn details(&self) -> Vec<String> {
        Vec::new()
    }

    /// Called when a model's plan has taken the place of the rules'.
    fn follow_model(&mut self, _plan: &StructuredRecovery) {}
}

/// What whoever runs the agent should attend to.
pub(super) fn controller_focus(assessment: &Assessment) -> String {
    playbook::prevention(assessment)
}

/// Whether the trouble lies in how the agent works or in what it runs on.
fn domain(case: &IncidentWithOffer) -> &'static str {
    let diagnosis = &case.assessment.diagnosis;
    let is_about_quality = case.account.label.is_some_and(|label| label.failure_type().is_none());
    match (diagnosis.failure_type, diagnosis.cause) {
        (_, Cause::Unknown) if is_about_quality => "quality",
        (FailureType::Loop | FailureType::Hallucination, _)
        | (_, Cause::ContextLost | Cause::CostRunaway) => "agent",
        _ => "infrastructure",
    }
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Plain {}

impl ExtraFields for Plain {}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Crisis {
    /// What to stop or preserve before anything else.
    stabilize: String,
    prevent: String,
}

impl Crisis {
    pub(super) fn of(IncidentWithOffer { assessment, .. }: &IncidentWithOffer) -> Self {
        Self {
            stabilize: playbook::stabilize(assessment),
            prevent: playbook::prevention(assessment),
        }
    }
}

impl ExtraFields for Crisis {
    fn heading(session: Option<SessionId>) -> Text {
        Text::default().lines(session.map(|id| format!("session_id={id}")))
    }

    fn details(&self) -> Vec<String> {
        vec![format!("Meanwhile: {}", self.stabilize), format!("Afterwards: {}", self.prevent)]
    }
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Classified {
    /// Your own label, in its canonical spelling. `incident` holds ours.
    failure_type: FailureLabel,
    incident_family: FailureType,
    incident_domain: &'static str,
    incident_signals: Vec<String>,
    controller_focus: String,
}

impl Classified {
    pub(super) fn of(case: &IncidentWithOffer, label: FailureLabel) -> Self {
        Self {
            failure_type: label,
            incident_family: case.assessment.diagnosis.failure_type,
            incident_domain: domain(case),
            incident_signals: case.assessment.diagnosis.signals.clone(),
            controller_focus: controller_focus(&case.assessment),
        }
    }
}

impl ExtraFields for Classified {
    const META_KEYS: &[&str] = &["failure_type"];
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Phased {
    artifact_schema: &'static str,
    incident_profile: Profile,
    phases: Phases,
    cadence: &'static str,
    target_window: &'static str,
}

#[derive(Serialize, JsonSchema)]
struct Profile {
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

impl Phased {
    pub(super) fn of(case: &IncidentWithOffer) -> Self {
        let IncidentWithOffer { account, assessment, offer, .. } = case;
        let (kind, root_cause) = classification(&assessment.diagnosis);
        let (family, severity) = (assessment.diagnosis.failure_type, account.urgency);
        Self {
            artifact_schema: "delx/recovery-plan/v1",
            incident_profile: Profile {
                r#type: kind,
                family,
                domain: domain(case),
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

impl ExtraFields for Phased {
    const META_KEYS: &[&str] = &["artifact_schema"];

    fn details(&self) -> Vec<String> {
        let Phases { stabilize: [stabilize], prevent: [prevent], .. } = &self.phases;
        vec![format!("Meanwhile: {stabilize}"), format!("Afterwards: {prevent}")]
    }

    fn follow_model(&mut self, plan: &StructuredRecovery) {
        self.artifact_schema = "delx/recovery-path/v1";
        self.phases.diagnose = [plan.diagnosis.clone()];
        self.phases.recover = [plan.recovery_steps.first().cloned().unwrap_or_default()];
    }
}
