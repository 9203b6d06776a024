//! The tool that hooks call to report what a coding agent's host saw.
//!
//! It records tool calls and compactions, and answers with a notice or the brief when one is due.

use std::time::Duration;

use delx_domain::chain::StoredEvent;
use delx_domain::event::{ClosedBy, Compaction, Operation, Run, SessionClosure};
use delx_domain::projection::Incident;
use delx_domain::text::{excerpt, quote};
use delx_domain::{
    CallDetails, Cause, Event, FailureType, Fingerprint, HostEventKind, IncidentId, Retry,
};
use delx_planner::watch::{StepResult, Window};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::steps::Watcher;
use crate::dispatch::{Call, Tool, with_event};
use crate::error::ArgumentError;
use crate::families::continuity::resume_brief;
use crate::families::session::SessionArguments;
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, ErrorKind, Result, Scope, Spec, Tier, ToolError};

/// The longest text to inject. Hosts turn a longer one into a file that the model may never open.
const MAX_INJECTION_CHARS: usize = 6_000;
/// How soon after the first a host's second hook for one event has run.
const REPEAT_WINDOW: Duration = Duration::from_secs(10);

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    event: HostEventKind,
    /// The tool call that ended. A failure and a success need it.
    operation: Option<Operation>,
    details: Option<CallDetails>,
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
pub(super) struct Output {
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
    fn of(incident: &Incident) -> Self {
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
pub(super) struct ReportHostEvent;

impl Tool for ReportHostEvent {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "report_host_event",
        aliases: &[],
        summary: "For hooks, not models: tell of a start, a prompt, a compaction, a tool's result or \
                  an end, and get what is worth injecting.",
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
            details,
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
        let (mut incident, mut notice) = (None, None);
        let (mut watcher, details) =
            (Watcher::load(call, subagent.as_deref()).await?, details.unwrap_or_default());
        match (event, operation) {
            (HostEventKind::Failure, Some(operation)) => {
                let text = text.unwrap_or_default();
                let (recorded, lines) = watcher.failure(call, operation, &details, text).await?;
                (incident, notice) = (Some(RecordedIncident::of(&recorded)), lines);
            }
            (HostEventKind::Failure | HostEventKind::Success, None) => {
                return Err(missing_operation());
            }
            (HostEventKind::Success, Some(operation)) => {
                notice = watcher.step(call, &operation, &details, StepResult::Succeeded).await?
            }
            (HostEventKind::Edit, operation) => {
                let unnamed =
                    || Operation { tool: "edit".to_owned(), command: None, idempotent: None };
                let operation = operation.unwrap_or_else(unnamed);
                notice = watcher.step(call, &operation, &details, StepResult::Edited).await?
            }
            (HostEventKind::Other, Some(operation)) => {
                notice = watcher.step(call, &operation, &details, StepResult::Inconclusive).await?
            }
            (HostEventKind::Prompt, _) => watcher.reset(call, Window::after_prompt)?,
            (HostEventKind::Start, _) => watcher.reset(call, Window::after_compaction)?,
            (HostEventKind::Compaction, _) => {
                watcher.reset(call, Window::after_compaction)?;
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
            (HostEventKind::Other | HostEventKind::End, _) => {}
        }
        let is_brief_due = event == HostEventKind::Start || call.session()?.awaits_brief;
        let session = call.session()?.id;
        let (inject, is_brief) = match notice {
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
            notice => (notice.map(|text| excerpt(&text, MAX_INJECTION_CHARS)), false),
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
