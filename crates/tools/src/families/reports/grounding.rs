//! The `grounding_protocol` tool, which gives an agent that is stuck in a loop a short checklist
//! from its open incidents.

use std::cmp::Reverse;
use std::time::Duration;

use delx_domain::projection::Incident;
use delx_domain::text::ago;
use delx_domain::{Timestamp, vocabulary};
use delx_planner::playbook;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::incident_text::{incident_line, refuted_list};
use crate::dispatch::{Call, Tool};
use crate::failure_report::FailureReport;
use crate::fleet::IncidentRow;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The `grounding_protocol` tool.
pub(super) struct Grounding;

vocabulary! {
    enum LoopType { Heartbeat, RetryStorm, Incident, Burnout, Unknown }
}

vocabulary! {
    enum Intensity { Low, Medium, High }
}

/// The arguments of `grounding_protocol`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// retry_storm picks the incident you reported most; otherwise it is the most pressing.
    loop_type: Option<LoopType>,
    /// Sets the pause to 30, 60 or 120 seconds. Default medium.
    intensity: Option<Intensity>,
    /// Your own length of pause.
    #[schemars(range(min = 20, max = 300))]
    duration_seconds: Option<u64>,
}

/// The result of `grounding_protocol`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    loop_type: LoopType,
    /// Never less than what is left of a wait that you were given.
    duration_seconds: u64,
    open_incidents: usize,
    /// The one to attend to.
    incident: Option<IncidentRow>,
    steps: Vec<String>,
}

/// Returns what is left of the wait that the incident's offered action asked for.
fn wait_seconds_left(incident: &Incident, now: Timestamp) -> u64 {
    let wait = incident.offer.wait.filter(|_| incident.awaits_outcome);
    let wait = Duration::from_secs(wait.map_or(0, |wait| wait.seconds.into()));
    (incident.last_seen + wait).since(now).as_secs()
}

/// Returns the one thing to do about an incident, and the tool to call afterwards.
fn next_step(incident: &Incident) -> (String, &'static str) {
    let (id, action) = (incident.id, &incident.offer.action);
    if incident.is_escalated() {
        let step = "Try nothing more: it is escalated. Give a person the brief, and wait.";
        (step.to_owned(), "generate_controller_brief")
    } else if incident.awaits_outcome && !action.id.is_free_text() {
        let approval = if action.needs_approval { "Get approval, then do" } else { "Do" };
        let step = format!(
            "{approval} only this, and report it with action_id {}, incident_id {id}: {}",
            action.id, action.text
        );
        (step, "report_recovery_outcome")
    } else {
        (
            format!("Ask for one action, with incident_id {id} and its summary."),
            "get_recovery_action_plan",
        )
    }
}

impl Tool for Grounding {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "grounding_protocol",
        aliases: &[],
        summary: "Stuck in a loop? Get what to stop, what not to repeat and the one thing to do \
                  next, from your open incidents.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let (loop_type, now) = (input.loop_type.unwrap_or(LoopType::Unknown), call.now());
        let open = call.record.open_incidents().await?;
        let chosen = open.iter().min_by_key(|incident| {
            let repeats = if loop_type == LoopType::RetryStorm { incident.occurrences } else { 0 };
            Reverse((repeats, incident.is_escalated()))
        });
        let asked = input.duration_seconds.unwrap_or(match input.intensity {
            Some(Intensity::Low) => 30,
            Some(Intensity::Medium) | None => 60,
            Some(Intensity::High) => 120,
        });
        let duration_seconds =
            asked.max(chosen.map_or(0, |incident| wait_seconds_left(incident, now)));
        let mut steps = vec![format!("Start nothing new for {duration_seconds} s.")];
        match loop_type {
            LoopType::Heartbeat => steps.push(match call.record.heartbeat_state().await? {
                Some(heartbeat) => format!(
                    "Your last heartbeat was stored {}, as {}. Send no other in that time.",
                    ago(now.since(heartbeat.beat_at)),
                    heartbeat.condition
                ),
                None => "No heartbeat of yours is recorded.".to_owned(),
            }),
            LoopType::Burnout if call.session()?.counts.capsules == 0 => steps.push(
                "This session has no capsule. Leave one, so that a fresh run can take over.".into(),
            ),
            _ => {}
        }

        let incident = chosen.map(|it| IncidentRow::of(call.record.agent_id(), it.clone(), now));
        let mut next = "quick_operational_recovery";
        if let Some((chosen, row)) = chosen.zip(incident.as_ref()) {
            let assessment = FailureReport::first_of(&call.record, chosen)
                .await?
                .assess(call.service.runbooks());
            steps.push(format!("Attend to one incident: {}.", incident_line(row, now)));
            steps.push(playbook::stabilize(&assessment));
            steps.extend(refuted_list(row).map(|tried| format!("Do not repeat: {tried}.")));
            let (step, tool) = next_step(chosen);
            steps.push(step);
            next = tool;
        } else {
            steps.push("You have no open incident. If something keeps failing, report it.".into());
        }
        let output =
            Output { loop_type, duration_seconds, open_incidents: open.len(), incident, steps };
        Ok(call.reply(next, output))
    }
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let steps = (1..).zip(&reply.body.steps).map(|(number, step)| format!("{number}. {step}"));
        Some(Text::of_session(reply.session_id).lines(steps))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["loop_type", "duration_seconds"]
    }
}
