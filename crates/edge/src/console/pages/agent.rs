//! One agent: what is open, what it would resume from, and its record.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use delx_domain::text::label;
use delx_domain::{AgentId, Position};
use delx_tools::fleet::{AgentDetail, Chain, TimelineEntry, Walk};
use maud::{Markup, html};

use crate::console::frame::Screen;
use crate::console::heartbeats::heartbeats;
use crate::console::parts::{amount, badge, cause, empty, headline, number, panel, said, when};
use crate::console::site::Site;
use crate::console::visit::Visit;
use crate::console::{graph, tables};
use crate::rest::export_lines;

pub(in crate::console) async fn agent(visit: Visit) -> Response {
    let site = &visit.site;
    let walk = if visit.parameter("check") == "all" { Walk::Whole } else { Walk::Newest };
    let through = visit.parameter("through").parse().ok();
    visit.show(visit.fleet.agent(visit.parameter("id"), through, walk).await, |file| {
        let (row, id) = (&file.row, &file.row.agent_id);
        let graph = match file.received.len() + file.sent.len() {
            0 => empty("It has neither given nor been offered work."),
            _ => graph::handoffs(site, id, &file.received, &file.sent),
        };
        let body = html! {
            div.heading {
                div #heading data-live {
                    p.crumbs { a href=(site.link("/agents", visit.scope())) { "Agents" } }
                    h1 { (id) }
                    p.facts {
                        (badge(row.health_status))
                        @if let Some(reason) = &row.reason { span.strong { (reason) } }
                        @if let Some(at) = row.last_seen { span { "Last seen " (when(site, at)) } }
                        @if let Some(controller) = &row.controller_id { span { "Controller " bdi { (controller) } } }
                        @if let Some(score) = row.score { span { "Score " (score) } }
                        span { (file.sessions) @if file.sessions == 1 { " session" } @else { " sessions" } }
                    }
                }
                div.controls { a.button href=(site.link("/export", [("id", id)])) download { "Export record" } }
            }
            div.columns {
                div.stack {
                    (incidents(site, &file))
                    (timeline(site, &file))
                }
                div.stack {
                    (heartbeats(site, file.pulse.as_ref(), &file.samples))
                    (capsule(site, &file))
                    (panel("handoffs", "Handoffs", html! {}, graph))
                    (seals(site, &file))
                    (chain(site, id, &file.chain))
                }
            }
        };
        // A whole chain is walked when it is asked for, and never on a timer.
        Screen { is_live: walk == Walk::Newest, ..Screen::under("/agents", id.as_str(), body) }
    })
}

pub(in crate::console) async fn export(visit: Visit) -> Response {
    let id = visit.parameter("id");
    let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let name: String = id.chars().map(plain).collect();
    let saved_as = format!("attachment; filename=\"delx-{name}.jsonl\"");
    match visit.fleet.export(id).await {
        Ok(export) => {
            ([(header::CONTENT_DISPOSITION, saved_as)], export_lines(export)).into_response()
        }
        Err(error) => visit.failed(error),
    }
}

fn incidents(site: &Site, AgentDetail { row, incidents, .. }: &AgentDetail) -> Markup {
    let list = html! {
        @if incidents.is_empty() { (empty("None is open.")) }
        ul.rows { @for incident in incidents { li {
            (badge(incident.status))
            div {
                p.what {
                    a.name.line href=(site.incident(incident)) { (headline(&incident.headline)) }
                    (when(site, incident.last_seen))
                }
                span.under {
                    (cause(incident.cause)) " " (amount(incident.occurrences, "report"))
                    @if incident.failed_attempts > 0 { " · " (amount(incident.failed_attempts, "failed attempt")) }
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
    let position = |moment: Option<&TimelineEntry>| moment.map_or(0, |moment| moment.position);
    let (newest, oldest) = (position(timeline.first()), position(timeline.last()));
    let through = |last: Position| {
        let last = (last < chain.length).then_some(last);
        site.link("/agent", (("id", id), ("through", last))) + "#timeline"
    };
    let incident = |moment: &TimelineEntry| {
        Some(site.link("/incident", (("agent", id), ("id", moment.incident?))))
    };
    let list = html! {
        (tables::timeline(site, timeline, incident))
        @if oldest > 1 || newest < chain.length {
            nav.pager aria-label="Pages of the timeline" {
                span.quiet { "Events " (number(oldest)) "–" (number(newest)) " of " (number(chain.length)) }
                @if newest < chain.length { a.button href=(through(newest + AgentDetail::EVENTS_A_PAGE)) { "Newer" } }
                @if oldest > 1 { a.button href=(through(oldest - 1)) { "Older" } }
            }
        }
    };
    panel("timeline", "Timeline", html! { "Newest first" }, list)
}

fn capsule(site: &Site, file: &AgentDetail) -> Markup {
    let Some((capsule, at)) = &file.capsule else {
        return panel(
            "capsule",
            "Current capsule",
            html! {},
            empty("It has left nothing for its next run."),
        );
    };
    let fields = html! {
        dl.fields {
            @for (name, text) in capsule.prose() { dt { (label(name)) } dd.said { (said(text)) } }
            @for receipt in capsule.receipts.iter().flatten() { dt { "Receipt" } dd.said { (said(receipt)) } }
        }
    };
    panel("capsule", "Current capsule", when(site, *at), fields)
}

fn seals(site: &Site, AgentDetail { seals: (seals, count), .. }: &AgentDetail) -> Markup {
    let list = html! {
        @if seals.is_empty() { (empty(if *count == 0 { "It has none." } else { "Their words were erased." })) }
        @for (seal, at) in seals { figure.quoted {
            blockquote.said { (said(&seal.recognition_text)) }
            figcaption.under {
                "Said to be from " bdi { (said(&seal.recognized_by)) } " · " (when(site, *at))
                @if seal.declined { " · Declined" }
            }
        } }
    };
    let extent = html! { @if *count > seals.len() as u64 { (seals.len()) " of " (count) } };
    panel("seals", "Seals", extent, list)
}

fn chain(site: &Site, id: &AgentId, Chain { length, head, checked }: &Chain) -> Markup {
    let status = html! {
        div.chain {
            @match checked {
                Ok(sound) if sound == length => p.mark.good { "Intact. Every event matches its hash." },
                Ok(sound) => {
                    p.mark.good { "The newest " (number(*sound)) " events match their hashes." }
                    @let whole = site.link("/agent", [("id", id.as_str()), ("check", "all")]);
                    p { a.button href={ (whole) "#chain" } { "Check them all" } }
                }
                Err(fault) => p.mark.bad { strong { "Broken: " } (fault) "." },
            }
            p.under { "Head " code.hash { (head) } }
        }
    };
    panel("chain", "Hash chain", html! { (amount(*length, "event")) }, status)
}
