//! One handler for each page. A handler reads a view of the fleet, and renders it.

mod agent;
mod failure;
mod incident;
mod lists;
mod overview;
mod welcome;

pub(super) use agent::{agent, export};
use axum::response::Response;
pub(super) use failure::failure;
pub(super) use incident::incident;
pub(super) use lists::{agents, failures, lessons, search};
pub(super) use overview::overview;

use super::page_request::PageRequest;

pub(super) async fn unknown(request: PageRequest) -> Response {
    request.not_found()
}
