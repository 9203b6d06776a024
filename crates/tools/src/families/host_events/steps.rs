//! Gives each tool call to the watcher, and records what it finds: failures, their ends, and what
//! was tried on them.

use delx_domain::event::{
    Attempt, HostObservation, IncidentObservation, LoopNotice, Operation, Urgency,
};
use delx_domain::projection::{EventIndex, Incident, Precedents};
use delx_domain::{ActionId, CallDetails, Event, Fingerprint, Outcome, TraceId};
use delx_planner::watch::{
    Ended, Findings, Loop, PassedCall, SeenFailure, Step, StepResult, Tried, Window, WorkingState,
};
use delx_store::{Record, StepsOf};

use super::notice;
use crate::Result;
use crate::dispatch::Call;
use crate::failure_report::FailureReport;
use crate::families::recovery::{IncidentWithOffer, Purpose, record_failure};

/// How many pages of open incidents a success is compared with.
const MAX_INCIDENT_PAGES: usize = 5;

/// The window of the context, or of the subagent, that an event is about.
pub(super) struct Watcher<'a> {
    context: String,
    subagent: Option<&'a str>,
    pub window: Window,
    /// The project's folder.
    root: Option<&'a str>,
}

impl<'a> Watcher<'a> {
    pub async fn load(
        call: &mut Call,
        context: String,
        subagent: Option<&'a str>,
        root: Option<&'a str>,
    ) -> Result<Self> {
        let window = call.record.recent_steps(StepsOf { context: &context, subagent }).await?;
        Ok(Self { context, subagent, window, root })
    }

    pub fn save(&self, call: &mut Call) -> Result<()> {
        let of = StepsOf { context: &self.context, subagent: self.subagent };
        Ok(call.record.stage_recent_steps(of, &self.window)?)
    }

    /// Makes the window forget something, if it holds anything.
    pub fn reset(&mut self, call: &mut Call, forget: fn(&mut Window)) -> Result<()> {
        forget(&mut self.window);
        if self.window.is_empty() { Ok(()) } else { self.save(call) }
    }

    /// Records a call that did not fail, and returns any notice for the model.
    pub async fn step(
        &mut self,
        call: &mut Call,
        state: &mut WorkingState,
        operation: &Operation,
        details: &CallDetails,
        result: StepResult<'_>,
    ) -> Result<Option<String>> {
        if call.idempotency_key().is_some_and(|key| !self.window.is_first_sight_of(key)) {
            return Ok(None);
        }
        let step = Step { operation, details, result, at: call.now() };
        let findings = self.window.observe(&step);
        state.observe(&step, None, self.root);
        self.record(call, &findings).await?;
        self.save(call)?;
        Ok(findings.notice.as_ref().map(notice::of_loop))
    }

    /// Stages what a call that did not fail has shown.
    pub async fn record(&self, call: &mut Call, findings: &Findings) -> Result<()> {
        self.record_ends(call, findings).await?;
        if !findings.passed.is_empty() {
            clear_other_incidents(call, &findings.passed).await?;
        }
        record_loop(call, findings)
    }

    /// Records a call that failed, and returns its incident and any loop. The window is left unsaved.
    pub async fn failure(
        &mut self,
        call: &mut Call,
        state: &mut WorkingState,
        operation: Operation,
        details: &CallDetails,
        text: String,
        trace_id: Option<TraceId>,
    ) -> Result<(Box<IncidentWithOffer>, Option<Loop>)> {
        let report = FailureReport::new(text.into(), Some(operation.clone()), Urgency::Medium);
        let seen = SeenFailure::new(&report.reading, &report.assess(call.service.runbooks()));
        let step = Step {
            operation: &operation,
            details,
            result: StepResult::Failed(&seen),
            at: call.now(),
        };
        let findings = self.window.observe(&step);
        self.record_ends(call, &findings).await?;
        self.record_refuted(call, &seen.outline.fingerprint, &findings.tried_in_vain).await?;
        let purpose =
            Purpose::Observe { subagent: self.subagent, repeats: findings.repeats, trace_id };
        let recorded = record_failure(call, report, purpose).await?;
        state.observe(&step, Some(recorded.incident.id), self.root);
        record_loop(call, &findings)?;
        Ok((recorded, findings.notice))
    }

    /// Stages what was tried and left the same failure. An attempt counts once in a context.
    async fn record_refuted(
        &self,
        call: &mut Call,
        failure: &Fingerprint,
        tried: &Tried,
    ) -> Result<()> {
        if !tried.has_commands() {
            return Ok(());
        }
        let Some((incident, known)) = open_incident(call, failure).await? else { return Ok(()) };
        for attempt in tried.refuted(&known) {
            self.observe_once(call, &incident, HostObservation::Persisted, attempt).await?;
        }
        Ok(())
    }

    /// Stages the end of each failure that the window saw end, and the edits that ended a run of repeats.
    async fn record_ends(&self, call: &mut Call, findings: &Findings) -> Result<()> {
        for Ended { fingerprint, tried } in &findings.ended {
            let (Some(incident), precedents) = call.failure_history(fingerprint).await? else {
                continue;
            };
            let attempt = tried.credited(&known_fixes(&precedents));
            if incident.is_open(call.now()) {
                observe(call, &incident, HostObservation::Cleared, attempt)?;
            // In a busy agent, another context's success often closes the incident first.
            } else if let Some(attempt) = attempt
                && incident.resolved_at.is_some()
                && !incident.was_reported
                && incident.answer.is_none()
            {
                self.observe_once(call, &incident, HostObservation::Overcome, attempt).await?;
            }
        }
        for fingerprint in &findings.addressed {
            if let Some((incident, _)) = open_incident(call, fingerprint).await? {
                observe(call, &incident, HostObservation::Edited, None)?;
            }
        }
        Ok(())
    }

    /// Stages how an attempt went, unless this context has already shown that.
    async fn observe_once(
        &self,
        call: &mut Call,
        incident: &Incident,
        sighting: HostObservation,
        attempt: Attempt,
    ) -> Result<()> {
        let name = EventIndex::name_of_attempt(
            &self.context,
            &incident.fingerprint,
            &attempt,
            sighting.outcome(),
        );
        match call.record.event_named(EventIndex::Attempt, &name).await? {
            Some(_) => Ok(()),
            None => observe(call, incident, sighting, Some(attempt)),
        }
    }
}

fn record_loop(call: &mut Call, findings: &Findings) -> Result<()> {
    let Some(found) = &findings.notice else { return Ok(()) };
    call.append(Event::LoopNoticed(LoopNotice { kind: found.kind() })).map(drop)
}

/// Stages the end of the incidents whose operation has passed, and that the window does not hold:
/// those of other sessions, and older ones. What got past them was not seen.
async fn clear_other_incidents(call: &mut Call, passed: &PassedCall) -> Result<()> {
    let open = call.record.agent().open_incidents.at(call.now()).incidents.unsigned_abs() as usize;
    let limit = if passed.only_reads() { 1 } else { MAX_INCIDENT_PAGES };
    for page in 0..open.div_ceil(Record::MAX_OPEN_INCIDENTS).min(limit) {
        for incident in call.record.filter_open_incident_page(page, |it| passed.ends(it)).await? {
            observe(call, &incident, HostObservation::Cleared, None)?;
        }
    }
    Ok(())
}

/// The open incident of a failure, and the actions that have fixed it.
async fn open_incident(
    call: &mut Call,
    failure: &Fingerprint,
) -> Result<Option<(Incident, Vec<ActionId>)>> {
    let (latest, precedents) = call.failure_history(failure).await?;
    Ok(latest.filter(|it| it.is_open(call.now())).map(|it| (it, known_fixes(&precedents))))
}

fn known_fixes(precedents: &Precedents) -> Vec<ActionId> {
    let votes = precedents.own_votes().chain(precedents.fleet_votes());
    let learned = votes.filter(|vote| vote.outcome == Outcome::Success).map(|vote| &vote.action);
    precedents.pinned().into_iter().map(|(pin, _)| &pin.action_id).chain(learned).cloned().collect()
}

fn observe(
    call: &mut Call,
    incident: &Incident,
    sighting: HostObservation,
    attempt: Option<Attempt>,
) -> Result<()> {
    let observation = IncidentObservation { incident_id: incident.id, sighting, attempt };
    call.append(Event::IncidentWatched(observation)).map(drop)
}
