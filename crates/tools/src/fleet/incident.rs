//! The views of one incident: its row in a list, its history, and its page.

use delx_domain::lesson::{FailureWords, StoredLesson};
use delx_domain::projection::{Incident, OpenIncidents, StoredAnswer};
use delx_domain::{
    AgentId, Cause, Event, Fingerprint, IncidentId, Outcome, Refuted, Retry, Timestamp, TraceId,
    vocabulary,
};
use delx_planner::playbook;
use delx_store::{EventPage, Record};
use schemars::JsonSchema;
use serde::Serialize;

use super::timeline::action_words;
use super::{Filter, FleetAccess, Page, TimelineEntry, TriedAction};
use crate::failure_report::FailureReport;
use crate::{ErrorKind, Result, ToolError};

/// How many of an incident's latest events its timeline shows.
const TIMELINE_EVENTS: u8 = 60;

vocabulary! {
    // Where an incident stands. An answered one has an operator's word and no outcome yet, and a
    // lapsed one went quiet without being resolved.
    pub enum IncidentStatus { Escalated, Answered, Open, Resolved, Dismissed, Lapsed }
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
    /// The latest trace in which it was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace_id: Option<TraceId>,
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
    pub retry: Retry,
    pub prevention: String,
    /// The action on offer, while the incident is open.
    pub offered: Option<String>,
    /// What the agent said helped in part.
    pub partial_actions: Vec<String>,
    /// Whether the agent has spoken of the incident. Otherwise only a hook saw it.
    pub was_reported: bool,
    pub answer: Option<StoredAnswer>,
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
            None if incident.dismissed_at.is_some() => IncidentStatus::Dismissed,
            // This goes by what its agent's health counts, so that the two never disagree.
            None if !OpenIncidents::includes(&incident, now) => IncidentStatus::Lapsed,
            None if incident.is_escalated() => IncidentStatus::Escalated,
            None if incident.current_answer().is_some() => IncidentStatus::Answered,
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
            trace_id: incident.trace_id,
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
    /// Lists the incidents that are waiting for a person, newest first.
    pub async fn escalations(&self, filter: &Filter) -> Result<Page<IncidentRow>> {
        let (query, now) = (self.query(filter), self.service.now());
        let found = filter.listing(|slice| query.escalated_incidents(slice)).await?;
        Ok(filter.page(found, |row| IncidentRow::of(&row.agent, row.incident, now)))
    }

    /// Finds an incident of any agent by its id, with that agent's record.
    pub(crate) async fn find_incident(&self, id: &str) -> Result<(Record, Incident)> {
        let hint = "`delx escalations` lists those that wait for a person.";
        let missing =
            || ToolError::new(ErrorKind::NotFound, "This fleet has no such incident.", hint);
        let id = id.parse().map_err(|_| missing())?;
        let agent =
            self.service.store().incident_owner(self.fleet, id).await?.ok_or_else(missing)?;
        let mut record = self.record(agent.as_str()).await?;
        let incident = record.incident(id).await?.ok_or_else(missing)?;
        Ok((record, incident))
    }

    pub async fn incident(&self, id: &str) -> Result<IncidentDetail> {
        let (mut record, incident) = self.find_incident(id).await?;
        let first_report = FailureReport::first_of(&record, &incident).await?;
        let assessment = first_report.assess(self.service.runbooks());
        let IncidentHistory { mut timeline, abridged, .. } =
            IncidentHistory::of(&record, &incident).await?;
        self.complete_timeline(&mut record, &mut timeline).await?;
        let mut tried_actions = self.tried_actions(&incident.fingerprint).await?;

        let mut row = IncidentRow::of(record.agent_id(), incident.clone(), record.now());
        for tried in row.refuted.iter_mut().filter(|it| it.action_taken == Refuted::UNQUOTED_FIX) {
            let words = action_words(&incident, &tried_actions, &tried.action_id);
            words.inspect(|words| tried.action_taken = (*words).to_owned());
        }
        let (is_open, action) =
            (OpenIncidents::includes(&incident, record.now()), &incident.offer.action);
        let offered =
            action_words(&incident, &tried_actions, &action.id).unwrap_or(&action.text).to_owned();
        let has_failed =
            |tried: &TriedAction| row.refuted.iter().any(|it| it.action_id == tried.action_id);
        tried_actions.retain(|tried| is_open && !has_failed(tried));
        let failure_words =
            FailureWords::new(&first_report.reading.lines, incident.diagnosis.cause);
        Ok(IncidentDetail {
            lesson: record.lesson_for(&failure_words).await?,
            report: first_report.text,
            operation: first_report.operation.map(|operation| operation.target().to_owned()),
            prevention: playbook::prevention(&assessment),
            explanation: assessment.explanation,
            retry: incident.diagnosis.retry,
            offered: is_open.then_some(offered),
            partial_actions: incident.partial_actions,
            was_reported: incident.was_reported,
            answer: incident.answer.map(|answer| *answer),
            worked: timeline
                .iter()
                .rfind(|entry| entry.closes)
                .and_then(|entry| entry.words.clone()),
            timeline,
            is_abridged: abridged,
            untried_fix: TriedAction::best_fix(&tried_actions),
            row,
        })
    }
}
