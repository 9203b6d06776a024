//! An incident that is still open, as summaries and briefs show it.

use std::time::Duration;

use delx_domain::projection::Incident;
use delx_domain::text::{ago, counted};
use delx_domain::{
    Action, ActionSource, Cause, FailureType, Fingerprint, IncidentId, Refuted, Retry, Timestamp,
    TraceId, Verdict,
};
use delx_planner::decision::has_fix_from_teammate;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Result;
use crate::dispatch::Call;
use crate::families::passage::Passage;

// An open incident, with the action that awaits an outcome and the actions that failed.
#[derive(Serialize, JsonSchema)]
pub(crate) struct OpenIncident {
    id: IncidentId,
    fingerprint: Fingerprint,
    /// One line that names the error.
    headline: String,
    /// The start of your first report.
    summary: String,
    failure_type: FailureType,
    cause: Cause,
    retry: Retry,
    occurrences: u32,
    /// Since it was last seen.
    age_seconds: u64,
    verdict: Verdict,
    /// The offered action, while its outcome is unreported.
    pending_action: Option<Action>,
    refuted: Vec<Refuted>,
    /// Your fleet has a fix that you were not offered. get_recovery_action_plan gives it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    solved_by_teammate: bool,
    /// Only a hook saw it, so you were never shown the pending action.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub watched: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace_id: Option<TraceId>,
    /// The tool that gives a teammate's fix, if the caller has one.
    #[serde(skip)]
    asks_with: Option<&'static str>,
}

impl OpenIncident {
    pub fn of(incident: &Incident, now: Timestamp) -> Self {
        Self {
            id: incident.id,
            fingerprint: incident.fingerprint.clone(),
            headline: incident.headline.clone(),
            summary: incident.summary.clone(),
            failure_type: incident.diagnosis.failure_type,
            cause: incident.diagnosis.cause,
            retry: incident.diagnosis.retry,
            occurrences: incident.occurrences,
            age_seconds: now.since(incident.last_seen).as_secs(),
            verdict: incident.offer.verdict,
            pending_action: incident.awaits_outcome.then(|| incident.offer.action.clone()),
            refuted: incident.refuted.clone(),
            solved_by_teammate: false,
            watched: !incident.was_reported,
            trace_id: incident.trace_id,
            asks_with: None,
        }
    }

    /// Does the same as [`Self::of`]. For an escalated incident it also looks for a teammate's fix,
    /// since an agent that waits for a person reports nothing more.
    pub async fn with_news(call: &mut Call, incident: &Incident) -> Result<Self> {
        let mut shown = Self::of(incident, call.now());
        if incident.is_escalated() {
            let (_, precedents) = call.failure_history(&incident.fingerprint).await?;
            shown.solved_by_teammate = has_fix_from_teammate(incident, &precedents);
            shown.asks_with = call.has_tools().then(|| call.shown("get_recovery_action_plan"));
        }
        Ok(shown)
    }

    pub fn passages(&self) -> Vec<Passage> {
        let Self { id, cause, headline, .. } = self;
        let (seen, age) =
            (counted(self.occurrences, "time"), ago(Duration::from_secs(self.age_seconds)));
        let source = if self.watched { "delx saw" } else { "you reported" };
        let heading = format!("Open incident {id} ({cause}), which {source} {seen}, last {age}");
        let news = self.solved_by_teammate.then(|| {
            let how =
                self.asks_with.map(|tool| format!(", which {tool} gives")).unwrap_or_default();
            Passage::note("teammate's fix", format!("  Your fleet has a new fix for it{how}."))
        });
        let heading = Passage::new("open incident", heading, headline);
        [heading].into_iter().chain(news).chain(self.attempt_passages()).collect()
    }

    /// What was tried in vain, and what the agent was offered and has not reported on.
    pub fn attempt_passages(&self) -> Vec<Passage> {
        let failed = self.refuted.iter().map(|tried| {
            let lead = if tried.watched { "  Seen to fail" } else { "  Tried, and failed" };
            Passage::new("refuted action", lead, &tried.action_taken)
        });
        let pending = self
            .pending_action
            .iter()
            .filter(|action| !self.watched || action.source == ActionSource::Operator)
            .map(|action| {
                let lead = format!("  Offered as {}, no outcome yet", action.id);
                Passage::new("offered action", lead, &action.text)
            });
        failed.chain(pending).collect()
    }
}
