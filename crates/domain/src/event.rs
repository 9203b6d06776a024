//! Everything that can happen to an agent.
//!
//! Payloads are stored for good: a field may be added with a default, and never renamed or
//! removed. An event carries the decisions made at the time, so folding it needs no planner.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ActionId, Capsule, Diagnosis, FailureLabel, Fingerprint, IncidentId, Offer, Outcome};

macro_rules! events {
    ($($(#[$meta:meta])* $variant:ident($payload:ty),)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Event {
            $($(#[$meta])* $variant($payload),)*
        }

        vocabulary! {
            pub enum EventType { $($variant,)* }
        }

        impl Event {
            pub fn event_type(&self) -> EventType {
                match self {
                    $(Self::$variant(_) => EventType::$variant,)*
                }
            }

            /// The exact text that is stored and hashed.
            pub fn payload(&self) -> serde_json::Result<String> {
                match self {
                    $(Self::$variant(payload) => serde_json::to_string(payload),)*
                }
            }

            pub fn parse(event_type: EventType, payload: &str) -> serde_json::Result<Self> {
                match event_type {
                    $(EventType::$variant => serde_json::from_str(payload).map(Self::$variant),)*
                }
            }
        }
    };
}

events! {
    SessionOpened(Run),
    /// An opening tool found the session already open.
    SessionRejoined(Run),
    SessionClosed(Closure),
    StateDescribed(Statement),
    FailureReported(Failure),
    /// A new offer for an incident that did not occur again.
    PlanOffered(Plan),
    OutcomeReported(OutcomeReport),
    FeedbackGiven(Feedback),
    CapsuleSealed(Box<Capsule>),
    AgentRegistered(Registration),
}

impl Event {
    pub fn incident_id(&self) -> Option<IncidentId> {
        match self {
            Self::FailureReported(failure) => Some(failure.incident_id),
            Self::PlanOffered(plan) => Some(plan.incident_id),
            Self::OutcomeReported(report) => report.incident_id,
            _ => None,
        }
    }
}

/// What an opening call says about who is running, and where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub controller_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deployment_version: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run_id: Option<String>,
    /// A pseudonym for the network caller.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caller: Option<String>,
}

impl Run {
    /// This run, with whatever `newer` says put in its place.
    pub fn updated_by(&self, newer: &Self) -> Self {
        let latest = |field: fn(&Self) -> &Option<String>| {
            field(newer).as_ref().or(field(self).as_ref()).cloned()
        };
        Self {
            context_id: self.context_id.clone(),
            agent_name: latest(|run| &run.agent_name),
            source: latest(|run| &run.source),
            controller_id: latest(|run| &run.controller_id),
            deployment_version: latest(|run| &run.deployment_version),
            run_id: latest(|run| &run.run_id),
            caller: latest(|run| &run.caller),
        }
    }
}

vocabulary! {
    pub enum ClosedBy { Agent, Idleness }
}

vocabulary! {
    pub enum SuccessionPolicy { ClosedWithoutSuccessor, SuccessorAllowed, SuccessorRequired }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Closure {
    pub by: ClosedBy,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub epitaph: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub succession_policy: Option<SuccessionPolicy>,
}

/// The agent's own account of where it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statement {
    pub text: String,
}

vocabulary! {
    #[schemars(extend("x-synonyms" = {"moderate": "medium", "normal": "medium", "urgent": "high"}))]
    pub enum Urgency { Low, Medium, High, Critical }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub incident_id: IncidentId,
    pub fingerprint: Fingerprint,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<FailureLabel>,
    pub urgency: Urgency,
    pub diagnosis: Diagnosis,
    /// The agent had resolved this failure before.
    pub regression: bool,
    /// The agent had never reported it before.
    pub novel: bool,
    pub offer: Offer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub incident_id: IncidentId,
    pub offer: Offer,
    /// The words in which the agent asked, when it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<ModelPlan>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelPlan {
    pub provider: String,
    pub model: String,
    pub plan: StructuredRecovery,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StructuredRecovery {
    pub diagnosis: String,
    /// One action, then its check, then what follows.
    pub recovery_steps: Vec<String>,
    /// What the next run needs to know, in a line.
    pub continuity_artifact: String,
    pub confidence: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutcomeReport {
    /// Absent when the session had no open incident.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub incident_id: Option<IncidentId>,
    pub action_id: ActionId,
    pub action_taken: String,
    pub outcome: Outcome,
    /// Whether this outcome ends the incident.
    pub closes: bool,
    /// How to offer the action again, when no playbook holds it and no teammate worded it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wording: Option<Wording>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
    pub metrics: Metrics,
}

/// An action in the words of an agent or a model.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    pub text: String,
    /// Whether even its author must ask before doing it again.
    pub needs_approval: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Metrics {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub errors_delta: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub latency_ms_p95_delta: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -1_000_000_000, max = 1_000_000_000))]
    pub cost_saved_usd: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -1_000_000_000, max = 1_000_000_000))]
    pub time_saved_min: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub rating: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comments: Option<String>,
}

vocabulary! {
    pub enum TokenChange { Unchanged, Issued, Rotated, ResetByOperator }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Registration {
    pub token: TokenChange,
}
