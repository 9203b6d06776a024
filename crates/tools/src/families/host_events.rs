//! The tool that hooks call to report what a coding agent's host saw.
//!
//! It records failures, successes, edits and compactions, and decides whether anything is worth
//! injecting into the model's context.

use std::time::Duration;

use delx_domain::chain::StoredEvent;
use delx_domain::event::{
    ClosedBy, Compaction, HostObservation, IncidentObservation, Operation, Run, SessionClosure,
    Urgency,
};
use delx_domain::projection::Incident;
use delx_domain::search::Layer;
use delx_domain::text::{counted, excerpt, quote};
use delx_domain::{
    ActionSource, Cause, Event, FailureType, Fingerprint, HostEventKind, IncidentId, Retry, Verdict,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool, with_event};
use crate::error::ArgumentError;
use crate::failure_report::FailureReport;
use crate::families::continuity::resume_brief;
use crate::families::recovery::{IncidentWithOffer, NextStep, Purpose, record_failure};
use crate::families::session::SessionArguments;
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, ErrorKind, Result, Scope, Spec, Tier, ToolError};

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<ReportHostEvent>(Layer::Recovery);
}

/// The longest text to inject. Hosts turn a longer one into a file that the model may never open.
const MAX_INJECTION_CHARS: usize = 6_000;
/// How soon after the first a host's second hook for one event has run.
const REPEAT_WINDOW: Duration = Duration::from_secs(10);

#[derive(Deserialize, JsonSchema)]
struct Input {
    event: HostEventKind,
    /// For a failure or a success.
    operation: Option<Operation>,
    /// The error of a failure, or the summary of a compaction.
    #[schemars(length(max = 64_000))]
    text: Option<String>,
    /// What the user asked a compaction to keep.
    note: Option<String>,
    /// The next event should bring the brief. For a compaction, or with can_inject false.
    owes_brief: Option<bool>,
    /// False when the host cannot show this event's answer to its model.
    can_inject: Option<bool>,
    /// The host's id for the subagent, if one ran the operation.
    #[schemars(length(max = 200))]
    subagent: Option<String>,
    #[serde(flatten)]
    session_arguments: SessionArguments,
}

#[derive(Default, Serialize, JsonSchema)]
struct Output {
    /// What to show the model. Null when there is nothing to add.
    inject: Option<String>,
    /// Whether inject is the brief.
    is_brief: bool,
    /// The incident that a failure was recorded under.
    incident: Option<RecordedIncident>,
}

// The incident that a failure was recorded under, and its diagnosis.
#[derive(Serialize, JsonSchema)]
struct RecordedIncident {
    id: IncidentId,
    fingerprint: Fingerprint,
    headline: String,
    failure_type: FailureType,
    cause: Cause,
    retry: Retry,
    confidence: f64,
}

impl RecordedIncident {
    fn of(IncidentWithOffer { incident, .. }: &IncidentWithOffer) -> Self {
        let Incident { id, fingerprint, headline, diagnosis, .. } = incident;
        Self {
            id: *id,
            fingerprint: fingerprint.clone(),
            headline: headline.clone(),
            failure_type: diagnosis.failure_type,
            cause: diagnosis.cause,
            retry: diagnosis.retry,
            confidence: diagnosis.confidence,
        }
    }
}

impl ToolOutput for Output {}

/// The `report_host_event` tool.
struct ReportHostEvent;

impl Tool for ReportHostEvent {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "report_host_event",
        aliases: &[],
        summary: "For hooks, not models: tell of a start, a compaction, a tool's result or an end, \
                  and get what is worth injecting.",
        tier: Tier::All,
        scope: Scope::Agent,
        effect: Effect::Appends,
        is_injected: true,
    };

    fn reply_if_queued(input: Input) -> Option<Result<Reply<Output>>> {
        Some(match (input.event, input.operation) {
            (HostEventKind::Failure | HostEventKind::Success, None) => Err(missing_operation()),
            _ => Ok(Reply::bare("leave_hive_note", Output::default())),
        })
    }

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let Input {
            event,
            operation,
            text,
            note,
            owes_brief,
            can_inject,
            subagent,
            session_arguments,
        } = input;
        if event == HostEventKind::End {
            end_session(call, session_arguments.context_id.as_deref()).await?;
            return Ok(call.reply("resume_session", Output::default()));
        }
        session_arguments.join(call).await?;
        let (mut incident, mut advice) = (None, None);
        match (event, operation) {
            (HostEventKind::Failure, Some(operation)) => {
                let text = text.unwrap_or_default().into();
                let report = FailureReport::new(text, Some(operation), Urgency::Medium);
                let purpose = Purpose::Observe { subagent: subagent.as_deref() };
                let incident_with_offer = record_failure(call, report, purpose).await?;
                (incident, advice) = (
                    Some(RecordedIncident::of(&incident_with_offer)),
                    advice_to_inject(call, &incident_with_offer),
                );
            }
            (HostEventKind::Success, Some(operation)) => {
                record_observation(call, HostObservation::Cleared, |incident| {
                    incident.was_seen_in(&operation)
                })
                .await?
            }
            (HostEventKind::Failure | HostEventKind::Success, None) => {
                return Err(missing_operation());
            }
            (HostEventKind::Edit, operation) => {
                // An edit that succeeds also clears any incident in which the same edit failed.
                record_observation(call, HostObservation::Cleared, |incident| {
                    operation.as_ref().is_some_and(|edit| incident.was_seen_in(edit))
                })
                .await?;
                record_observation(call, HostObservation::Edited, |incident| {
                    !incident.operations.is_empty() && !incident.edited_since
                })
                .await?
            }
            (HostEventKind::Compaction, _) => {
                let (preserve_quotes, owes_brief) =
                    (note.into_iter().collect(), owes_brief == Some(true));
                record_compaction(
                    call,
                    Compaction {
                        preserve_quotes,
                        compaction_reason: None,
                        mode: None,
                        note: None,
                        summary: text,
                        owes_brief,
                    },
                )
                .await?;
                return Ok(call.reply("resume_session", Output::default()));
            }
            (HostEventKind::Start | HostEventKind::Other | HostEventKind::End, _) => {}
        }
        let is_brief_due = event == HostEventKind::Start || call.session()?.awaits_brief;
        let session = call.session()?.id;
        let (inject, is_brief) = match advice {
            _ if can_inject == Some(false) || call.was_queued() => {
                if event == HostEventKind::Start || owes_brief == Some(true) {
                    call.record.owe_brief(session);
                }
                (None, false)
            }
            // A brief is owed to the parent, which sees nothing that a subagent is shown.
            None if subagent.is_some() => (None, false),
            None if call.record.take_owed_brief(session).await? || is_brief_due => {
                (Some(ids_and_brief(call).await?), true)
            }
            advice => (advice, false),
        };
        Ok(call.reply("leave_hive_note", Output { inject, is_brief, incident }))
    }
}

fn missing_operation() -> ToolError {
    let remedy = "Send the tool's name, and its command if it has one.";
    ArgumentError::new("operation", "is missing", remedy).of_kind(ErrorKind::MissingArgument).into()
}

/// Stages the close of the context's session, if it has one that is not closed.
async fn end_session(call: &mut Call, context: Option<&str>) -> Result<()> {
    let latest = call.record.session_in(context.unwrap_or_default()).await?;
    if let Some(session) = latest.filter(|session| session.closed.is_none()) {
        call.set_session(&session);
        let closure = SessionClosure {
            by: ClosedBy::Host,
            reason: None,
            epitaph: None,
            succession_policy: None,
        };
        call.append(Event::SessionClosed(closure))?;
    }
    Ok(())
}

/// Stages a compaction, unless it repeats the session's last event. A host that has delx's hooks
/// twice reports it twice, and gives it no id.
async fn record_compaction(call: &mut Call, compaction: Compaction) -> Result<()> {
    let event = Event::HonorCompaction(compaction);
    let last = with_event(call.record.event_at(call.session()?.last_position).await?)?;
    let is_repeat = |(stored, last): (StoredEvent, Event)| {
        last == event && call.now().since(stored.header.at) < REPEAT_WINDOW
    };
    if !last.is_some_and(is_repeat) {
        call.append(event)?;
    }
    Ok(())
}

/// The text to inject at a start or after a compaction: the agent's ids, and then its brief. It
/// states facts and gives no orders, because a host may take an order in injected text for an
/// attack.
async fn ids_and_brief(call: &mut Call) -> Result<String> {
    if call.session()?.awaits_brief {
        call.append(Event::SessionRejoined(Run::default()))?;
    }
    let session = call.session()?;
    let context = session
        .run
        .context_id
        .as_ref()
        .map(|id| format!(", context_id {}", quote(id)))
        .unwrap_or_default();
    let ids = format!(
        "Delx keeps this project's failures and goals between runs (agent_id {}, session_id {}{context}; \
         `delx mcp` fills these in). A capsule (goal, next, refuted) given to leave_hive_note comes back here after a compaction or restart.",
        quote(call.record.agent_id().as_str()),
        session.id,
    );
    let brief_chars = MAX_INJECTION_CHARS - ids.chars().count() - 1;
    Ok(format!("{ids}\n{}", resume_brief(call, brief_chars).await?))
}

/// Stages `observation` for each open incident that it applies to.
async fn record_observation(
    call: &mut Call,
    observation: HostObservation,
    applies_to: impl Fn(&Incident) -> bool,
) -> Result<()> {
    for incident in call.record.open_incidents().await?.into_iter().filter(applies_to) {
        call.append(Event::IncidentWatched(IncidentObservation {
            incident_id: incident.id,
            sighting: observation,
        }))?;
    }
    Ok(())
}

/// The advice for a failure that a host saw, or `None` if the agent could know as much from the
/// error itself.
fn advice_to_inject(call: &Call, incident_with_offer: &IncidentWithOffer) -> Option<String> {
    let IncidentWithOffer { incident, offer, .. } = incident_with_offer;
    let has_history = offer.action.source != ActionSource::Playbook || !incident.refuted.is_empty();
    if incident.unanswered_reports < 2
        && offer.verdict != Verdict::Escalate
        && (incident_with_offer.follows_an_edit || !has_history)
    {
        return None;
    }
    let heading = format!(
        "Delx has seen this failure {} ({}, retry {}). Its suggestion:",
        counted(incident.occurrences, "time"),
        incident.diagnosis.cause,
        incident.diagnosis.retry,
    );
    let advice =
        [vec![heading], NextStep::of(call, incident_with_offer).lines()].concat().join("\n");
    Some(excerpt(&advice, MAX_INJECTION_CHARS))
}
