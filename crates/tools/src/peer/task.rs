//! A peer's task, and the form in which it is stored.

use delx_domain::redact::PLACEHOLDER;
use delx_domain::{IncidentId, Timestamp};
use delx_store::{TaskRow, TaskStatus};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{Arguments, Result};

/// The work that one message asked for, and how far it has got.
#[derive(Clone, Debug)]
pub struct Task {
    pub id: String,
    pub context_id: String,
    pub status: TaskStatus,
    pub updated_at: Timestamp,
    pub body: TaskBody,
}

/// A task's message and result, which are stored together as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TaskBody {
    pub message_id: String,
    /// The message's text, without credentials.
    #[serde(rename = "said")]
    pub user_text: Option<String>,
    /// The tool's result, or `None` until the tool has answered.
    pub result: Option<TaskResult>,
    /// Whether an escalation leaves the task waiting for an operator, and not completed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub waits_for_answer: bool,
}

/// The reply of the tool that a task called.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TaskResult {
    pub tool: String,
    pub output: Arguments,
    pub text: String,
}

impl TaskResult {
    /// The incident that the tool told its agent to take to a person.
    pub(super) fn escalated_incident(&self) -> Option<IncidentId> {
        self.output.get("verdict").filter(|verdict| *verdict == "escalate")?;
        let id = self.output.get("incident").map(|it| &it["id"]).or(self.output.get("incident_id"));
        id?.as_str()?.parse().ok()
    }

    /// Returns any agent token or webhook signing secret in the output. A secret is shown once, to
    /// the caller who waits for the task, and is never stored.
    fn secrets(&self) -> impl Iterator<Item = &str> {
        let token = self.output.get("identity_auth").map(|auth| &auth["token"]);
        token.into_iter().chain(self.output.get("secret")).filter_map(Value::as_str)
    }
}

impl Task {
    pub(super) fn of(
        TaskRow { id, context, status, updated_at, body, .. }: TaskRow,
    ) -> Result<Self> {
        Ok(Self { id, context_id: context, status, updated_at, body: serde_json::from_str(&body)? })
    }

    /// Converts the task for storage, with its secrets replaced.
    pub(super) fn to_row(&self) -> Result<TaskRow> {
        let Self { id, context_id, status, updated_at, body } = self;
        let secrets = body.result.iter().flat_map(TaskResult::secrets);
        let whole = serde_json::to_string(&body)?;
        let json = secrets.fold(whole, |json, secret| json.replace(secret, PLACEHOLDER));
        Ok(TaskRow {
            id: id.clone(),
            message: Sha256::digest(&body.message_id).into(),
            context: context_id.clone(),
            status: *status,
            updated_at: *updated_at,
            body: json,
        })
    }
}
