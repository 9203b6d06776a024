//! What surrounds every page, and the headers that it is sent with.

use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use delx_tools::fleet::Filter;
use maud::{DOCTYPE, Markup, html};

use super::parts::kept;
use super::site::Site;
use super::visit::Visit;
use crate::VERSION;
use crate::problem::Problem;

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const SECTIONS: [(&str, &str); 4] =
    [("", "Overview"), ("/agents", "Agents"), ("/failures", "Failures"), ("/lessons", "Lessons")];

pub(super) struct Screen {
    pub title: String,
    /// The page of [`SECTIONS`] that it belongs under.
    pub section: Option<&'static str>,
    /// Whether the script refreshes its `data-live` regions.
    pub is_live: bool,
    pub body: Markup,
}

impl Screen {
    pub fn under(section: &'static str, title: impl Into<String>, body: Markup) -> Self {
        Self { title: title.into(), section: Some(section), is_live: true, body }
    }
}

fn document(site: &Site, status: StatusCode, title: &str, body: &Markup) -> Response {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (title) " · delx" @if site.is_simulated { " (simulated)" } }
                link rel="icon" href=(site.asset("icon.svg"));
                link rel="stylesheet" href=(site.asset("console.css"));
                script type="module" src=(site.asset("live.js")) {}
            }
            body {
                a.skip href="#content" { "Skip to content" }
                @if site.is_simulated {
                    p.simulated role="note" {
                        strong { "Simulated fleet." }
                        " These agents are made up, and their store is removed when the demo ends."
                    }
                }
                (body)
            }
        }
    };
    // With no referrer at all, a browser sends `Origin: null` on a form, which proves nothing.
    let headers =
        [(header::CONTENT_SECURITY_POLICY, POLICY), (header::REFERRER_POLICY, "same-origin")];
    (status, headers, Html(page.into_string())).into_response()
}

fn brand(site: &Site) -> Markup {
    html! {
        a.brand href=(site.root) { img src=(site.asset("icon.svg")) alt="" width="20" height="20"; "delx" }
    }
}

pub(super) fn page(visit: &Visit, status: StatusCode, screen: Screen) -> Response {
    let (site, scope) = (&visit.site, visit.scope());
    let body = html! {
        header.bar {
            (brand(site))
            nav aria-label="Console" {
                @for (page, name) in SECTIONS {
                    a href=(site.link(page, &scope))
                        aria-current=[(screen.section == Some(page)).then_some("page")] { (name) }
                }
            }
            form role="search" action={ (site.root) "/search" } {
                input type="search" name="query" value=[&visit.filter.query] maxlength="200" required
                    placeholder="Search" aria-label="Search agents and failures";
                (kept(&Filter { query: None, ..scope }))
            }
            div.session {
                @if screen.is_live {
                    button #live hidden type="button" title="Pause or resume refreshing" { "Live" }
                }
                @if site.needs_key {
                    form method="post" action={ (site.root) "/sign-out" } { button { "Sign out" } }
                }
            }
        }
        main #content { (screen.body) }
        footer { "Fleet " bdi { (visit.fleet_name) } " · delx " (VERSION) " · Times are in UTC" }
    };
    document(site, status, &screen.title, &body)
}

/// A page for someone who may not have been let in.
pub(super) fn card(site: &Site, status: StatusCode, title: &str, body: &Markup) -> Response {
    document(site, status, title, &html! { main #content .card { (brand(site)) (body) } })
}

pub(super) fn refusal(site: &Site, problem: &Problem) -> Response {
    let title = problem.status.canonical_reason().unwrap_or("Error");
    let body = html! {
        h1 { (title) }
        p { (problem.detail("message")) " " (problem.detail("hint")) }
        p { a.button href=(site.root) { "Go to the overview" } }
    };
    card(site, problem.status, title, &body)
}

/// The same for what does not exist and for what is another fleet's.
pub(super) fn not_found(visit: &Visit) -> Response {
    let body = html! {
        div.nothing {
            h1 { "Not found" }
            p.quiet {
                "The fleet “" bdi { (visit.fleet_name) } "” has no such page. The link may be for "
                "another fleet, or what it showed may have been erased."
            }
            p { a.button href=(visit.site.root) { "Go to the overview" } }
        }
    };
    let screen = Screen { title: "Not found".to_owned(), section: None, is_live: false, body };
    page(visit, StatusCode::NOT_FOUND, screen)
}
