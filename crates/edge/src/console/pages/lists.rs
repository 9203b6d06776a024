//! The pages that list agents, failures and lessons, and the search of agents and failures.

use axum::response::Response;
use delx_domain::Cause;
use delx_domain::health::Health;
use delx_domain::text::label;
use delx_tools::fleet::{AgentRow, FailurePattern, Filter, Page};
use maud::{Markup, html};
use strum::VariantArray;

use crate::console::components::{
    counted, empty_state, menu, number, pager, panel, period_picker, printable, segmented_control,
};
use crate::console::layout::PageContent;
use crate::console::page_request::PageRequest;
use crate::console::tables;

const MATCHES_SHOWN: u8 = 8;
const LESSONS_SHOWN: u8 = 100;

/// A page's title and its controls, with a removable chip for each filter that no control shows.
fn heading(request: &PageRequest, page: &str, title: &str, controls: &Markup) -> Markup {
    let chip = |name: &str, value: &Option<String>, without: Filter| {
        html! {
            @if let Some(value) = value {
                a.button.chip href=(request.site.url(page, without)) title="Remove this filter" {
                    span.quiet { (name) } bdi { (printable(value)) }
                }
            }
        }
    };
    html! {
        div.heading {
            h1 { (title) }
            div.controls {
                (chip("Controller", &request.filter.controller, Filter { controller: None, ..request.first_page() }))
                @if page != "/search" {
                    (chip("Matching", &request.filter.query, Filter { query: None, ..request.first_page() }))
                }
                (controls)
            }
        }
    }
}

/// The choices of a filter: `None` for "All", and then each variant of `T`.
fn filter_choices<T: VariantArray + Copy>() -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(T::VARIANTS.iter().copied().map(Some))
}

fn agent_table(request: &PageRequest, page: &Page<AgentRow>) -> Markup {
    match page.count {
        0 => empty_state("No agent matches."),
        _ => tables::agents(&request.site, &page.items),
    }
}

fn failure_table(request: &PageRequest, page: &Page<FailurePattern>) -> Markup {
    html! {
        @if page.count > 0 { (tables::patterns(request, &page.items)) } @else {
            p.empty {
                "No failure of this period matches."
                @if request.filter.query.is_some() { " A search reads the commonest " (number(FailurePattern::MAX_SEARCHED)) "." }
            }
        }
    }
}

pub(in crate::console) async fn agents(request: PageRequest) -> Response {
    let (filter, link) = (&request.filter, |filter: &Filter| request.site.url("/agents", filter));
    request.render(request.fleet.agents(filter).await, |page| {
        let choice = |health: Option<Health>| {
            let name = health.map_or("All".to_owned(), label);
            (name, link(&Filter { health, ..request.first_page() }), filter.health == health)
        };
        let healths = segmented_control("Health", &filter_choices().map(choice).collect::<Vec<_>>());
        let list = html! { (agent_table(&request, &page)) (pager(&page, filter, link)) };
        let body = html! {
            (heading(&request, "/agents", "Agents", &healths))
            (panel("agents", &counted(page.total, "agent"), html! { "The worst health first" }, list))
        };
        PageContent::in_section("/agents", "Agents", body)
    })
}

pub(in crate::console) async fn failures(request: PageRequest) -> Response {
    let (filter, link) = (&request.filter, |filter: &Filter| request.site.url("/failures", filter));
    request.render(request.fleet.patterns(filter).await, |page| {
        let name = |cause: Option<Cause>| cause.map_or("All causes".to_owned(), label);
        let choice =
            |cause| (name(cause), link(&Filter { cause, ..request.first_page() }), filter.cause == cause);
        let mut causes: Vec<_> = filter_choices().map(choice).collect();
        causes[1..].sort();
        let controls = html! { (menu("Cause", &name(filter.cause), &causes)) (period_picker(filter, link)) };
        let list = html! { (failure_table(&request, &page)) (pager(&page, filter, link)) };
        let body = html! {
            (heading(&request, "/failures", "Failures", &controls))
            (panel("failures", &counted(page.total, "failure"), html! { "The commonest first" }, list))
        };
        PageContent::in_section("/failures", "Failures", body)
    })
}

pub(in crate::console) async fn lessons(request: PageRequest) -> Response {
    request.render(request.fleet.lessons(LESSONS_SHOWN).await, |(lessons, has_more)| {
        let count = counted(lessons.len() as u32, "lesson");
        let title = if has_more { format!("The newest {count}") } else { count };
        let list = html! {
            @if lessons.is_empty() { (empty_state("An agent writes a lesson down for its fleet with distill_shared_scar.")) }
            @for stored in &lessons { (tables::lesson(&request.site, stored)) }
        };
        let body = html! {
            div.heading { h1 { "Lessons" } }
            (panel("lessons", &title, html! { "Agents' own words, which no one has checked" }, list))
        };
        PageContent::in_section("/lessons", "Lessons", body)
    })
}

pub(in crate::console) async fn search(request: PageRequest) -> Response {
    let (fleet, site) = (&request.fleet, &request.site);
    // A search covers the longest period that the fleet's views allow.
    let all =
        Filter { query: request.filter.query.clone(), days: Some(30), ..request.shared_filter() };
    let first = Filter { limit: Some(MATCHES_SHOWN), ..all.clone() };
    let found = tokio::try_join!(fleet.agents(&first), fleet.patterns(&first));
    request.render(found, |(agents, failures)| {
        let more = |page: &str, total: i64| html! {
            @if total > MATCHES_SHOWN.into() { a href=(site.url(page, &all)) { "All " (number(total)) } }
        };
        let title = all.query.as_ref().map_or("Search".to_owned(), |query| format!("Results for “{}”", printable(query)));
        let (more_agents, more_failures) = (more("/agents", agents.total), more("/failures", failures.total));
        let body = html! {
            (heading(&request, "/search", &title, &html! {}))
            div.stack {
                (panel("agents", "Agents", more_agents, agent_table(&request, &agents)))
                (panel("failures", "Failures of the last 30 days", more_failures, failure_table(&request, &failures)))
            }
        };
        PageContent { title, section: None, is_live: false, body }
    })
}
