//! What a hook tells the tools about one event.

use delx_domain::event::Operation;
use delx_domain::{CallDetails, HostEventKind};
use serde::Serialize;

/// The arguments of `report_host_event`, apart from those that say where it happened. They are the same for every host,
/// and their text is redacted.
#[derive(Debug, Serialize)]
pub struct HostReport {
    pub event: HostEventKind,
    pub operation: Option<Operation>,
    pub details: Option<CallDetails>,
    /// The error of a failure, or the summary of a compaction.
    pub text: Option<String>,
    /// What the user asked a compaction to keep.
    pub note: Option<String>,
    /// Whether the event after this compaction must bring the brief.
    pub owes_brief: Option<bool>,
    /// The host's name.
    pub source: Option<String>,
    /// The host's id for the subagent that the event is about.
    pub subagent: Option<String>,
    pub idempotency_key: Option<String>,
}

impl HostReport {
    pub(crate) fn of(event: HostEventKind) -> Self {
        Self {
            event,
            operation: None,
            details: None,
            text: None,
            note: None,
            owes_brief: None,
            source: None,
            subagent: None,
            idempotency_key: None,
        }
    }
}
