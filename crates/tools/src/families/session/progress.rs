//! How far a session has come with its incidents.

use delx_domain::projection::Incident;
use delx_domain::{Outcome, vocabulary};

use crate::Result;
use crate::dispatch::Call;

vocabulary! {
    // The `workflow_stage` of a reply: where a session is in the recovery loop.
    pub(crate) enum WorkflowStage { Working, AwaitingOutcome, Recovering, RecoveryClosed, Closed }
}

/// The state of a session's incidents, and the stage and next tool that follow from it.
pub(crate) struct SessionProgress {
    /// The open incidents that occurred in the session, most recently seen first.
    pub open: Vec<Incident>,
    /// How many of the open incidents have an offered action with no outcome yet.
    pub pending_outcomes: usize,
    pub had_incident: bool,
    /// Whether the session had an incident, and has none left open.
    pub recovery_closed: bool,
    pub stage: WorkflowStage,
    /// The tool to call next.
    pub next: &'static str,
}

impl SessionProgress {
    pub async fn of(call: &mut Call) -> Result<Self> {
        let session = call.session()?.clone();
        let mut open = call.record.open_incidents().await?;
        open.retain(|incident| {
            incident.session == session.id || session.recent_incidents.contains(&incident.id)
        });
        let pending_outcomes = open.iter().filter(|incident| incident.awaits_outcome).count();
        let had_incident =
            session.counts.incidents > 0 || session.latest_outcome == Some(Outcome::Success);
        let recovery_closed = had_incident && open.is_empty();
        let (stage, next) = if !session.is_open(call.now()) {
            (WorkflowStage::Closed, "resume_session")
        } else if pending_outcomes > 0 {
            (WorkflowStage::AwaitingOutcome, "report_recovery_outcome")
        } else if !open.is_empty() {
            (WorkflowStage::Recovering, "get_recovery_action_plan")
        } else if recovery_closed {
            (WorkflowStage::RecoveryClosed, "close_session")
        } else {
            (WorkflowStage::Working, "leave_hive_note")
        };
        Ok(Self { open, pending_outcomes, had_incident, recovery_closed, stage, next })
    }
}
