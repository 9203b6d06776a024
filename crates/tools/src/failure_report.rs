//! A failure as its agent or its host tells it.

use std::sync::OnceLock;

use delx_domain::event::{Failure, Operation, Urgency};
use delx_domain::projection::Incident;
use delx_domain::redact::redact;
use delx_domain::{Event, FailureLabel, Fingerprint};
use delx_planner::diagnosis::{Assessment, assess};
use delx_planner::reader::{Reading, read, without_escapes};
use delx_store::Record;
use serde::Deserialize;

use crate::{Result, ToolError};

/// The text of a failure, as an argument. It is read at most once.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub(crate) struct FailureText {
    text: String,
    reading: OnceLock<Reading>,
}

impl From<String> for FailureText {
    fn from(text: String) -> Self {
        // An escape inside a credential hides it, so what is left is redacted again.
        let text =
            if text.contains('\x1b') { redact(&without_escapes(&text)).into() } else { text };
        Self { text, reading: OnceLock::new() }
    }
}

impl FailureText {
    pub fn fingerprint(&self, operation: Option<&Operation>) -> &Fingerprint {
        &self.reading.get_or_init(|| read(operation, &self.text)).fingerprint
    }
}

pub(crate) struct FailureReport {
    pub text: String,
    pub operation: Option<Operation>,
    pub label: Option<FailureLabel>,
    pub urgency: Urgency,
    pub reading: Reading,
}

impl FailureReport {
    pub fn new(told: FailureText, operation: Option<Operation>, urgency: Urgency) -> Self {
        let FailureText { text, reading } = told;
        let reading = reading.into_inner().unwrap_or_else(|| read(operation.as_ref(), &text));
        Self { text, operation, label: None, urgency, reading }
    }

    pub fn of(failure: Failure) -> Self {
        let operation = failure.any_operation().cloned();
        Self { label: failure.label, ..Self::new(failure.text.into(), operation, failure.urgency) }
    }

    /// The incident's first report.
    pub async fn first_of(record: &Record, incident: &Incident) -> Result<Self> {
        let first = record.event_at(incident.first_position).await?;
        match first.map(|link| link.event()).transpose()?.flatten() {
            Some(Event::FailureReported(failure)) => Ok(Self::of(failure)),
            _ => Err(ToolError::internal("an incident has no first report")),
        }
    }

    /// The same text, as the output of `operation`.
    pub fn with_operation(self, operation: Operation) -> Self {
        Self { label: self.label, ..Self::new(self.text.into(), Some(operation), self.urgency) }
    }

    pub fn assess(&self) -> Assessment {
        assess(&self.reading, self.label)
    }
}
