//! The REST routes. One table gives both the router and the OpenAPI document.

mod compat;
mod discovery;
mod extract;
mod fleet;
mod monitoring;
mod openapi;
mod operator;
mod records;
mod route;
mod steps;
mod tools;
mod utilities;
mod webhooks;
mod well_known;

use axum::Router;
use delx_tools::Service;
use route::Route;

pub(crate) fn routes() -> Router<Service> {
    table().fold(Router::new(), |router, route| router.route(route.path, route.handler))
}

/// Every REST route, in the order in which the OpenAPI document lists them.
fn table() -> impl Iterator<Item = Route> {
    [
        discovery::routes(),
        openapi_routes(),
        well_known::routes(),
        monitoring::routes(),
        tools::routes(),
        steps::routes(),
        compat::routes(),
        records::routes(),
        fleet::routes(),
        operator::routes(),
        utilities::routes(),
        webhooks::routes(),
    ]
    .into_iter()
    .flatten()
}

/// The routes that serve the OpenAPI document, which describes the whole table.
fn openapi_routes() -> Vec<Route> {
    let route = |path| {
        Route::document(path, "This document.", |service| openapi::document(service, table()))
    };
    vec![route("/openapi.json"), route("/spec/openapi.json")]
}
