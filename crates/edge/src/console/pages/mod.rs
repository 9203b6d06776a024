//! One handler for each page: it reads a view, and draws it.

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

use super::frame;
use super::visit::Visit;

pub(super) async fn unknown(visit: Visit) -> Response {
    frame::not_found(&visit)
}
