//! Three answers at a glance: who is stuck now, what keeps coming back, and what fixed it.

use axum::response::Response;
use delx_domain::health::Health;
use delx_tools::fleet::{AgentRow, Census, Filter, Overview, Page, Pattern};
use maud::{Markup, html};

use super::welcome::welcome;
use crate::console::chart::chart;
use crate::console::frame::Screen;
use crate::console::parts::{
    amount, badge, empty, headline, menu, number, panel, percent, stat, took, when, window,
};
use crate::console::tables;
use crate::console::visit::Visit;

const AGENTS_SHOWN: u8 = 5;
const FAILURES_SHOWN: u8 = 6;

pub(in crate::console) async fn overview(visit: Visit) -> Response {
    let (fleet, scope) = (&visit.fleet, visit.scope());
    let first = |limit| Filter { limit: Some(limit), ..scope.clone() };
    let (agents, failures) = (first(AGENTS_SHOWN), first(FAILURES_SHOWN));
    let views =
        tokio::try_join!(fleet.overview(&scope), fleet.alerts(&agents), fleet.patterns(&failures));
    visit.show(views, |(overview, alerts, patterns)| {
        if overview.census.agents_total == 0 && scope.controller.is_none() {
            return welcome(&visit.site);
        }
        Screen::under("", banner(&overview.census), draw(&visit, &overview, &alerts, &patterns))
    })
}

fn banner(census: &Census) -> String {
    let are = |count: i64| {
        format!("{} {}", amount(count, "agent"), if count == 1 { "is" } else { "are" })
    };
    match (census.agents_critical, census.agents_silent, census.agents_total) {
        (_, _, 0) => "No agent has this controller".to_owned(),
        (0, 0, _) if census.agents_degraded == 0 => "Every agent is healthy".to_owned(),
        (0, 0, _) => "No agent is stuck".to_owned(),
        (stuck, 0, _) => format!("{} stuck", are(stuck)),
        (0, silent, _) => format!("{} silent", are(silent)),
        (stuck, silent, _) => format!("{} stuck, and {} silent", are(stuck), number(silent)),
    }
}

fn draw(
    visit: &Visit,
    overview: &Overview,
    alerts: &Page<AgentRow>,
    patterns: &Page<Pattern>,
) -> Markup {
    let (site, scope) = (&visit.site, visit.scope());
    let every_agent = html! {
        a href=(site.link("/agents", &scope)) {
            @match alerts.total - alerts.count as i64 {
                0 => "All agents",
                more => { (number(more)) " more" }
            }
        }
    };
    let every_failure = html! { a href=(site.link("/failures", &scope)) {
        @if patterns.total > FAILURES_SHOWN.into() { "All " (amount(patterns.total, "failure")) }
        @else { "All failures" }
    } };
    let recurring = match patterns.items.is_empty() {
        true => empty("No failure was reported in this period."),
        false => tables::patterns(visit, &patterns.items),
    };
    let opened = html! { (amount(overview.figures.incidents, "incident")) };
    html! {
        div.heading {
            h1 #headline data-live { (banner(&overview.census)) }
            div.controls {
                (controllers(visit, &overview.controllers))
                (window(&scope, |filter| site.link("", filter)))
            }
        }
        div.overview {
            (stats(visit, overview))
            (panel("attention", "Needs attention", every_agent, attention(visit, &alerts.items)))
            (panel("trend", "Incidents by cause", opened, chart(visit, &overview.trend)))
            (panel("recurring", "What keeps coming back", every_failure, recurring))
        }
    }
}

fn controllers(visit: &Visit, labels: &[String]) -> Markup {
    const ALL: &str = "All controllers";
    let chosen = visit.filter.controller.as_deref();
    let choice = |label: Option<&str>| {
        let link =
            visit.site.link("", Filter { controller: label.map(str::to_owned), ..visit.scope() });
        (label.unwrap_or(ALL).to_owned(), link, label == chosen)
    };
    let all: Vec<_> = [None]
        .into_iter()
        .chain(labels.iter().map(|label| Some(label.as_str())))
        .map(choice)
        .collect();
    html! { @if !labels.is_empty() || chosen.is_some() { (menu("Controller", chosen.unwrap_or(ALL), &all)) } }
}

fn stats(visit: &Visit, overview: &Overview) -> Markup {
    let Overview { census, figures, previous, .. } = overview;
    let period = match overview.window_days {
        1 => "24 hours".to_owned(),
        days => amount(days, "day"),
    };
    let before = |figure: String, is_known: bool| {
        html! {
            @if is_known { (figure) " in the " (period) " before" } @else { "In the last " (period) }
        }
    };
    let healths = html! {
        @for (health, agents) in census.by_health().into_iter().filter(|(_, agents)| *agents > 0) {
            @let of_this_health = Filter { health: Some(health), ..visit.scope() };
            a class={ "count " (health) } href=(visit.site.link("/agents", of_this_health)) {
                (number(agents)) " " (health)
            }
        }
    };
    let resolved = html! {
        (number(figures.resolved)) " of " (number(figures.incidents)) " · "
        (amount(census.pending_outcomes_total, "outcome")) " pending"
    };
    let took_before = before(took(previous.mean_recovery_seconds), previous.resolved > 0);
    html! {
        dl #figures .stats data-live {
            (stat("Agents", number(census.agents_total), healths))
            (stat("Incidents", number(figures.incidents), before(number(previous.incidents), previous.incidents > 0)))
            (stat("Recovery rate", percent(figures.resolved, figures.incidents), resolved))
            (stat("Mean time to recover", took(figures.mean_recovery_seconds), took_before))
        }
    }
}

fn attention(visit: &Visit, agents: &[AgentRow]) -> Markup {
    let site = &visit.site;
    html! {
        @if agents.is_empty() { (empty("No agent has an open incident, or a heartbeat that is late or unwell.")) }
        ul.rows { @for agent in agents { li {
            (badge(agent.health_status))
            div {
                p.what {
                    span {
                        a.name href=(site.agent(&agent.agent_id)) { bdi { (agent.agent_id) } }
                        @if let Some(reason) = agent.reason.as_ref().filter(|_| agent.incident.is_some()) {
                            " " span.reason { (reason) }
                        }
                    }
                    @if let Some(at) = agent.last_seen.filter(|_| agent.health_status != Health::Silent) {
                        (when(site, at))
                    }
                }
                @match &agent.incident {
                    Some(incident) => a.under.line href=(site.incident(incident)) { (headline(&incident.headline)) },
                    None => span.under { (agent.reason.as_deref().unwrap_or_default()) },
                }
            }
        } } }
    }
}
