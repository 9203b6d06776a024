//! The lists that several pages share. On a phone a row wraps, and a cell shows its `data-label`.

use delx_domain::lesson::Taught;
use delx_domain::text::{excerpt, label};
use delx_tools::fleet::{AgentRow, IncidentRow, Pattern, Remedy, TimelineEntry};
use maud::{Markup, html};

use super::parts::{
    action, amount, badge, cause, headline, number, panel, percent, said, took, when,
};
use super::site::Site;
use super::visit::Visit;

const LESSON_CHARS: usize = 2_000;

pub(super) fn agents(site: &Site, agents: &[AgentRow]) -> Markup {
    html! {
        table {
            thead { tr {
                th { "Agent" } th { "Health" } th { "Why" }
                th.figure { "Open" } th.figure { "Resolved" } th.figure { "Score" } th.figure { "Last seen" }
            } }
            tbody { @for agent in agents { tr {
                td.who {
                    a.name href=(site.agent(&agent.agent_id)) { (agent.agent_id) }
                    @if let Some(controller) = &agent.controller_id { span.under { (controller) } }
                }
                td { (badge(agent.health_status)) }
                td.main {
                    @if let Some(reason) = &agent.reason { (reason) }
                    @if let Some(incident) = &agent.incident {
                        a.under.line href=(site.incident(incident)) { (headline(&incident.headline)) }
                    }
                }
                td.figure data-label="Open" { (number(agent.open_incidents)) }
                td.figure data-label="Resolved" { (agent.resolved_incidents) }
                td.figure data-label="Score" { (agent.score.map_or("–".to_owned(), number)) }
                td.figure.quiet { @if let Some(at) = agent.last_seen { (when(site, at)) } }
            } } }
        }
    }
}

pub(super) fn remedy_words(site: &Site, remedy: &Remedy) -> (Markup, Markup) {
    let words = match &remedy.text {
        Some(text) => action(text),
        None => html! { span.quiet { "An action that its agent did not describe" } },
    };
    let source = html! {
        @if let Some(author) = &remedy.worded_by {
            "in the words of " a href=(site.agent(author)) { bdi { (author) } }
        } @else if remedy.text.is_some() { "from the playbook" }
    };
    (words, source)
}

/// A fix, with how far to trust it.
pub(super) fn fix(site: &Site, remedy: &Remedy) -> Markup {
    let (words, source) = remedy_words(site, remedy);
    html! {
        span.lines { (words) }
        span.under { span.worked { (remedy.record()) } @if remedy.text.is_some() { ", " (source) } }
    }
}

pub(super) fn patterns(visit: &Visit, patterns: &[Pattern]) -> Markup {
    let (site, scope) = (&visit.site, visit.scope());
    html! {
        table {
            thead { tr {
                th { "Failure" } th.figure { "Incidents" } th.figure { "Recovered" } th.fix { "What fixed it" }
            } }
            tbody { @for pattern in patterns { tr {
                td.main {
                    a.name.line href=(site.failure(&pattern.fingerprint, &scope)) { (headline(&pattern.headline)) }
                    span.under {
                        (cause(pattern.cause)) " " (amount(pattern.occurrences, "report"))
                        @if pattern.regressions > 0 { " · " (number(pattern.regressions)) " back after a fix" }
                        @if pattern.escalated > 0 { " · " span.alarm { (number(pattern.escalated)) " escalated" } }
                    }
                }
                td.figure data-label="Incidents" { strong { (number(pattern.figures.incidents)) } }
                td.figure data-label="Recovered" { (percent(pattern.figures.resolved, pattern.figures.incidents)) }
                td.fix {
                    @match &pattern.fix {
                        Some(remedy) => (fix(site, remedy)),
                        None => span.quiet { "No fix has been reported" },
                    }
                }
            } } }
        }
    }
}

/// The incidents of one failure, in the words of each agent.
pub(super) fn occurrences(site: &Site, incidents: &[IncidentRow]) -> Markup {
    html! {
        table {
            thead { tr {
                th { "Agent" } th { "Status" } th { "Report" } th.figure { "Reports" }
                th.figure { "Failed tries" } th.figure { "Recovered in" } th.figure { "Opened" }
            } }
            tbody { @for incident in incidents { tr {
                td.who { a.name href=(site.agent(&incident.agent_id)) { (incident.agent_id) } }
                td { (badge(incident.status)) }
                td.main { a.line href=(site.incident(incident)) { (headline(&incident.headline)) } }
                td.figure data-label="Reports" { (incident.occurrences) }
                td.figure data-label="Failed tries" { (incident.failed_attempts) }
                td.figure data-label="Recovered in" { (took(incident.recovery_seconds)) }
                td.figure.quiet { (when(site, incident.opened_at)) }
            } } }
        }
    }
}

pub(super) fn lesson(site: &Site, Taught { author, created_at, lesson, .. }: &Taught) -> Markup {
    html! {
        figure.quoted {
            blockquote.said { (said(&excerpt(&lesson.wisdom_snippet, LESSON_CHARS))) }
            figcaption.under {
                a href=(site.agent(author)) { bdi { (author) } } " · " (when(site, *created_at))
                " · " (label(lesson.scar_type))
                @if let Some(scope) = &lesson.applicability { " · Applies to: " bdi { (said(&excerpt(scope, 200))) } }
            }
        }
    }
}

/// The lesson that bears on a failure, if one does.
pub(super) fn relevant_lesson(site: &Site, taught: Option<&Taught>) -> Markup {
    html! {
        @if let Some(taught) = taught {
            (panel("lesson", "A lesson that may apply", html! { "Unchecked" }, lesson(site, taught)))
        }
    }
}

/// `link` gives where a moment's title leads, if anywhere.
pub(super) fn timeline(
    site: &Site,
    moments: &[TimelineEntry],
    link: impl Fn(&TimelineEntry) -> Option<String>,
) -> Markup {
    html! {
        ol.timeline { @for moment in moments { li class=(moment.tone) {
            p.what {
                span {
                    @match link(moment) {
                        Some(address) => a href=(address) { (moment.title) },
                        None => (moment.title),
                    }
                    @if let Some(other) = &moment.other { " " a.ref href=(site.agent(other)) { bdi { (other) } } }
                }
                (when(site, moment.at))
            }
            @if let Some(words) = &moment.words { p.said { (said(words)) } }
            @if let Some(offered) = &moment.offered { p.offered { "Offered: " (action(offered)) } }
        } } }
    }
}
