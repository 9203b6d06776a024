//! What a hook tells the tools about one event.

use delx_domain::event::Operation;
use delx_domain::{CallDetails, HostEventKind, Restart};
use delx_planner::watch::Intent;
use serde::Serialize;

/// The arguments of `report_host_event`, apart from those that say where it happened. They are the same for every host,
/// and their text is redacted.
#[derive(Debug, Serialize)]
pub struct HostReport {
    pub event: HostEventKind,
    pub operation: Option<Operation>,
    pub details: Option<CallDetails>,
    /// The error of a failure, a prompt, the agent's last message, or the summary of a compaction.
    pub text: Option<String>,
    /// What the user asked a compaction to keep.
    pub note: Option<String>,
    /// Whether the event after this compaction must bring the brief.
    pub owes_brief: Option<bool>,
    pub restart: Option<Restart>,
    pub can_inject: Option<bool>,
    /// The project's folder, by which the paths of edited files are shortened.
    pub project_root: Option<String>,
    /// The host's name.
    pub source: Option<String>,
    /// The host's id for the subagent that the event is about.
    pub subagent: Option<String>,
    pub idempotency_key: Option<String>,
    /// The tier of tools that the model has, if it is not the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<&'static str>,
}

impl HostReport {
    /// Leaves out what a person and the agent said to each other. A compaction's summary repeats it.
    /// Of a prompt that asks for nothing new, a stock word still says so.
    pub fn drop_conversation(&mut self) {
        match self.event {
            HostEventKind::Prompt => {
                let intent = self.text.as_deref().map(Intent::of);
                self.text = intent.and_then(Intent::stock_word).map(str::to_owned);
            }
            HostEventKind::Stop | HostEventKind::Compaction => {
                (self.text, self.note) = (None, None)
            }
            _ => {}
        }
    }

    pub(crate) fn of(event: HostEventKind) -> Self {
        Self {
            event,
            operation: None,
            details: None,
            text: None,
            note: None,
            owes_brief: None,
            restart: None,
            can_inject: None,
            project_root: None,
            source: None,
            subagent: None,
            idempotency_key: None,
            tier: None,
        }
    }
}
