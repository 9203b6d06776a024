//! One incident: where it stands, and how it came to.

use delx_domain::lesson::{FailureWords, StoredLesson};
use delx_domain::projection::Incident;
use delx_domain::{
    ActionId, AgentId, Cause, Event, Fingerprint, IncidentId, Outcome, Refuted, Timestamp,
    vocabulary,
};
use delx_planner::playbook;
use delx_store::Record;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Filter, FleetAccess, Remedy, TimelineEntry};
use crate::failure_report::FailureReport;
use crate::{Result, ToolError};

const EVENTS_TOLD: u8 = 60;

vocabulary! {
    pub enum IncidentStatus { Escalated, Open, Resolved, Lapsed }
}

#[derive(Serialize, JsonSchema)]
pub struct IncidentRow {
    pub id: IncidentId,
    pub agent_id: AgentId,
    pub fingerprint: Fingerprint,
    /// One line that names the error.
    pub headline: String,
    /// The start of the agent's first report.
    pub summary: String,
    pub cause: Cause,
    pub status: IncidentStatus,
    pub regression: bool,
    pub occurrences: u32,
    pub failed_attempts: u32,
    pub opened_at: Timestamp,
    pub last_seen: Timestamp,
    pub recovery_seconds: Option<u64>,
    pub refuted: Vec<Refuted>,
}

/// An incident, with what only its events hold.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Story {
    /// Oldest first: the first report, and the latest events.
    pub timeline: Vec<TimelineEntry>,
    /// Some events between those are left out.
    pub abridged: bool,
    /// What the agent said it did, when that closed the incident.
    pub worked: Option<String>,
}

pub struct IncidentDetail {
    pub row: IncidentRow,
    /// The first report, whole.
    pub report: String,
    /// The command that failed, or else the tool.
    pub operation: Option<String>,
    pub explanation: String,
    pub prevention: String,
    /// The action on offer, while the incident is open.
    pub offered: Option<String>,
    pub worked: Option<String>,
    pub timeline: Vec<TimelineEntry>,
    pub is_abridged: bool,
    /// What has worked on this failure in the fleet, and has not failed on this incident.
    pub untried_fix: Option<Remedy>,
    /// The one that a report of it would call to mind now.
    pub lesson: Option<StoredLesson>,
}

impl IncidentRow {
    pub(crate) fn of(agent: &AgentId, incident: Incident, now: Timestamp) -> Self {
        let status = match incident.resolved_at {
            Some(_) => IncidentStatus::Resolved,
            None if !incident.is_open(now) => IncidentStatus::Lapsed,
            None if incident.is_escalated() => IncidentStatus::Escalated,
            None => IncidentStatus::Open,
        };
        Self {
            id: incident.id,
            agent_id: agent.clone(),
            fingerprint: incident.fingerprint,
            headline: incident.headline,
            summary: incident.summary,
            cause: incident.diagnosis.cause,
            status,
            regression: incident.regression,
            occurrences: incident.occurrences,
            failed_attempts: incident.failed_attempts,
            opened_at: incident.opened_at,
            last_seen: incident.last_seen,
            recovery_seconds: incident.resolved_at.map(|at| at.since(incident.opened_at).as_secs()),
            refuted: incident.refuted,
        }
    }
}

impl Story {
    pub async fn of(record: &Record, incident: &Incident) -> Result<Self> {
        let mut links = record.events_about(incident, EVENTS_TOLD + 1).await?;
        let abridged = links.len() > EVENTS_TOLD.into();
        links.truncate(EVENTS_TOLD.into());
        links.extend(record.event_at(incident.first_position).await?);
        let mut worked = None;
        for link in &links {
            if let Some(Event::OutcomeReported(report)) = link.event()?
                && report.closes
                && report.outcome != Outcome::Failure
            {
                worked = Some(report.action_taken);
            }
        }
        let timeline = links.iter().rev().map(TimelineEntry::of).collect();
        Ok(Self { timeline, abridged, worked })
    }
}

impl FleetAccess {
    pub async fn incident(&self, agent: &str, id: &str) -> Result<IncidentDetail> {
        let missing = || ToolError::not_found("incident_id", "incident");
        let mut record = self.record(agent).await?;
        let incident = record.incident(id.parse().map_err(|_| missing())?).await?;
        let incident = incident.ok_or_else(missing)?;
        let account = FailureReport::first_of(&record, &incident).await?;
        let assessment = account.assess();
        let Story { mut timeline, abridged, worked } = Story::of(&record, &incident).await?;
        let ballots = self.survey(&Filter::default()).vote_counts(&incident.fingerprint).await?;
        let mut remedies = Remedy::ranked(ballots);

        // An offer of someone's words is stored without them, so that erasing them is enough.
        let words_of = |id: &ActionId| {
            let remedy =
                remedies.iter().find(|remedy| remedy.action_id == *id && id.is_worded())?;
            Some(format!("What worked before: {}", remedy.text.as_ref()?))
        };
        for moment in &mut timeline {
            moment.offered = moment.action.as_ref().and_then(words_of).or(moment.offered.take());
        }
        let (is_open, action) = (incident.is_open(record.now()), &incident.offer.action);
        let offered = is_open.then(|| words_of(&action.id).unwrap_or(action.text.clone()));
        let has_failed =
            |id: &ActionId| incident.refuted.iter().any(|tried| tried.action_id == *id);
        remedies.retain(|remedy| is_open && !has_failed(&remedy.action_id));
        Ok(IncidentDetail {
            lesson: record
                .lesson_for(&FailureWords::new(&account.reading.lines, incident.diagnosis.cause))
                .await?,
            report: account.text,
            operation: account.operation.map(|operation| operation.target().to_owned()),
            prevention: playbook::prevention(&assessment),
            explanation: assessment.explanation,
            offered,
            worked,
            timeline,
            is_abridged: abridged,
            untried_fix: Remedy::fix(&remedies),
            row: IncidentRow::of(record.agent_id(), incident, record.now()),
        })
    }
}
