//! Every agent, every failure, and a search of both.

use axum::response::Response;
use delx_domain::Cause;
use delx_domain::health::Health;
use delx_domain::text::label;
use delx_tools::fleet::{AgentRow, Filter, Page, Pattern};
use maud::{Markup, html};
use strum::VariantArray;

use crate::console::frame::Screen;
use crate::console::parts::{amount, empty, menu, number, pager, panel, said, segments, window};
use crate::console::tables;
use crate::console::visit::Visit;

const MATCHES_SHOWN: u8 = 8;
const LESSONS_SHOWN: u8 = 100;

/// A page's title, what narrows it that no control shows, and its controls.
fn heading(visit: &Visit, page: &str, title: &str, controls: &Markup) -> Markup {
    let chip = |name: &str, value: &Option<String>, without: Filter| {
        html! {
            @if let Some(value) = value {
                a.button.chip href=(visit.site.link(page, without)) title="Remove this filter" {
                    span.quiet { (name) } bdi { (said(value)) }
                }
            }
        }
    };
    html! {
        div.heading {
            h1 { (title) }
            div.controls {
                (chip("Controller", &visit.filter.controller, Filter { controller: None, ..visit.afresh() }))
                @if page != "/search" {
                    (chip("Matching", &visit.filter.query, Filter { query: None, ..visit.afresh() }))
                }
                (controls)
            }
        }
    }
}

/// "All", and then each word of a vocabulary.
fn any_or_one<T: VariantArray + Copy>() -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(T::VARIANTS.iter().copied().map(Some))
}

fn agent_table(visit: &Visit, page: &Page<AgentRow>) -> Markup {
    match page.count {
        0 => empty("No agent matches."),
        _ => tables::agents(&visit.site, &page.items),
    }
}

fn failure_table(visit: &Visit, page: &Page<Pattern>) -> Markup {
    html! {
        @if page.count > 0 { (tables::patterns(visit, &page.items)) } @else {
            p.empty {
                "No failure of this period matches."
                @if visit.filter.query.is_some() { " A search reads the commonest " (number(Pattern::SEARCHED)) "." }
            }
        }
    }
}

pub(in crate::console) async fn agents(visit: Visit) -> Response {
    let (filter, link) = (&visit.filter, |filter: &Filter| visit.site.link("/agents", filter));
    visit.show(visit.fleet.agents(filter).await, |page| {
        let choice = |health: Option<Health>| {
            let name = health.map_or("All".to_owned(), label);
            (name, link(&Filter { health, ..visit.afresh() }), filter.health == health)
        };
        let healths = segments("Health", &any_or_one().map(choice).collect::<Vec<_>>());
        let list = html! { (agent_table(&visit, &page)) (pager(&page, filter, link)) };
        let body = html! {
            (heading(&visit, "/agents", "Agents", &healths))
            (panel("agents", &amount(page.total, "agent"), html! { "The worst health first" }, list))
        };
        Screen::under("/agents", "Agents", body)
    })
}

pub(in crate::console) async fn failures(visit: Visit) -> Response {
    let (filter, link) = (&visit.filter, |filter: &Filter| visit.site.link("/failures", filter));
    visit.show(visit.fleet.patterns(filter).await, |page| {
        let name = |cause: Option<Cause>| cause.map_or("All causes".to_owned(), label);
        let choice =
            |cause| (name(cause), link(&Filter { cause, ..visit.afresh() }), filter.cause == cause);
        let mut causes: Vec<_> = any_or_one().map(choice).collect();
        causes[1..].sort();
        let controls = html! { (menu("Cause", &name(filter.cause), &causes)) (window(filter, link)) };
        let list = html! { (failure_table(&visit, &page)) (pager(&page, filter, link)) };
        let body = html! {
            (heading(&visit, "/failures", "Failures", &controls))
            (panel("failures", &amount(page.total, "failure"), html! { "The commonest first" }, list))
        };
        Screen::under("/failures", "Failures", body)
    })
}

pub(in crate::console) async fn lessons(visit: Visit) -> Response {
    visit.show(visit.fleet.lessons(LESSONS_SHOWN).await, |lessons| {
        let title = match lessons.len() as u32 {
            count if count == u32::from(LESSONS_SHOWN) => format!("The newest {count} lessons"),
            count => amount(count, "lesson"),
        };
        let list = html! {
            @if lessons.is_empty() { (empty("An agent writes a lesson down for its fleet with distill_shared_scar.")) }
            @for taught in &lessons { (tables::lesson(&visit.site, taught)) }
        };
        let body = html! {
            div.heading { h1 { "Lessons" } }
            (panel("lessons", &title, html! { "Agents' own words, which no one has checked" }, list))
        };
        Screen::under("/lessons", "Lessons", body)
    })
}

pub(in crate::console) async fn search(visit: Visit) -> Response {
    let (fleet, site) = (&visit.fleet, &visit.site);
    // Whoever searches wants the longest period that the fleet's views cover.
    let all = Filter { query: visit.filter.query.clone(), days: Some(30), ..visit.scope() };
    let first = Filter { limit: Some(MATCHES_SHOWN), ..all.clone() };
    let found = tokio::try_join!(fleet.agents(&first), fleet.patterns(&first));
    visit.show(found, |(agents, failures)| {
        let more = |page: &str, total: i64| html! {
            @if total > MATCHES_SHOWN.into() { a href=(site.link(page, &all)) { "All " (number(total)) } }
        };
        let title = all.query.as_ref().map_or("Search".to_owned(), |query| format!("Results for “{}”", said(query)));
        let (more_agents, more_failures) = (more("/agents", agents.total), more("/failures", failures.total));
        let body = html! {
            (heading(&visit, "/search", &title, &html! {}))
            div.stack {
                (panel("agents", "Agents", more_agents, agent_table(&visit, &agents)))
                (panel("failures", "Failures of the last 30 days", more_failures, failure_table(&visit, &failures)))
            }
        };
        Screen { title, section: None, is_live: false, body }
    })
}
