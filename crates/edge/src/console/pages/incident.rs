//! The page of one incident: what is asked of a person, what was ruled out, and what happened.

use axum::response::Response;
use delx_domain::event::AnswerKind;
use delx_domain::projection::StoredAnswer;
use delx_domain::text::excerpt;
use delx_tools::fleet::{IncidentDetail, IncidentStatus};
use delx_tools::operator::Action;
use maud::{Markup, html};

use super::failure::retry_advice;
use crate::console::components::{
    action_text, badge, cause_tag, counted, duration, headline, long_text, panel, printable,
    relative_time,
};
use crate::console::forms::{action_url, form, text_area};
use crate::console::layout::PageContent;
use crate::console::page_request::PageRequest;
use crate::console::site::Site;
use crate::console::tables::{fix, relevant_lesson, timeline};

/// How many of the agent's latest notes and questions are shown above the timeline.
const REMARKS_SHOWN: usize = 3;

pub(in crate::console) async fn incident(request: PageRequest) -> Response {
    let site = &request.site;
    request.render(request.fleet.incident(request.parameter("id")).await, |detail| {
        let row = &detail.row;
        let order = html! {
            @if detail.is_abridged { "The first report, and the latest events" } @else { "Oldest first" }
        };
        let elsewhere = html! {
            a href=(site.failure_url(&row.fingerprint, &site.shared_filter)) { "This failure across the fleet" }
        };
        let diagnosis = html! {
            dl.fields {
                dt { "Reading" } dd { (printable(&detail.explanation)) }
                dt { "A repeat" } dd { (retry_advice(detail.retry)) }
                dt { "Prevention" } dd { (action_text(&detail.prevention)) }
                dt { "Id" } dd { code { (row.id) } }
                @if let Some(trace) = row.trace_id { dt { "Trace" } dd { code { (trace) } } }
            }
        };
        let is_closed = matches!(row.status, IncidentStatus::Resolved | IncidentStatus::Dismissed);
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
                    @if site.is_operator && !is_closed { (answer_panel(site, &detail)) }
                    (panel("timeline", "Timeline", order, timeline(site, &detail.timeline, |_| None)))
                }
                div.stack {
                    (panel("diagnosis", "Diagnosis", elsewhere, diagnosis))
                    (relevant_lesson(site, detail.lesson.as_ref()))
                }
            }
        };
        PageContent::in_section("/agents", excerpt(&headline(&row.headline), 60), body)
    })
}

/// Where the incident stands, with all that a person needs to answer it.
fn status_panel(site: &Site, detail: &IncidentDetail) -> Markup {
    let row = &detail.row;
    let title = match row.status {
        IncidentStatus::Escalated if detail.was_reported => "It is waiting for a person",
        IncidentStatus::Escalated => "Its host saw it get stuck",
        IncidentStatus::Answered => "It has been answered",
        IncidentStatus::Open => "Recovery is under way",
        IncidentStatus::Resolved => "It was resolved",
        IncidentStatus::Dismissed => "It was dismissed",
        IncidentStatus::Lapsed => "It went quiet, unresolved",
    };
    let remarks = Vec::from_iter(detail.timeline.iter().filter_map(|entry| entry.remark.as_ref()));
    let remarks = &remarks[remarks.len().saturating_sub(REMARKS_SHOWN)..];
    // An agent that only a hook watched was shown no offer.
    let told = detail
        .offered
        .as_ref()
        .filter(|_| detail.was_reported && row.status != IncidentStatus::Answered);
    let fields = html! {
        dl.fields.wide {
            @if let Some(answer) = &detail.answer { (answer_field(site, answer)) }
            @if let Some(worked) = &detail.worked { dt { "What worked" } dd.said.mark.good { (action_text(worked)) } }
            @if let Some(operation) = &detail.operation { dt { "Operation" } dd { code.said { (printable(operation)) } } }
            @if detail.report.trim() != row.headline {
                dt { @if detail.operation.is_some() { "Its output" } @else { "Its report" } }
                dd.whole { pre #report .scroll.output tabindex="0" { (printable(detail.report.trim_end())) } }
            }
            dt { "Tried, and failed" }
            dd {
                @if row.refuted.is_empty() { span.quiet { "No action has failed on it." } }
                ul.refuted { @for tried in &row.refuted { li.said.mark.bad {
                    (action_text(&tried.action_taken))
                    @if tried.times > 1 { span.quiet { " (" (tried.times) " times)" } }
                } } }
            }
            @if !detail.partial_actions.is_empty() {
                dt { "Helped in part" }
                dd { ul.refuted { @for action in &detail.partial_actions { li.said { (action_text(action)) } } } }
            }
            @if !remarks.is_empty() { dt { "It said" } dd.refuted { @for remark in remarks { div { (long_text(remark)) } } } }
            @if let Some(told) = told { dt { "It was last told" } dd.said { (action_text(told)) } }
            @if let Some(tried_action) = &detail.untried_fix { dt { "Known fix" } dd { (fix(site, tried_action)) } }
        }
    };
    panel("standing", title, html! { "Last seen " (relative_time(site, row.last_seen)) }, fields)
}

fn answer_field(site: &Site, answer: &StoredAnswer) -> Markup {
    let name = match answer.kind {
        AnswerKind::Instruction => "Instruction",
        AnswerKind::Fixed => "Fixed by hand",
        AnswerKind::Dismissed => "Dismissed",
    };
    html! {
        dt { (name) }
        dd {
            @if let Some(text) = &answer.text { (long_text(text)) }
            span.under {
                bdi { (answer.by) } ", " (relative_time(site, answer.at)) " · "
                @match answer.delivered_at {
                    Some(at) => { "The agent got it " (relative_time(site, at)) }
                    None => "The agent gets it at its next recovery call, resume, heartbeat or hook",
                }
            }
        }
    }
}

fn answer_panel(site: &Site, detail: &IncidentDetail) -> Markup {
    let fields = html! {
        input type="hidden" name="id" value=(detail.row.id);
        (text_area("text", "What should the agent do, or what did you do?", true))
        div.buttons {
            button.primary { "Send as an instruction" }
            button name="fixed" value="true" { "It is fixed" }
            button formaction=(action_url(site, Action::Dismiss)) formnovalidate { "Dismiss" }
        }
        p.quiet.small { "“It is fixed” also gives your words to the next agent that meets this failure." }
    };
    panel(
        "answer",
        "Answer",
        html! {},
        form(site, &action_url(site, Action::Answer), "fill", fields),
    )
}
