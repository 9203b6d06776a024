//! The tables and lists that several pages share. On a narrow screen a row wraps, and each cell
//! shows its `data-label`.

use delx_domain::lesson::StoredLesson;
use delx_domain::text::{excerpt, label};
use delx_tools::fleet::{AgentRow, FailurePattern, IncidentRow, TimelineEntry, TriedAction};
use maud::{Markup, html};

use super::components::{
    action_text, badge, cause_tag, counted, duration, headline, number, panel, percent, printable,
    relative_time,
};
use super::page_request::PageRequest;
use super::site::Site;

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
                    a.name href=(site.agent_url(&agent.agent_id)) { (agent.agent_id) }
                    @if let Some(controller) = &agent.controller_id { span.under { (controller) } }
                }
                td { (badge(agent.health_status)) }
                td.main {
                    @if let Some(reason) = &agent.reason { (reason) }
                    @if let Some(incident) = &agent.incident {
                        a.under.line href=(site.incident_url(incident)) { (headline(&incident.headline)) }
                    }
                }
                td.figure data-label="Open" { (number(agent.open_incidents)) }
                td.figure data-label="Resolved" { (agent.resolved_incidents) }
                td.figure data-label="Score" { (agent.score.map_or("–".to_owned(), number)) }
                td.figure.quiet { @if let Some(at) = agent.last_seen { (relative_time(site, at)) } }
            } } }
        }
    }
}

/// An action's text, and a note on who wrote it.
pub(super) fn action_text_and_source(site: &Site, tried_action: &TriedAction) -> (Markup, Markup) {
    let words = match &tried_action.text {
        Some(text) => action_text(text),
        None => html! { span.quiet { "An action that its agent did not describe" } },
    };
    let source = html! {
        @if let Some(author) = &tried_action.worded_by {
            @if tried_action.was_only_watched() { "seen by a hook of " } @else { "in the words of " }
            a href=(site.agent_url(author)) { bdi { (author) } }
        } @else if tried_action.text.is_some() { "from the playbook" }
    };
    (words, source)
}

/// A fix, with how often it has worked and who wrote it.
pub(super) fn fix(site: &Site, tried_action: &TriedAction) -> Markup {
    let (words, source) = action_text_and_source(site, tried_action);
    html! {
        span.lines { (words) }
        span.under { span.worked { (tried_action.success_summary()) } @if tried_action.text.is_some() { ", " (source) } }
    }
}

pub(super) fn patterns(request: &PageRequest, patterns: &[FailurePattern]) -> Markup {
    let (site, shared_filter) = (&request.site, request.shared_filter());
    html! {
        table {
            thead { tr {
                th { "Failure" } th.figure { "Incidents" } th.figure { "Recovered" } th.fix { "What fixed it" }
            } }
            tbody { @for pattern in patterns { tr {
                td.main {
                    a.name.line href=(site.failure_url(&pattern.fingerprint, &shared_filter)) { (headline(&pattern.headline)) }
                    span.under {
                        (cause_tag(pattern.cause)) " " (counted(pattern.occurrences, "report"))
                        @if pattern.regressions > 0 { " · " (number(pattern.regressions)) " back after a fix" }
                        @if pattern.escalated > 0 { " · " span.alarm { (number(pattern.escalated)) " escalated" } }
                    }
                }
                td.figure data-label="Incidents" { strong { (number(pattern.incident_stats.incidents)) } }
                td.figure data-label="Recovered" { (percent(pattern.incident_stats.resolved, pattern.incident_stats.incidents)) }
                td.fix {
                    @match &pattern.fix {
                        Some(tried_action) => (fix(site, tried_action)),
                        None => span.quiet { "No fix has been reported" },
                    }
                }
            } } }
        }
    }
}

/// The incidents of one failure, each with its own agent's headline.
pub(super) fn occurrences(site: &Site, incidents: &[IncidentRow]) -> Markup {
    html! {
        table {
            thead { tr {
                th { "Agent" } th { "Status" } th { "Report" } th.figure { "Reports" }
                th.figure { "Failed tries" } th.figure { "Recovered in" } th.figure { "Opened" }
            } }
            tbody { @for incident in incidents { tr {
                td.who { a.name href=(site.agent_url(&incident.agent_id)) { (incident.agent_id) } }
                td { (badge(incident.status)) }
                td.main { a.line href=(site.incident_url(incident)) { (headline(&incident.headline)) } }
                td.figure data-label="Reports" { (incident.occurrences) }
                td.figure data-label="Failed tries" { (incident.failed_attempts) }
                td.figure data-label="Recovered in" { (duration(incident.recovery_seconds)) }
                td.figure.quiet { (relative_time(site, incident.opened_at)) }
            } } }
        }
    }
}

pub(super) fn lesson(
    site: &Site,
    StoredLesson { author, created_at, lesson, .. }: &StoredLesson,
) -> Markup {
    html! {
        figure.quoted {
            blockquote.said { (printable(&excerpt(&lesson.wisdom_snippet, LESSON_CHARS))) }
            figcaption.under {
                a href=(site.agent_url(author)) { bdi { (author) } } " · " (relative_time(site, *created_at))
                " · " (label(lesson.scar_type))
                @if let Some(applicability) = &lesson.applicability { " · Applies to: " bdi { (printable(&excerpt(applicability, 200))) } }
            }
        }
    }
}

/// The panel for a lesson that may apply to a failure. It is empty if there is no lesson.
pub(super) fn relevant_lesson(site: &Site, stored: Option<&StoredLesson>) -> Markup {
    html! {
        @if let Some(stored) = stored {
            (panel("lesson", "A lesson that may apply", html! { "Unchecked" }, lesson(site, stored)))
        }
    }
}

/// A list of events. `link` gives the URL that an entry's title leads to, if it has one.
pub(super) fn timeline(
    site: &Site,
    entries: &[TimelineEntry],
    link: impl Fn(&TimelineEntry) -> Option<String>,
) -> Markup {
    html! {
        ol.timeline { @for entry in entries { li class=(entry.tone) {
            p.what {
                span {
                    @match link(entry) {
                        Some(address) => a href=(address) { (entry.title) },
                        None => (entry.title),
                    }
                    @if let Some(other) = &entry.other { " " a.ref href=(site.agent_url(other)) { bdi { (other) } } }
                }
                (relative_time(site, entry.at))
            }
            @if let Some(words) = &entry.words { p.said { (printable(words)) } }
            @if let Some(offered) = &entry.offered { p.offered { "Offered: " (action_text(offered)) } }
        } } }
    }
}
