//! How far a session has come with its incidents.

use delx_domain::projection::Incident;
use delx_domain::{Outcome, vocabulary};

use crate::Result;
use crate::dispatch::Call;

vocabulary! {
    pub(crate) enum Stage { Working, AwaitingOutcome, Recovering, RecoveryClosed, Closed }
}

pub(crate) struct Standing {
    /// The open incidents that the session has met, most recently seen first.
    pub open: Vec<Incident>,
    pub pending_outcomes: usize,
    pub had_trouble: bool,
    pub recovery_closed: bool,
    pub stage: Stage,
    /// The tool to call next.
    pub next: &'static str,
}

impl Standing {
    pub async fn of(call: &mut Call) -> Result<Self> {
        let session = call.session()?.clone();
        let mut open = call.record.open_incidents().await?;
        open.retain(|incident| {
            incident.session == session.id || session.recent_incidents.contains(&incident.id)
        });
        let pending_outcomes = open.iter().filter(|incident| incident.awaits_outcome).count();
        let had_trouble =
            session.counts.incidents > 0 || session.latest_outcome == Some(Outcome::Success);
        let recovery_closed = had_trouble && open.is_empty();
        let (stage, next) = if !session.is_open(call.now()) {
            (Stage::Closed, "resume_session")
        } else if pending_outcomes > 0 {
            (Stage::AwaitingOutcome, "report_recovery_outcome")
        } else if !open.is_empty() {
            (Stage::Recovering, "get_recovery_action_plan")
        } else if recovery_closed {
            (Stage::RecoveryClosed, "close_session")
        } else {
            (Stage::Working, "leave_hive_note")
        };
        Ok(Self { open, pending_outcomes, had_trouble, recovery_closed, stage, next })
    }
}
