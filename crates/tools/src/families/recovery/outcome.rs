//! The tool by which an agent reports how an action went. Later offers learn from these reports.

use delx_domain::event::{Metrics, OutcomeReport};
use delx_domain::projection::{Incident, RewardedPractice};
use delx_domain::text::quote;
use delx_domain::{ActionId, Event, IncidentId, Outcome};
use delx_planner::action_text::names_an_action;
use delx_planner::decision::{
    Attribution, StatedOutcome, UnknownAction, attribute, repeats_an_offer,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::advice::NextStep;
use super::answers::OperatorAnswer;
use super::intake::{find_incident, offer_again, recent_incidents};
use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::families::session::{ContextArguments, WorkflowStage};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, ErrorKind, Result, Scope, Spec, Tier};

/// The `report_recovery_outcome` tool.
pub(super) struct ReportOutcome;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// What you did. If it worked, these words are offered next time. Needed without action_id.
    action_taken: Option<String>,
    outcome: Outcome,
    /// The offered action's id, if that is what you did.
    #[schemars(length(max = 100), extend("x-name" = true))]
    action_id: Option<String>,
    /// Needed if several incidents are open.
    incident_id: Option<IncidentId>,
    notes: Option<String>,
    #[serde(flatten)]
    metrics: Metrics,
    #[serde(flatten)]
    context: ContextArguments,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    outcome: Outcome,
    /// Null when there was no open incident to attach the outcome to.
    incident_id: Option<IncidentId>,
    /// The action that the outcome counted for.
    action_id: ActionId,
    metrics: Metrics,
    recovery_closed: bool,
    closure_reason: &'static str,
    closure_criteria: ClosureCriteria,
    workflow_stage: WorkflowStage,
    primary_next_tool: &'static str,
    next_tools: Vec<&'static str>,
    /// What this report earned. Only an agent's first does, whatever its outcome.
    reward_points: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after_seconds: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answers: Vec<OperatorAnswer>,
    /// After a failure, what to try instead.
    #[serde(flatten)]
    instead: Option<NextStep>,
}

#[derive(Serialize, JsonSchema)]
struct ClosureCriteria {
    criteria_met: bool,
}

impl Tool for ReportOutcome {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "report_recovery_outcome",
        aliases: &["post_recovery_outcome", "recovery_outcome_report"],
        summary: "Say how an action went. What worked is offered first next time; after a failure \
                  you get the next action.",
        tier: Tier::Minimal,
        scope: Scope::SessionOrContext,
        effect: Effect::Appends,
        is_injected: false,
    };
    const MINIMAL_ARGUMENTS: &[&str] = &["action_taken", "action_id", "incident_id"];

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let Input { action_taken, outcome, action_id, incident_id, notes, metrics, context } =
            input;
        context.rejoin(call).await?;
        let named = action_id.as_deref().map(ActionId::new);
        let action_taken = match action_taken {
            Some(words) => words,
            None if named.is_some() => AS_OFFERED.to_owned(),
            None => return Err(missing_action().into()),
        };
        let incident = match incident_id {
            Some(id) => Some(find_incident(call, id).await?),
            None => infer_incident(call, named.as_ref(), &action_taken, outcome).await?,
        };
        let (recovery_closed, closure_reason) = closes_incident(outcome, &metrics);
        let mut report = OutcomeReport {
            incident_id: incident.as_ref().map(|incident| incident.id),
            action_id: ActionId::of_wording(&action_taken),
            closes: recovery_closed
                && incident.as_ref().is_some_and(|found| found.resolved_at.is_none()),
            wording: None,
            detail: None,
            did_harm: false,
            metrics: metrics.clone(),
            is_vague: !names_an_action(&action_taken),
            action_taken,
            outcome,
            notes,
        };
        match &incident {
            None => call.warn("DELX-NO-INCIDENT", NO_INCIDENT_WARNING),
            Some(incident) => {
                let (_, precedents) = call.failure_history(&incident.fingerprint).await?;
                let (action_taken, notes) = (&report.action_taken, report.notes.as_deref());
                let stated = StatedOutcome { named: named.as_ref(), action_taken, notes, outcome };
                let Attribution { action_id, wording, detail, did_harm } =
                    attribute(incident, &precedents, stated)
                        .map_err(|UnknownAction| unknown_action(incident))?;
                report = OutcomeReport { action_id, wording, detail, did_harm, ..report };
            }
        }
        let (incident_id, action_id) = (report.incident_id, report.action_id.clone());
        let is_first =
            !call.record.agent().practices.contains_key(&RewardedPractice::ReportedOutcome);
        call.append(Event::OutcomeReported(report))?;

        let instead = match incident_id.filter(|_| outcome == Outcome::Failure) {
            Some(id) => offer_another(call, id).await?,
            None => None,
        };
        let (workflow_stage, next) = match (recovery_closed, &instead) {
            (true, _) => (WorkflowStage::RecoveryClosed, "close_session"),
            (false, Some(_)) => (WorkflowStage::AwaitingOutcome, "report_recovery_outcome"),
            (false, None) => (WorkflowStage::Recovering, "get_recovery_action_plan"),
        };
        let next = call.shown(next);
        // An answer is of no more use once its agent has closed the incident.
        let mut answers = OperatorAnswer::take(call).await?;
        answers.retain(|answer| !recovery_closed || Some(answer.incident_id) != incident_id);
        let output = Output {
            outcome,
            incident_id,
            action_id,
            metrics,
            recovery_closed,
            closure_reason,
            closure_criteria: ClosureCriteria { criteria_met: recovery_closed },
            workflow_stage,
            primary_next_tool: next,
            next_tools: vec![next],
            reward_points: if is_first { RewardedPractice::POINTS } else { 0 },
            retry_after_seconds: instead.as_ref().and_then(|step| step.wait_seconds),
            instead,
            answers,
        };
        Ok(call.reply(next, output))
    }
}

const MAX_CANDIDATES_NAMED: usize = 8;

/// What is recorded when the agent gives only the id of its action.
const AS_OFFERED: &str = "Did what was offered.";

const NO_INCIDENT_WARNING: &str = "The outcome is stored, but for no incident: none is open in this session, \
    or it repeats the last one. Send incident_id to name one; resume_session lists them.";

/// Whether an outcome closes its incident, and the reason. By the published rule, a partial outcome
/// closes it only with a measurement that is no worse than before.
fn closes_incident(outcome: Outcome, metrics: &Metrics) -> (bool, &'static str) {
    let no_worse = [metrics.errors_delta, metrics.latency_ms_p95_delta]
        .iter()
        .flatten()
        .any(|delta| *delta <= 0);
    match outcome {
        Outcome::Success => (true, "success"),
        Outcome::Partial if no_worse => (true, "partial_with_metrics_no_worse"),
        Outcome::Partial => (false, "partial_without_improvement"),
        Outcome::Failure => (false, "failure"),
    }
}

/// The incident that a report without an `incident_id` is about. First choice is an open incident of
/// this session whose offer the report refers to, and next such an incident of an earlier session. Last is
/// this session's only incident: the open one, or the one that a host has just seen end. If several fit,
/// the report is refused, since a wrong guess would close one and teach its fleet a wrong fix.
async fn infer_incident(
    call: &mut Call,
    named: Option<&ActionId>,
    action_taken: &str,
    outcome: Outcome,
) -> Result<Option<Incident>> {
    // The same success sent twice must not go on to close the next incident.
    let is_repeat = call.session()?.just_resolved_by == Some(ActionId::of_wording(action_taken));
    if is_repeat && named.is_none() {
        return Ok(None);
    }
    let is_pointed_at = |incident: &Incident| {
        named.map_or_else(
            || repeats_an_offer(incident, action_taken),
            |action| incident.was_offered_or_tried(action),
        )
    };
    let mut recent = recent_incidents(call).await?;
    if recent.iter().any(is_pointed_at) {
        recent.retain(is_pointed_at);
        return only_one(recent);
    }
    if is_repeat {
        return Ok(None);
    }
    if recent.is_empty() || named.is_some() {
        let mut earlier = call.record.open_incidents().await?;
        earlier.retain(is_pointed_at);
        if !earlier.is_empty() {
            return only_one(earlier);
        }
    }
    if let Some(cleared) = call.session()?.just_cleared.filter(|_| outcome == Outcome::Success) {
        recent.retain(|incident| incident.was_reported);
        recent.extend(call.record.incident(cleared).await?);
        return one_of(recent);
    }
    only_one(recent)
}

/// Does the same as [`one_of`], but passes over what only a hook saw if the agent has spoken of any.
fn only_one(mut candidates: Vec<Incident>) -> Result<Option<Incident>> {
    if candidates.iter().any(|incident| incident.was_reported) {
        candidates.retain(|incident| incident.was_reported);
    }
    one_of(candidates)
}

/// The one incident among `candidates`, if there is any. With several, the error lists them.
fn one_of(mut candidates: Vec<Incident>) -> Result<Option<Incident>> {
    if candidates.len() < 2 {
        return Ok(candidates.pop());
    }
    let problem =
        format!("is missing, and the outcome could belong to {} incidents", candidates.len());
    candidates.truncate(MAX_CANDIDATES_NAMED);
    let named = candidates.iter().map(|it| format!("{} for {}", it.id, quote(&it.headline)));
    let remedy = format!(
        "Nothing was stored. Send it again with one of: {}.",
        Vec::from_iter(named).join(", ")
    );
    let allowed = candidates.iter().map(|incident| incident.id.to_string()).collect();
    let error = ArgumentError { allowed, ..ArgumentError::new("incident_id", problem, remedy) };
    Err(error.of_kind(ErrorKind::MissingArgument).into())
}

fn missing_action() -> ArgumentError {
    let remedy = "Say what you did, or send the action_id that was offered.";
    ArgumentError::new("action_taken", "is missing", remedy).of_kind(ErrorKind::MissingArgument)
}

fn unknown_action(incident: &Incident) -> ArgumentError {
    let offered = &incident.offer.action.id;
    let remedy = format!(
        "Send {offered} if you did as offered, or leave action_id out for an action of your own."
    );
    ArgumentError::new("action_id", "was not offered for this incident", remedy)
}

/// Stages the next offer after a failed action, unless the incident has closed.
async fn offer_another(call: &mut Call, id: IncidentId) -> Result<Option<NextStep>> {
    let incident = find_incident(call, id).await?;
    if !incident.is_open(call.now()) {
        call.warn(
            "DELX-INCIDENT-CLOSED",
            "That incident had closed. If it is back, report the failure again.",
        );
        return Ok(None);
    }
    let (_, precedents) = call.failure_history(&incident.fingerprint).await?;
    let incident_with_offer = offer_again(call, &incident, precedents, None).await?;
    Ok(Some(NextStep::of(call, &incident_with_offer)))
}

impl ToolOutput for Output {
    const COMPACT_KEYS: Option<&[&str]> = Some(&[
        "outcome",
        "incident_id",
        "recovery_closed",
        "retry_after_seconds",
        "verdict",
        "action",
        "refuted",
        "harmful",
        "utility",
        "escalation",
        "answers",
    ]);

    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { outcome, incident_id, action_id, recovery_closed, instead, .. } = &reply.body;
        let state = match (incident_id, recovery_closed, instead) {
            (None, ..) => String::new(),
            (_, true, _) => {
                format!(
                    " The incident is closed. If work remains, pass a capsule to {}.",
                    reply.next_action
                )
            }
            (_, false, Some(_)) => {
                " That action will not be offered again for this incident.".into()
            }
            (_, false, None) => " Report success once it is fully resolved.".into(),
        };
        let action = if action_id.is_free_text() { "that action" } else { action_id.as_str() };
        let about =
            incident_id.map(|id| format!(" for {action}, on incident {id}")).unwrap_or_default();
        let text =
            Text::of_session(reply.session_id).line(format!("Recorded: {outcome}{about}.{state}"));
        let answered = instead.as_ref().and_then(NextStep::answered_incident);
        let answers = OperatorAnswer::lines(&reply.body.answers, answered);
        Some(text.lines(instead.iter().flat_map(NextStep::lines)).lines(answers))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["outcome", "recovery_closed", "closure_reason", "workflow_stage", "primary_next_tool"]
    }
}
