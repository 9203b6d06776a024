//! One tool call, as the watcher is told of it.

use std::hash::{DefaultHasher, Hash, Hasher};

use delx_domain::event::Operation;
use delx_domain::projection::Incident;
use delx_domain::similarity::FailureOutline;
use delx_domain::{CallDetails, Retry, Timestamp};
use serde::{Deserialize, Serialize};

use super::purpose::Purpose;
use super::task::{Task, tasks_of};
use crate::diagnosis::Assessment;
use crate::reader::{OutputKind, Reading};

/// A tool call that has ended.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub operation: &'a Operation,
    pub details: &'a CallDetails,
    pub result: StepResult<'a>,
    pub at: Timestamp,
}

/// How a tool call ended.
#[derive(Clone, Copy)]
pub enum StepResult<'a> {
    Failed(&'a SeenFailure),
    Succeeded,
    /// It succeeded, and changed files.
    Edited,
    /// It ran, and nothing shows whether it succeeded. A search with no match ends so.
    Inconclusive,
}

/// What the watcher needs to know of a failure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeenFailure {
    pub outline: FailureOutline,
    pub(super) retry: Retry,
    pub(super) kind: Option<OutputKind>,
}

impl SeenFailure {
    pub fn new(reading: &Reading, assessment: &Assessment) -> Self {
        let outline = FailureOutline {
            fingerprint: reading.fingerprint.clone(),
            headline: reading.headline.clone(),
            cause: assessment.diagnosis.cause,
            missing: assessment.missing(),
        };
        Self { outline, retry: assessment.diagnosis.retry, kind: Some(reading.kind) }
    }

    pub(super) fn of_incident(incident: &Incident) -> Self {
        Self { outline: incident.outline(), retry: incident.diagnosis.retry, kind: None }
    }
}

/// A hash that tells apart the few calls of one window.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Key(u32);

impl Key {
    pub fn of(value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self(hasher.finish() as u32)
    }
}

impl Step<'_> {
    /// The tasks of the call. Where the host saw an edit, one of them is that edit.
    pub(super) fn tasks(&self) -> Vec<Task> {
        let mut tasks = tasks_of(self.operation, &self.details.arguments);
        if matches!(self.result, StepResult::Edited) || self.details.writes_files {
            for task in &mut tasks {
                if !task.is_shell {
                    let named = &self.details.files;
                    task.files = if named.is_empty() { &task.operands } else { named }.clone();
                    task.purpose = Purpose::Edit;
                } else if task.purpose == Purpose::Opaque {
                    task.purpose = Purpose::Edit;
                }
            }
        }
        tasks
    }

    /// Equal for two calls of one tool with the same arguments.
    pub(super) fn call_key(&self) -> Key {
        Key::of((&self.operation.tool, &self.operation.command, &self.details.arguments))
    }

    /// Equal for two calls that ended in the same way.
    pub(super) fn result_key(&self) -> Key {
        match self.result {
            StepResult::Failed(failure) => Key::of(&failure.outline.fingerprint),
            _ => Key::of(self.details.output),
        }
    }
}
