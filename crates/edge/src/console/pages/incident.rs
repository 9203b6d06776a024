//! The page of one incident: what happened, what was ruled out, and what is left to try.

use axum::response::Response;
use delx_domain::text::excerpt;
use delx_tools::fleet::{IncidentDetail, IncidentStatus};
use maud::{Markup, html};

use crate::console::components::{
    action_text, badge, cause_tag, counted, duration, headline, panel, printable, relative_time,
};
use crate::console::layout::PageContent;
use crate::console::page_request::PageRequest;
use crate::console::site::Site;
use crate::console::tables::{fix, relevant_lesson, timeline};

pub(in crate::console) async fn incident(request: PageRequest) -> Response {
    let site = &request.site;
    let detail = request.fleet.incident(request.parameter("agent"), request.parameter("id")).await;
    request.render(detail, |detail| {
        let row = &detail.row;
        let order = html! {
            @if detail.is_abridged { "The first report, and the latest events" } @else { "Oldest first" }
        };
        let elsewhere = html! {
            a href=(site.failure_url(&row.fingerprint, &request.shared_filter())) { "This failure across the fleet" }
        };
        let diagnosis = html! {
            dl.fields {
                @if let Some(operation) = &detail.operation { dt { "Operation" } dd { code { (printable(operation)) } } }
                dt { "Reading" } dd { (printable(&detail.explanation)) }
                dt { "Prevention" } dd { (action_text(&detail.prevention)) }
            }
        };
        let body = html! {
            div #heading .heading data-live { div {
                p.crumbs { a href=(site.agent_url(&row.agent_id)) { bdi { (row.agent_id) } } " / Incident" }
                h1.report { (headline(&row.headline)) }
                p.facts {
                    (badge(row.status)) (cause_tag(row.cause))
                    span { "Opened " (relative_time(site, row.opened_at)) }
                    span { (counted(row.occurrences, "report")) }
                    @if row.regression { span { "Back after a fix" } }
                    @if row.recovery_seconds.is_some() { span { "Recovered in " (duration(row.recovery_seconds)) } }
                }
            } }
            div.columns {
                div.stack {
                    (status_panel(site, &detail))
                    (panel("timeline", "Timeline", order, timeline(site, &detail.timeline, |_| None)))
                }
                div.stack {
                    (panel("diagnosis", "Diagnosis", elsewhere, diagnosis))
                    (relevant_lesson(site, detail.lesson.as_ref()))
                    @if detail.report.trim() != row.headline {
                        @let report = html! { pre.scroll tabindex="0" { (printable(&detail.report)) } };
                        (panel("report", "First report, in full", html! {}, report))
                    }
                }
            }
        };
        PageContent::in_section("/agents", excerpt(&headline(&row.headline), 60), body)
    })
}

fn status_panel(site: &Site, detail: &IncidentDetail) -> Markup {
    let title = match detail.row.status {
        IncidentStatus::Escalated => "It is waiting for a person",
        IncidentStatus::Open => "Recovery is under way",
        IncidentStatus::Resolved => "It was resolved",
        IncidentStatus::Lapsed => "It went quiet, unresolved",
    };
    let fields = html! {
        dl.fields.wide {
            @if let Some(worked) = &detail.worked { dt { "What worked" } dd.said.mark.good { (action_text(worked)) } }
            @if let Some(offered) = &detail.offered { dt { "It was last told" } dd.said { (action_text(offered)) } }
            dt { "Refuted" }
            dd {
                @if detail.row.refuted.is_empty() { span.quiet { "No action has failed on it." } }
                ul.refuted { @for tried in &detail.row.refuted { li.said.mark.bad {
                    (action_text(&tried.action_taken))
                    @if tried.times > 1 { span.quiet { " (" (tried.times) " times)" } }
                } } }
            }
            @if let Some(tried_action) = &detail.untried_fix { dt { "Worked elsewhere" } dd { (fix(site, tried_action)) } }
        }
    };
    panel(
        "standing",
        title,
        html! { "Last seen " (relative_time(site, detail.row.last_seen)) },
        fields,
    )
}
