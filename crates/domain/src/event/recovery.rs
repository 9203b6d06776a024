//! Payloads of the recovery loop.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    ActionId, Cause, Diagnosis, FailureLabel, Fingerprint, IncidentId, Offer, Outcome, Timestamp,
    TraceId,
};

vocabulary! {
    // How urgent the caller says that a failure or a handoff is.
    #[schemars(extend("x-synonyms" = {"moderate": "medium", "normal": "medium", "urgent": "high"}))]
    pub enum Urgency { Low, Medium, High, Critical }
}

/// The payload of a reported failure, with the diagnosis and the offer made at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub incident_id: IncidentId,
    pub fingerprint: Fingerprint,
    pub text: String,
    /// What the reader found in the text. An event of release 0.1.0 has none until it is upcast.
    #[serde(default)]
    pub extract: Extract,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<FailureLabel>,
    pub urgency: Urgency,
    pub diagnosis: Diagnosis,
    /// The agent had resolved this failure before.
    pub regression: bool,
    /// The agent had never reported this failure before.
    pub novel: bool,
    /// The operation that a host's hook saw fail. It is `None` when the agent reported the failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation: Option<Operation>,
    /// The operation that the agent said had failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stated_operation: Option<Operation>,
    /// The host's id for the subagent that ran the operation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subagent: Option<String>,
    /// How many times in a row the host saw this call fail with nothing changed, this one included.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeats: Option<u32>,
    /// The trace in which a span showed the failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trace_id: Option<TraceId>,
    pub offer: Offer,
}

/// What the reader found in a failure's text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extract {
    /// The projection version whose rules produced this extract and the failure's fingerprint.
    pub version: i64,
    /// One line that names the error. Empty when there is no text and no operation.
    pub headline: String,
    /// The lines that state the failure, unless they are most of the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<String>,
    /// Whether the text, such as "Command failed", does not say what failed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_vague: bool,
    /// The program or module that the text says is missing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missing: Option<String>,
}

impl Failure {
    /// The part of the text that states the failure.
    pub fn statement(&self) -> &str {
        self.extract.lines.as_ref().unwrap_or(&self.text)
    }

    /// The operation that failed, whether a host saw it or the agent named it.
    pub fn any_operation(&self) -> Option<&Operation> {
        self.operation.as_ref().or(self.stated_operation.as_ref())
    }
}

/// The payload of a new offer for an existing incident.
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

/// A plan that a model wrote, with the provider and the model that wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelPlan {
    pub provider: String,
    pub model: String,
    pub plan: StructuredRecovery,
}

// The form in which a model is asked to answer.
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

/// The payload of a reported outcome: what the agent did, and whether it worked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutcomeReport {
    /// Absent when the session had no open incident.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub incident_id: Option<IncidentId>,
    pub action_id: ActionId,
    pub action_taken: String,
    /// Whether `action_taken`, such as "did as suggested", fails to say what was done.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_vague: bool,
    pub outcome: Outcome,
    /// Whether this outcome ends the incident.
    pub closes: bool,
    /// The text with which to offer the action again. It is absent when a playbook holds the
    /// action, or when another agent of the fleet wrote its text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wording: Option<Wording>,
    /// What the agent added to an offered action that worked, or what harm an action did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<Wording>,
    /// Whether the agent says that the action made things worse.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub did_harm: bool,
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

// The improvement that an agent says an action brought.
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

/// What was being done: a tool, and the command, path or URL that it was given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Operation {
    #[schemars(length(max = 200))]
    pub tool: String,
    #[schemars(length(max = 1000))]
    pub command: Option<String>,
    /// True if doing it twice has the effect of doing it once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idempotent: Option<bool>,
}

impl Operation {
    /// The command, or else the tool's name.
    pub fn target(&self) -> &str {
        self.command.as_ref().unwrap_or(&self.tool)
    }

    /// Whether the two operations have the same tool and command. `idempotent` is not compared.
    pub fn is_same(&self, other: &Self) -> bool {
        self.tool == other.tool && self.command == other.command
    }
}

/// The payload that says that a reply about an incident never reached its agent, who had stopped waiting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MissedOffer {
    pub incident_id: IncidentId,
}

vocabulary! {
    /// What a host observed after a failure.
    pub enum HostObservation {
        // The operation that had failed succeeded.
        Cleared,
        // Something was changed, so the next failure is a new attempt and not a repeat.
        Edited,
        // Something was tried, and the failure came back.
        Persisted,
        // Something got past the failure, after another context had closed its incident.
        Overcome,
    }
}

/// The payload of a host's observation about an incident.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IncidentObservation {
    pub incident_id: IncidentId,
    pub sighting: HostObservation,
    /// What got past the failure, or what was tried in vain. A plain retry is no attempt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
}

impl HostObservation {
    /// How the attempt went, if there was one.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Cleared | Self::Overcome => Outcome::Success,
            Self::Edited | Self::Persisted => Outcome::Failure,
        }
    }
}

vocabulary! {
    // What an agent was seen to do about a failure.
    pub enum AttemptKind {
        // It ran other commands, or made the call in another way.
        Commands,
        // It only edited files. Their names mean nothing to another agent.
        Edits,
    }
}

/// Something that an agent was seen to do between a failure and the next run of its operation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub action_id: ActionId,
    pub kind: AttemptKind,
    pub wording: Wording,
}

/// The payload of an attempt that was read from the transcript of a past session. It teaches as a
/// watched one does, and opens no incident.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastAttempt {
    /// The host's id for the session.
    pub context_id: String,
    /// When the attempt was made.
    pub at: Timestamp,
    pub operation: Operation,
    /// The failure's text.
    pub text: String,
    pub fingerprint: Fingerprint,
    pub extract: Extract,
    pub cause: Cause,
    pub attempt: Attempt,
    pub outcome: Outcome,
}

vocabulary! {
    /// A way in which an agent goes round without getting on. `docs/watching.md` describes each.
    pub enum LoopKind { SameCall, SameError, OutlivesEdits, UndoneEdits, Cycle, SameResult }
}

/// The payload of a loop that a hook told its agent of. The calls themselves are not kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoopNotice {
    pub kind: LoopKind,
}
