//! The views of one incident: its row in a list, its history, and its page.

use delx_domain::lesson::{FailureWords, StoredLesson};
use delx_domain::projection::Incident;
use delx_domain::{
    ActionId, AgentId, Cause, Event, Fingerprint, IncidentId, Outcome, Refuted, Timestamp,
    vocabulary,
};
use delx_planner::playbook;
use delx_store::{EventPage, Record};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Filter, FleetAccess, TimelineEntry, TriedAction};
use crate::failure_report::FailureReport;
use crate::{Result, ToolError};

/// How many of an incident's latest events its timeline shows.
const TIMELINE_EVENTS: u8 = 60;

vocabulary! {
    // Where an incident stands. A lapsed incident went quiet without being resolved.
    pub enum IncidentStatus { Escalated, Open, Resolved, Lapsed }
}

// An incident as lists and reports show it.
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
pub(crate) struct IncidentHistory {
    /// Oldest first: the first report, and the latest events.
    pub timeline: Vec<TimelineEntry>,
    /// Some events between those are left out.
    pub abridged: bool,
    /// What the agent said it did, when that closed the incident.
    pub worked: Option<String>,
}

/// The contents of one incident's page.
pub struct IncidentDetail {
    pub row: IncidentRow,
    /// The full text of the first failure report.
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
    /// An action that has worked on this failure in the fleet, and has not failed on this incident.
    pub untried_fix: Option<TriedAction>,
    /// The lesson that a new report of this failure would be given.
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

impl IncidentHistory {
    pub async fn of(record: &Record, incident: &Incident) -> Result<Self> {
        let EventPage { events: mut stored_events, has_more: abridged } =
            record.events_about(incident, TIMELINE_EVENTS).await?;
        stored_events.extend(record.event_at(incident.first_position).await?);
        let mut worked = None;
        for stored in &stored_events {
            if let Some(Event::OutcomeReported(report)) = stored.event()?
                && report.closes
                && report.outcome != Outcome::Failure
            {
                worked = Some(report.action_taken);
            }
        }
        let timeline = stored_events.iter().rev().map(TimelineEntry::of).collect();
        Ok(Self { timeline, abridged, worked })
    }
}

impl FleetAccess {
    pub async fn incident(&self, agent: &str, id: &str) -> Result<IncidentDetail> {
        let missing = || ToolError::not_found("incident_id", "incident");
        let mut record = self.record(agent).await?;
        let incident = record.incident(id.parse().map_err(|_| missing())?).await?;
        let incident = incident.ok_or_else(missing)?;
        let first_report = FailureReport::first_of(&record, &incident).await?;
        let assessment = first_report.assess();
        let IncidentHistory { mut timeline, abridged, worked } =
            IncidentHistory::of(&record, &incident).await?;
        let vote_counts = self.query(&Filter::default()).vote_counts(&incident.fingerprint).await?;
        let mut tried_actions = TriedAction::ranked(vote_counts);

        // An offered fix in an agent's own words is stored without those words, so that erasing
        // the original erases them everywhere. They are looked up here.
        let offer_text_of = |id: &ActionId| {
            let tried =
                tried_actions.iter().find(|tried| tried.action_id == *id && id.is_free_text())?;
            Some(format!("What worked before: {}", tried.text.as_ref()?))
        };
        for entry in &mut timeline {
            entry.offered = entry.action.as_ref().and_then(offer_text_of).or(entry.offered.take());
        }
        let (is_open, action) = (incident.is_open(record.now()), &incident.offer.action);
        let offered = is_open.then(|| offer_text_of(&action.id).unwrap_or(action.text.clone()));
        let has_failed =
            |id: &ActionId| incident.refuted.iter().any(|refuted| refuted.action_id == *id);
        tried_actions.retain(|tried| is_open && !has_failed(&tried.action_id));
        Ok(IncidentDetail {
            lesson: record
                .lesson_for(&FailureWords::new(
                    &first_report.reading.lines,
                    incident.diagnosis.cause,
                ))
                .await?,
            report: first_report.text,
            operation: first_report.operation.map(|operation| operation.target().to_owned()),
            prevention: playbook::prevention(&assessment),
            explanation: assessment.explanation,
            offered,
            worked,
            timeline,
            is_abridged: abridged,
            untried_fix: TriedAction::best_fix(&tried_actions),
            row: IncidentRow::of(record.agent_id(), incident, record.now()),
        })
    }
}
