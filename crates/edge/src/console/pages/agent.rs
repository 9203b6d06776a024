//! The page of one agent: its open incidents, the capsule that it would resume from, and its
//! record.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use delx_domain::text::label;
use delx_domain::{AgentId, Position};
use delx_tools::fleet::{AgentDetail, ChainStatus, TimelineEntry, VerifyScope};
use maud::{Markup, html};

use crate::console::components::{
    badge, cause_tag, counted, empty_state, headline, number, panel, printable, relative_time,
};
use crate::console::heartbeats::heartbeats;
use crate::console::layout::PageContent;
use crate::console::page_request::PageRequest;
use crate::console::site::Site;
use crate::console::{graph, tables};
use crate::export::export_response;

pub(in crate::console) async fn agent(request: PageRequest) -> Response {
    let site = &request.site;
    let verify_scope =
        if request.parameter("check") == "all" { VerifyScope::Whole } else { VerifyScope::Newest };
    let through = request.parameter("through").parse().ok();
    request.render(request.fleet.agent(request.parameter("id"), through, verify_scope).await, |detail| {
        let (row, id) = (&detail.row, &detail.row.agent_id);
        let graph = match detail.received.len() + detail.sent.len() {
            0 => empty_state("It has neither given nor been offered work."),
            _ => graph::handoffs(site, id, &detail.received, &detail.sent),
        };
        let body = html! {
            div.heading {
                div #heading data-live {
                    p.crumbs { a href=(site.url("/agents", request.shared_filter())) { "Agents" } }
                    h1 { (id) }
                    p.facts {
                        (badge(row.health_status))
                        @if let Some(reason) = &row.reason { span.strong { (reason) } }
                        @if let Some(at) = row.last_seen { span { "Last seen " (relative_time(site, at)) } }
                        @if let Some(controller) = &row.controller_id { span { "Controller " bdi { (controller) } } }
                        @if let Some(score) = row.score { span { "Score " (score) } }
                        span { (detail.sessions) @if detail.sessions == 1 { " session" } @else { " sessions" } }
                    }
                }
                div.controls { a.button href=(site.url("/export", [("id", id)])) download { "Export record" } }
            }
            div.columns {
                div.stack {
                    (incidents(site, &detail))
                    (timeline(site, &detail))
                }
                div.stack {
                    (heartbeats(site, detail.heartbeat_state.as_ref(), &detail.samples))
                    (capsule(site, &detail))
                    (panel("handoffs", "Handoffs", html! {}, graph))
                    (seals(site, &detail))
                    (chain(site, id, &detail.chain))
                }
            }
        };
        // Checking a whole chain is slow, so a page that does it never refreshes itself.
        PageContent { is_live: verify_scope == VerifyScope::Newest, ..PageContent::in_section("/agents", id.as_str(), body) }
    })
}

/// Serves the agent's export as a download.
pub(in crate::console) async fn export(request: PageRequest) -> Response {
    let id = request.parameter("id");
    let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let name: String = id.chars().map(plain).collect();
    let disposition = format!("attachment; filename=\"delx-{name}.jsonl\"");
    match request.fleet.export(id).await {
        Ok(export) => {
            ([(header::CONTENT_DISPOSITION, disposition)], export_response(export)).into_response()
        }
        Err(error) => request.error_page(error),
    }
}

fn incidents(site: &Site, AgentDetail { row, incidents, .. }: &AgentDetail) -> Markup {
    let list = html! {
        @if incidents.is_empty() { (empty_state("None is open.")) }
        ul.rows { @for incident in incidents { li {
            (badge(incident.status))
            div {
                p.what {
                    a.name.line href=(site.incident_url(incident)) { (headline(&incident.headline)) }
                    (relative_time(site, incident.last_seen))
                }
                span.under {
                    (cause_tag(incident.cause)) " " (counted(incident.occurrences, "report"))
                    @if incident.failed_attempts > 0 { " · " (counted(incident.failed_attempts, "failed attempt")) }
                }
            }
        } } }
    };
    let counts =
        html! { (number(row.open_incidents)) " open · " (row.resolved_incidents) " resolved" };
    panel("incidents", "Open incidents", counts, list)
}

fn timeline(site: &Site, AgentDetail { row, timeline, chain, .. }: &AgentDetail) -> Markup {
    let id = &row.agent_id;
    let position = |entry: Option<&TimelineEntry>| entry.map_or(0, |entry| entry.position);
    let (newest, oldest) = (position(timeline.first()), position(timeline.last()));
    let through = |last: Position| {
        let last = (last < chain.length).then_some(last);
        site.url("/agent", (("id", id), ("through", last))) + "#timeline"
    };
    let incident = |entry: &TimelineEntry| {
        Some(site.url("/incident", (("agent", id), ("id", entry.incident?))))
    };
    let list = html! {
        (tables::timeline(site, timeline, incident))
        @if oldest > 1 || newest < chain.length {
            nav.pager aria-label="Pages of the timeline" {
                span.quiet { "Events " (number(oldest)) "–" (number(newest)) " of " (number(chain.length)) }
                @if newest < chain.length { a.button href=(through(newest + AgentDetail::EVENTS_PER_PAGE)) { "Newer" } }
                @if oldest > 1 { a.button href=(through(oldest - 1)) { "Older" } }
            }
        }
    };
    panel("timeline", "Timeline", html! { "Newest first" }, list)
}

fn capsule(site: &Site, detail: &AgentDetail) -> Markup {
    let Some((capsule, at)) = &detail.capsule else {
        return panel(
            "capsule",
            "Current capsule",
            html! {},
            empty_state("It has left nothing for its next run."),
        );
    };
    let fields = html! {
        dl.fields {
            @for (name, text) in capsule.prose() { dt { (label(name)) } dd.said { (printable(text)) } }
            @for receipt in capsule.receipts.iter().flatten() { dt { "Receipt" } dd.said { (printable(receipt)) } }
        }
    };
    panel("capsule", "Current capsule", relative_time(site, *at), fields)
}

fn seals(site: &Site, AgentDetail { seals: (seals, count), .. }: &AgentDetail) -> Markup {
    let list = html! {
        @if seals.is_empty() { (empty_state(if *count == 0 { "It has none." } else { "Their words were erased." })) }
        @for (seal, at) in seals { figure.quoted {
            blockquote.said { (printable(&seal.recognition_text)) }
            figcaption.under {
                "Said to be from " bdi { (printable(&seal.recognized_by)) } " · " (relative_time(site, *at))
                @if seal.declined { " · Declined" }
            }
        } }
    };
    let count_shown = html! { @if *count > seals.len() as u64 { (seals.len()) " of " (count) } };
    panel("seals", "Seals", count_shown, list)
}

fn chain(
    site: &Site,
    id: &AgentId,
    ChainStatus { length, head, verification }: &ChainStatus,
) -> Markup {
    let status = html! {
        div.chain {
            @match verification {
                Ok(verified) if verified == length => p.mark.good { "Intact. Every event matches its hash." },
                Ok(verified) => {
                    p.mark.good { "The newest " (number(*verified)) " events match their hashes." }
                    @let whole = site.url("/agent", [("id", id.as_str()), ("check", "all")]);
                    p { a.button href={ (whole) "#chain" } { "Check them all" } }
                }
                Err(error) => p.mark.bad { strong { "Broken: " } (error) "." },
            }
            p.under { "Head " code.hash { (head) } }
        }
    };
    panel("chain", "Hash chain", html! { (counted(*length, "event")) }, status)
}
