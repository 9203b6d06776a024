//! What a hook tells the tools about one event.

use delx_domain::HostEventKind;
use delx_domain::event::Operation;
use serde::Serialize;

/// The arguments of `report_host_event`, apart from the agent's id. They are the same for every host,
/// and their text is redacted.
#[derive(Debug, Serialize)]
pub struct HostReport {
    pub event: HostEventKind,
    pub operation: Option<Operation>,
    /// The error of a failure, or the summary of a compaction.
    pub text: Option<String>,
    /// What the user asked a compaction to keep.
    pub note: Option<String>,
    /// Whether the event after this compaction must bring the brief.
    pub owes_brief: Option<bool>,
    /// The host's session id, so that two sessions in one project are kept apart.
    pub context_id: Option<String>,
    /// The host's name.
    pub source: Option<String>,
    pub can_inject: bool,
    pub idempotency_key: Option<String>,
}

impl HostReport {
    pub(crate) fn of(event: HostEventKind) -> Self {
        Self {
            event,
            operation: None,
            text: None,
            note: None,
            owes_brief: None,
            context_id: None,
            source: None,
            can_inject: true,
            idempotency_key: None,
        }
    }
}
