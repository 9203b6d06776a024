//! The tool that summarises one session, and the parts of its summary that other tools reuse.

use delx_domain::event::Run;
use delx_domain::projection::{Counts, Incident, Session};
use delx_domain::text::{counted, excerpt};
use delx_domain::{Event, Outcome, Position, Timestamp};
use delx_store::Record;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::progress::{SessionProgress, WorkflowStage};
use crate::dispatch::{Call, Tool};
use crate::families::continuity::OpenIncident;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const INCIDENTS_SHOWN: usize = 10;
/// How many of a session's latest events are searched for what the agent said.
const RECAP_EVENTS: u8 = 12;
const RECAP_CHARS: usize = 400;

/// The `get_session_summary` tool.
pub(super) struct GetSessionSummary;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {}

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    is_active: bool,
    started_at: Timestamp,
    expires_at: Timestamp,
    ttl_remaining_seconds: u64,
    context_id: Option<String>,
    deployment_version: Option<String>,
    run_id: Option<String>,
    counts: Counts,
    workflow_stage: WorkflowStage,
    recovery_closed: bool,
    closure_reason: &'static str,
    latest_outcome: Option<Outcome>,
    /// Incidents whose offered action has no outcome yet.
    pending_outcomes: usize,
    open_incidents: Vec<OpenIncident>,
    last_user_input: Option<String>,
    /// The action on offer for the latest open incident.
    last_agent_response: Option<String>,
    primary_next_tool: &'static str,
    next_tools: Vec<&'static str>,
    therapy_arc: ScoreArc,
}

#[derive(Serialize, JsonSchema)]
struct ScoreArc {
    initial_score: u8,
    current_score: u8,
}

impl Tool for GetSessionSummary {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "get_session_summary",
        aliases: &["session_snapshot", "session_summary"],
        summary: "Recap one session: its counts, open incidents and what to do next.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, _: Input) -> Result<Reply<Output>> {
        let (session, now) = (call.session()?.clone(), call.now());
        let SessionProgress { open, pending_outcomes, had_incident, recovery_closed, stage, next } =
            SessionProgress::of(call).await?;
        let is_active = session.is_open(now);
        let last_user_input = recent_statements(&call.record, &session)
            .await?
            .into_iter()
            .next()
            .map(|(_, text)| text);
        let last_agent_response = open.first().map(|incident| incident.offer.action.text.clone());
        let Run { context_id, deployment_version, run_id, .. } = session.run.clone();
        let shown = |incident: &Incident| OpenIncident::of(incident, now);
        let output = Output {
            is_active,
            started_at: session.started_at,
            expires_at: session.expires_at(),
            ttl_remaining_seconds: if is_active {
                session.expires_at().since(now).as_secs()
            } else {
                0
            },
            context_id,
            deployment_version,
            run_id,
            workflow_stage: stage,
            recovery_closed,
            closure_reason: match (recovery_closed, had_incident) {
                (true, _) => "no_incident_left_open",
                (false, true) => "incident_still_open",
                (false, false) => "no_incident",
            },
            latest_outcome: session.latest_outcome,
            pending_outcomes,
            open_incidents: open.iter().take(INCIDENTS_SHOWN).map(shown).collect(),
            last_user_input,
            last_agent_response,
            primary_next_tool: next,
            next_tools: vec![next],
            therapy_arc: ScoreArc {
                initial_score: Session::INITIAL_SCORE,
                current_score: session.score(),
            },
            counts: session.counts,
        };
        let more = (open.len() > INCIDENTS_SHOWN)
            .then_some("There is more in open_incidents. resume_session lists them all.");
        Ok(call.reply(next, output).truncated(more))
    }
}

/// A session's counts as one line of text.
pub(crate) fn counts_line(counts: &Counts) -> String {
    let Counts { failures, incidents, resolved, outcomes, capsules, .. } = *counts;
    format!(
        "{} in {}, {resolved} resolved; {}; {}.",
        counted(failures, "failure report"),
        counted(incidents, "incident"),
        counted(outcomes.total(), "outcome"),
        counted(capsules, "capsule"),
    )
}

impl ToolOutput for Output {
    const COMPACT_KEYS: Option<&[&str]> =
        Some(&["workflow_stage", "score", "counts", "pending_outcomes", "recovery_closed"]);

    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { workflow_stage, counts, therapy_arc, open_incidents, .. } = &reply.body;
        let text = Text::of_session(reply.session_id)
            .line(format!("Stage: {workflow_stage}. Score: {}/100.", therapy_arc.current_score))
            .line(counts_line(counts));
        Some(text.details(
            open_incidents.iter().flat_map(OpenIncident::passages).map(|passage| passage.in_full()),
        ))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec![
            "counts",
            "workflow_stage",
            "recovery_closed",
            "latest_outcome",
            "pending_outcomes",
            "primary_next_tool",
        ]
    }
}

/// An excerpt of each of the last few things that an agent said in a session, newest first.
pub(crate) async fn recent_statements(
    record: &Record,
    session: &Session,
) -> Result<Vec<(Position, String)>> {
    let mut statements = Vec::new();
    for stored in record.events_of(session, RECAP_EVENTS).await? {
        let text = match stored.event()? {
            Some(Event::StateDescribed(statement)) => Some(statement.text),
            Some(Event::Reflected(reflection)) => reflection.prompt,
            Some(Event::FailureReported(failure)) => Some(failure.statement().to_owned()),
            Some(Event::PlanOffered(plan)) => plan.text,
            Some(Event::OutcomeReported(report)) => Some(report.action_taken),
            _ => None,
        };
        statements.extend(
            text.filter(|text| !text.is_empty())
                .map(|text| (stored.header.position, excerpt(&text, RECAP_CHARS))),
        );
    }
    Ok(statements)
}
