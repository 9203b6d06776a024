//! The `generate_fleet_summary` tool, which says in a few lines who is stuck, what keeps failing,
//! and what fixed it.

use std::time::Duration;

use delx_domain::Timestamp;
use delx_domain::health::Health;
use delx_domain::text::{ago, counted, format_duration, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::try_join;

use super::incident_text::incident_line;
use crate::access::Caller;
use crate::dispatch::FleetTool;
use crate::fleet::{
    AgentCounts, AgentRow, FailurePattern, Filter, FleetAccess, IncidentStats, one_controller,
};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Service, Spec, Tier};

const ROWS_SHOWN: u8 = 3;

/// The arguments of `generate_fleet_summary`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// Only the agents with this label. Default: the whole fleet.
    #[schemars(length(max = 128), extend("x-name" = true))]
    controller_id: Option<String>,
    /// Default 7.
    #[schemars(range(min = 1, max = 30))]
    days: Option<u8>,
    /// Lists the failures that have these words, if any has.
    #[schemars(length(max = 200))]
    focus: Option<String>,
}

/// The result of `generate_fleet_summary`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    controller_id: Option<String>,
    window_days: u8,
    /// The worst health of any agent. Null when there is none.
    controller_state: Option<Health>,
    overview: Totals,
    /// The fingerprint of the first of `patterns`, with its cause and its count of incidents.
    top_pattern: Option<TopItem>,
    /// The id of the first of `alerts`, with its health and its count of open incidents.
    top_alert: Option<TopItem>,
    patterns: Vec<FailurePattern>,
    alerts: Vec<AgentRow>,
    console_url: String,
    generated_at: Timestamp,
}

#[derive(Serialize, JsonSchema)]
struct Totals {
    #[serde(flatten)]
    agent_counts: AgentCounts,
    #[serde(flatten)]
    incident_stats: IncidentStats,
}

#[derive(Serialize, JsonSchema)]
struct TopItem {
    id: String,
    r#type: &'static str,
    count: i64,
}

/// The `generate_fleet_summary` tool.
pub(super) struct FleetSummary;

impl FleetTool for FleetSummary {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "generate_fleet_summary",
        aliases: &[],
        summary: "Sum up a fleet: who is stuck, what keeps coming back, and what fixed it. On a \
                  shared server it needs a fleet key.",
        tier: Tier::All,
        scope: Scope::Fleet,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(service: &Service, caller: &Caller, input: Input) -> Result<Reply<Output>> {
        let fleet = FleetAccess::of(service, service.access().require_whole_fleet(caller)?);
        let Input { controller_id, days, focus } = input;
        let controller_id = controller_id.and_then(one_controller);
        let filter = Filter {
            controller: controller_id.clone(),
            days,
            limit: Some(ROWS_SHOWN),
            ..Filter::default()
        };
        let focused = Filter { query: focus, ..filter.clone() };
        let (overview, alerts, mut patterns) =
            try_join!(fleet.overview(&filter), fleet.alerts(&filter), fleet.patterns(&focused))?;
        if patterns.items.is_empty() && focused != filter {
            patterns = fleet.patterns(&filter).await?;
        }
        let (alerts, patterns) = (alerts.items, patterns.items);
        let worst = overview.agent_counts.by_health().into_iter().find(|(_, agents)| *agents > 0);
        let output = Output {
            controller_id,
            window_days: overview.window_days,
            controller_state: worst.map(|(health, _)| health),
            overview: Totals {
                agent_counts: overview.agent_counts,
                incident_stats: overview.incident_stats,
            },
            top_pattern: patterns.first().map(|top| TopItem {
                id: top.fingerprint.to_string(),
                r#type: top.cause.into(),
                count: top.incident_stats.incidents,
            }),
            top_alert: alerts.first().map(|top| TopItem {
                id: top.agent_id.to_string(),
                r#type: top.health_status.into(),
                count: top.open_incidents.into(),
            }),
            patterns,
            alerts,
            console_url: service.url("/console"),
            generated_at: service.now(),
        };
        let next = if output.alerts.is_empty() { "get_tips" } else { "resume_session" };
        Ok(Reply::bare(next, output))
    }
}

fn alert_line(agent: &AgentRow, now: Timestamp) -> String {
    let (name, reason) = (quote(agent.agent_id.as_str()), agent.reason.as_deref().unwrap_or(""));
    let incident = agent.incident.as_ref().map(|open| format!(": {}", incident_line(open, now)));
    format!("- {name} is {}. {reason}{}.", agent.health_status, incident.unwrap_or_default())
}

fn pattern_line(pattern: &FailurePattern, now: Timestamp) -> String {
    let fix =
        pattern.fix.as_ref().map(|fix| format!("{}: {}.", fix.success_summary(), fix.quoted()));
    format!(
        "- {} of {}, as {} put it {}: {}. {}",
        counted(pattern.incident_stats.incidents.unsigned_abs(), "incident"),
        pattern.cause,
        quote(pattern.reported_by.as_str()),
        ago(now.since(pattern.reported_at)),
        quote(&pattern.headline),
        fix.as_deref().unwrap_or("No fix has been reported."),
    )
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { overview: Totals { agent_counts, incident_stats }, alerts, patterns, .. } =
            &reply.body;
        if agent_counts.agents_total == 0 && incident_stats.incidents == 0 {
            return Some(Text::default().line(match &reply.body.controller_id {
                Some(label) => format!("No agent has the controller_id {}.", quote(label)),
                None => "No agent of this fleet has recorded anything.".to_owned(),
            }));
        }
        let healths = agent_counts.by_health().map(|(health, agents)| format!("{agents} {health}"));
        let took = |seconds: i64| format_duration(Duration::from_secs(seconds.unsigned_abs()));
        let mean = incident_stats
            .mean_recovery_seconds
            .map(|mean| format!(", in {} on average", took(mean)));
        let now = reply.body.generated_at;
        let text = Text::default()
            .line(format!(
                "{}: {}. {} pending.",
                counted(agent_counts.agents_total.unsigned_abs(), "agent"),
                healths.join(", "),
                counted(agent_counts.pending_outcomes_total.unsigned_abs(), "outcome"),
            ))
            .line(format!(
                "In {}: {}, {} resolved{}.",
                counted(reply.body.window_days, "day"),
                counted(incident_stats.incidents.unsigned_abs(), "incident"),
                incident_stats.resolved,
                mean.unwrap_or_default(),
            ))
            .lines(alerts.first().map(|_| "Needing attention:".to_owned()))
            .lines(alerts.iter().map(|agent| alert_line(agent, now)))
            .details(patterns.first().map(|_| "Commonest failures:".to_owned()))
            .details(patterns.iter().map(|pattern| pattern_line(pattern, now)));
        Some(text)
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["controller_state", "overview", "top_pattern", "top_alert", "window_days"]
    }
}
