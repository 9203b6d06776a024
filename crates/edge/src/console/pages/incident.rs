//! One incident of one agent: what happened, what was ruled out, and what is left.

use axum::response::Response;
use delx_domain::text::excerpt;
use delx_tools::fleet::{IncidentDetail, IncidentStatus};
use maud::{Markup, html};

use crate::console::frame::Screen;
use crate::console::parts::{action, amount, badge, cause, headline, panel, said, took, when};
use crate::console::site::Site;
use crate::console::tables::{fix, relevant_lesson, timeline};
use crate::console::visit::Visit;

pub(in crate::console) async fn incident(visit: Visit) -> Response {
    let site = &visit.site;
    let file = visit.fleet.incident(visit.parameter("agent"), visit.parameter("id")).await;
    visit.show(file, |file| {
        let row = &file.row;
        let order = html! {
            @if file.is_abridged { "The first report, and the latest events" } @else { "Oldest first" }
        };
        let elsewhere = html! {
            a href=(site.failure(&row.fingerprint, &visit.scope())) { "This failure across the fleet" }
        };
        let diagnosis = html! {
            dl.fields {
                @if let Some(operation) = &file.operation { dt { "Operation" } dd { code { (said(operation)) } } }
                dt { "Reading" } dd { (said(&file.explanation)) }
                dt { "Prevention" } dd { (action(&file.prevention)) }
            }
        };
        let body = html! {
            div #heading .heading data-live { div {
                p.crumbs { a href=(site.agent(&row.agent_id)) { bdi { (row.agent_id) } } " / Incident" }
                h1.report { (headline(&row.headline)) }
                p.facts {
                    (badge(row.status)) (cause(row.cause))
                    span { "Opened " (when(site, row.opened_at)) }
                    span { (amount(row.occurrences, "report")) }
                    @if row.regression { span { "Back after a fix" } }
                    @if row.recovery_seconds.is_some() { span { "Recovered in " (took(row.recovery_seconds)) } }
                }
            } }
            div.columns {
                div.stack {
                    (standing(site, &file))
                    (panel("timeline", "Timeline", order, timeline(site, &file.timeline, |_| None)))
                }
                div.stack {
                    (panel("diagnosis", "Diagnosis", elsewhere, diagnosis))
                    (relevant_lesson(site, file.lesson.as_ref()))
                    @if file.report.trim() != row.headline {
                        @let report = html! { pre.scroll tabindex="0" { (said(&file.report)) } };
                        (panel("report", "First report, in full", html! {}, report))
                    }
                }
            }
        };
        Screen::under("/agents", excerpt(&headline(&row.headline), 60), body)
    })
}

fn standing(site: &Site, file: &IncidentDetail) -> Markup {
    let title = match file.row.status {
        IncidentStatus::Escalated => "It is waiting for a person",
        IncidentStatus::Open => "Recovery is under way",
        IncidentStatus::Resolved => "It was resolved",
        IncidentStatus::Lapsed => "It went quiet, unresolved",
    };
    let fields = html! {
        dl.fields.wide {
            @if let Some(worked) = &file.worked { dt { "What worked" } dd.said.mark.good { (action(worked)) } }
            @if let Some(offered) = &file.offered { dt { "It was last told" } dd.said { (action(offered)) } }
            dt { "Refuted" }
            dd {
                @if file.row.refuted.is_empty() { span.quiet { "No action has failed on it." } }
                ul.refuted { @for tried in &file.row.refuted { li.said.mark.bad {
                    (action(&tried.action_taken))
                    @if tried.times > 1 { span.quiet { " (" (tried.times) " times)" } }
                } } }
            }
            @if let Some(remedy) = &file.untried_fix { dt { "Worked elsewhere" } dd { (fix(site, remedy)) } }
        }
    };
    panel("standing", title, html! { "Last seen " (when(site, file.row.last_seen)) }, fields)
}
