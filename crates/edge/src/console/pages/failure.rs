//! The page of one failure across the fleet: how often it occurs, and the outcomes of each action
//! that was tried on it.

use axum::response::Response;
use delx_domain::text::excerpt;
use delx_domain::{Evidence, Retry};
use delx_tools::fleet::{FailureDetail, Filter, Pattern, Remedy};
use maud::{Markup, html};

use crate::console::components::{
    cause_tag, counted, duration, empty_state, headline, number, pager, panel, percent,
    period_picker, stat,
};
use crate::console::layout::PageContent;
use crate::console::page_request::PageRequest;
use crate::console::site::Site;
use crate::console::tables::{occurrences, relevant_lesson, remedy_text_and_source};

const ACTIONS_SHOWN: usize = 25;

pub(in crate::console) async fn failure(request: PageRequest) -> Response {
    let (site, filter) = (&request.site, &request.filter);
    request.render(request.fleet.failure(request.parameter("id"), filter).await, |detail| {
        let FailureDetail { fingerprint, diagnosis, incidents, remedies, .. } = &detail;
        let link = |filter: &Filter| site.failure_url(fingerprint, filter);
        let listed =
            html! { (occurrences(site, &incidents.items)) (pager(incidents, filter, link)) };
        let total = html! {
            (counted(incidents.total, "incident"))
            @if detail.is_cut_short { " are listed, and there are more" } @else { " in all" }
        };
        let counted_by = html! { "Agents, by their latest outcome" };
        let body = html! {
            div.heading {
                div {
                    p.crumbs {
                        a href=(site.url("/failures", request.shared_filter())) { "Failures" }
                        " / " code { (fingerprint) }
                    }
                    h1.report { (headline(&detail.headline)) }
                    p.facts { (cause_tag(diagnosis.cause)) span { (retry_advice(diagnosis.retry)) } }
                }
                div.controls { (period_picker(filter, link)) }
            }
            div.stack {
                div #figures data-live {
                    @match &detail.pattern {
                        Some(pattern) => (stats(pattern)),
                        None => div.panel { (empty_state("It was not seen in this period.")) },
                    }
                }
                (panel("actions", "What was tried", counted_by, actions(site, remedies)))
                (relevant_lesson(site, detail.lesson.as_ref()))
                (panel("occurrences", "Occurrences", total, listed))
            }
        };
        PageContent::in_section("/failures", excerpt(&headline(&detail.headline), 60), body)
    })
}

fn retry_advice(retry: Retry) -> &'static str {
    match retry {
        Retry::Backoff => "Safe to repeat later",
        Retry::VerifyFirst => "Check its effect before repeating",
        Retry::NeverUnchanged => "The same attempt fails again",
    }
}

fn stats(pattern: &Pattern) -> Markup {
    let figures = pattern.figures;
    let resolved = html! { (number(figures.resolved)) " resolved · " (number(pattern.escalated)) " escalated" };
    html! {
        dl.stats {
            (stat("Incidents", number(figures.incidents), html! { (counted(pattern.occurrences, "report")) }))
            (stat("Back after a fix", number(pattern.regressions), html! { "For an agent that had resolved it" }))
            (stat("Recovery rate", percent(figures.resolved, figures.incidents), resolved))
            (stat("Mean time to recover", duration(figures.mean_recovery_seconds), html! { "From the first report" }))
        }
    }
}

/// Draws an action's three outcomes as one bar. `most` is the count that fills the width, and is
/// the same for every action.
fn bar(Evidence { success, partial, failure }: Evidence, most: u32) -> Markup {
    let share = |agents: u32| format!("{:.1}%", 100.0 * f64::from(agents) / f64::from(most));
    let segments =
        [("good", 0, success), ("mixed", success, partial), ("bad", success + partial, failure)];
    html! {
        svg.outcomes aria-hidden="true" {
            @for (tone, before, agents) in segments {
                @if agents > 0 { rect class=(tone) x=(share(before)) width=(share(agents)) height="100%" rx="3" {} }
            }
        }
    }
}

fn votes(name: &str, tone: &str, agents: u32) -> Markup {
    let tone = if agents > 0 { tone } else { "quiet" };
    html! { td.figure data-label=(name) { span class=(tone) { (number(agents)) } } }
}

fn actions(site: &Site, remedies: &[Remedy]) -> Markup {
    let Some(most) = remedies.iter().map(|remedy| remedy.evidence.total()).max() else {
        return empty_state("No agent has reported an outcome for it yet.");
    };
    html! {
        table {
            thead { tr {
                th { "Action" } th { span.unseen { "Outcomes" } }
                th.figure { "Worked" } th.figure { "In part" } th.figure { "Failed" }
            } }
            tbody { @for remedy in remedies.iter().take(ACTIONS_SHOWN) { tr {
                @let ((words, source), tried) = (remedy_text_and_source(site, remedy), remedy.evidence);
                td.main { span.said { (words) } span.under.source { (source) } }
                td.drawn { (bar(tried, most)) }
                (votes("Worked", "worked", tried.success))
                (votes("In part", "", tried.partial))
                (votes("Failed", "alarm", tried.failure))
            } } }
        }
        @if remedies.len() > ACTIONS_SHOWN {
            p.empty { (remedies.len() - ACTIONS_SHOWN) " more were tried, and did no better." }
        }
    }
}
