//! The tool that hooks call to report what a coding agent's host saw.
//!
//! It records tool calls and compactions, and answers with a notice or the brief when one is due.

use std::time::Duration;

use delx_domain::chain::StoredEvent;
use delx_domain::event::{ClosedBy, Compaction, Operation, Run, SessionClosure};
use delx_domain::projection::Incident;
use delx_domain::text::excerpt;
use delx_domain::{
    CallDetails, Cause, Event, FailureType, Fingerprint, HostEventKind, IncidentId, Restart, Retry,
};
use delx_planner::watch::{StepResult, Window, WorkingState};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::notice;
use super::progress::Progress;
use super::steps::Watcher;
use crate::dispatch::{Call, Tool, with_event};
use crate::error::ArgumentError;
use crate::families::continuity::{
    continuing_brief, framework_brief, opening_brief, subagent_brief,
};
use crate::families::session::SessionArguments;
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, ErrorKind, Result, Scope, Spec, Tier, ToolError};

/// Hosts turn a longer text into a file that the model may never open.
const MAX_NOTICE_CHARS: usize = 6_000;
/// How soon after the first a host's second hook for one event has run.
const REPEAT_WINDOW: Duration = Duration::from_secs(10);

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    event: HostEventKind,
    /// The tool call that ended. A failure and a success need it.
    operation: Option<Operation>,
    details: Option<CallDetails>,
    /// The error of a failure, a prompt, the message at a stop, or the summary of a compaction.
    #[schemars(length(max = 64_000))]
    text: Option<String>,
    /// What the user asked a compaction to keep.
    note: Option<String>,
    /// Why a session that ran before starts again.
    restart: Option<Restart>,
    /// The folder from which the paths of edited files are shown.
    #[schemars(length(max = 1000))]
    project_root: Option<String>,
    /// The next event should bring the brief. For a compaction, or with can_inject false.
    owes_brief: Option<bool>,
    /// False when the host cannot show this event's answer to its model.
    can_inject: Option<bool>,
    /// The host's id for the subagent, if the event is one's.
    #[schemars(length(max = 200))]
    subagent: Option<String>,
    /// The tools of delx that the model has. Default: core, and none for a framework.
    tier: Option<Tier>,
    /// The agent is built on a framework, so its contexts may be different people's conversations.
    is_framework: Option<bool>,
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
        summary: "For hooks, not models: tell of a start, a prompt, a compaction, a tool's result, \
                  a stop or an end, and get what is worth injecting.",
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
        let Input { event, text, note, restart, owes_brief, can_inject, subagent, .. } = input;
        let is_framework = input.is_framework == Some(true);
        call.tier = input.tier.or((!is_framework).then_some(Tier::Core));
        if event == HostEventKind::End {
            end_session(call, input.session_arguments.context_id.as_deref()).await?;
            return Ok(call.reply("resume_session", Output::default()));
        }
        input.session_arguments.join(call).await?;
        let (mut output, now) = (Output::default(), call.now());
        if event == HostEventKind::Start && subagent.is_some() {
            output.inject = subagent_brief(call).await?;
            return Ok(call.reply("leave_hive_note", output));
        }
        let context = call.session()?.context().to_owned();
        let mut watcher =
            Watcher::load(call, context, subagent.as_deref(), input.project_root.as_deref())
                .await?;
        let mut progress = Progress::load(call).await?;
        let (state, mut details) = (&mut progress.state, input.details.unwrap_or_default());
        // A subagent's list is for its own task.
        details.todos.take_if(|_| subagent.is_some());
        match (event, input.operation) {
            (HostEventKind::Failure, Some(operation)) => {
                let text = text.unwrap_or_default();
                let (recorded, found) =
                    watcher.failure(call, state, operation, &details, text, None).await?;
                output.inject =
                    notice::of_failure(call, &mut watcher.window, &recorded, found, is_framework)
                        .await?;
                output.incident = Some(RecordedIncident::of(&recorded.incident));
                watcher.save(call)?;
            }
            (HostEventKind::Failure | HostEventKind::Success, None) => {
                return Err(missing_operation());
            }
            (HostEventKind::Success, Some(operation)) => {
                output.inject =
                    watcher.step(call, state, &operation, &details, StepResult::Succeeded).await?
            }
            (HostEventKind::Edit, operation) => {
                let unnamed =
                    || Operation { tool: "edit".to_owned(), command: None, idempotent: None };
                let operation = operation.unwrap_or_else(unnamed);
                output.inject =
                    watcher.step(call, state, &operation, &details, StepResult::Edited).await?
            }
            (HostEventKind::Other, Some(operation)) => {
                output.inject = watcher
                    .step(call, state, &operation, &details, StepResult::Inconclusive)
                    .await?
            }
            (HostEventKind::Prompt, _) => {
                watcher.reset(call, Window::after_prompt)?;
                progress.after_prompt(call, text.as_deref()).await?;
            }
            (HostEventKind::Stop, _) => state.after_stop(text.as_deref(), now),
            (HostEventKind::Start, _) => watcher.reset(call, Window::after_compaction)?,
            (HostEventKind::Compaction, _) => {
                watcher.reset(call, Window::after_compaction)?;
                state.after_compaction(text.is_some(), now);
                record_compaction(call, note, text, owes_brief == Some(true)).await?;
            }
            (HostEventKind::Other | HostEventKind::End, _) => {}
        }
        progress.save(call).await?;
        if matches!(event, HostEventKind::Compaction | HostEventKind::Stop) {
            return Ok(call.reply("resume_session", output));
        }

        let (is_start, session) = (event == HostEventKind::Start, call.session()?.id);
        if can_inject == Some(false) || call.was_queued() {
            if is_start || owes_brief == Some(true) {
                call.record.owe_brief(session);
            }
            output.inject = None;
            return Ok(call.reply("leave_hive_note", output));
        }
        if let Some(notice) = &mut output.inject {
            *notice = excerpt(notice, MAX_NOTICE_CHARS);
        // A brief is owed to the parent, which sees nothing that a subagent is shown.
        } else if subagent.is_none()
            && (call.record.take_owed_brief(session).await?
                || is_start
                || call.session()?.awaits_brief)
        {
            if call.session()?.awaits_brief {
                call.append(Event::SessionRejoined(Run::default()))?;
            }
            output.inject = match is_framework {
                true => framework_brief(call, &progress.state).await?,
                false => Some(brief(call, &progress.state, is_start, restart).await?),
            };
            output.is_brief = output.inject.is_some();
        }
        if subagent.is_none() {
            let lines = notice::of_answers(call, is_start).await?.into_iter().chain(output.inject);
            output.inject = lines.reduce(|text, line| format!("{text}\n{line}"));
        }
        Ok(call.reply("leave_hive_note", output))
    }
}

fn missing_operation() -> ToolError {
    let remedy = "Send the tool's name, and its command if it has one.";
    ArgumentError::new("operation", "is missing", remedy).of_kind(ErrorKind::MissingArgument).into()
}

/// Stages the end of the context's work, and the close of its session if that is still open.
async fn end_session(call: &mut Call, context: Option<&str>) -> Result<()> {
    let latest = call.record.session_in(context.unwrap_or_default()).await?;
    let Some(session) = latest else { return Ok(()) };
    call.set_session(&session);
    let mut progress = Progress::load(call).await?;
    progress.state.after_end();
    progress.save(call).await?;
    if session.closed.is_none() {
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
async fn record_compaction(
    call: &mut Call,
    note: Option<String>,
    summary: Option<String>,
    owes_brief: bool,
) -> Result<()> {
    let event = Event::HonorCompaction(Compaction {
        preserve_quotes: note.into_iter().collect(),
        compaction_reason: None,
        mode: None,
        note: None,
        summary,
        owes_brief,
        from_host: true,
    });
    let last = with_event(call.record.event_at(call.session()?.last_position).await?)?;
    let is_repeat = |(stored, last): (StoredEvent, Event)| {
        last == event && call.now().since(stored.header.at) < REPEAT_WINDOW
    };
    if !last.is_some_and(is_repeat) {
        call.append(event)?;
    }
    Ok(())
}

/// The brief that is due. Not every host says that it resumes a session, but one that has already
/// done something when it starts is not new.
async fn brief(
    call: &mut Call,
    state: &WorkingState,
    is_start: bool,
    restart: Option<Restart>,
) -> Result<String> {
    match restart.is_some() || state.was_compacted || is_start && state.has_acted() {
        true => continuing_brief(call, state, restart).await,
        false => opening_brief(call).await,
    }
}
