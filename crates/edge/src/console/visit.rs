//! A request for a page, from someone who may see it.

use std::collections::HashMap;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use delx_tools::fleet::{Filter, FleetAccess};
use delx_tools::{Service, ToolError};

use super::frame::{self, Screen};
use super::gate;
use super::site::Site;
use crate::problem::{Problem, status_of};
use crate::rest::visitor_of;
use crate::visitor;

pub(super) struct Visit {
    pub site: Site,
    pub fleet: FleetAccess,
    pub fleet_name: String,
    pub filter: Filter,
    query: HashMap<String, String>,
}

impl FromRequestParts<Service> for Visit {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, service: &Service) -> Result<Self, Response> {
        let (site, mut visitor) = (Site::of(service), visitor_of(&parts.extensions));
        let held_key = gate::held_key(&parts.headers).filter(|_| site.needs_key);
        let had_key = held_key.is_some();
        visitor.token = held_key.or(visitor.token);
        let query = visitor::query(&parts.uri);
        let admit = async {
            let fleet = FleetAccess::open(&service, &visitor).await?;
            let arguments = query.iter().map(|(name, value)| (name.clone(), value.as_str().into()));
            Ok((Filter::read(arguments.collect())?, fleet.fleet_name().await?, fleet))
        };
        match admit.await.map_err(|error: ToolError| Problem::from(error)) {
            Ok((filter, fleet_name, fleet)) => Ok(Self { site, fleet, fleet_name, filter, query }),
            Err(Problem { status: StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN, .. }) => {
                Err(gate::ask_for_key(&site, &parts.uri, had_key))
            }
            Err(problem) => Err(frame::refusal(&site, &problem)),
        }
    }
}

impl Visit {
    /// A parameter that is the page's own. Empty when it is missing.
    pub fn parameter(&self, name: &str) -> &str {
        self.query.get(name).map_or("", String::as_str)
    }

    /// The part of the filter that holds from page to page.
    pub fn scope(&self) -> Filter {
        let Filter { controller, days, .. } = self.filter.clone();
        Filter { controller, days, ..Filter::default() }
    }

    /// The filter at its first page, to be changed in one more way.
    pub fn afresh(&self) -> Filter {
        Filter { cursor: None, ..self.filter.clone() }
    }

    pub fn show<T>(&self, view: Result<T, ToolError>, draw: impl FnOnce(T) -> Screen) -> Response {
        match view {
            Ok(view) => frame::page(self, StatusCode::OK, draw(view)),
            Err(error) => self.failed(error),
        }
    }

    pub fn failed(&self, error: ToolError) -> Response {
        match status_of(error.kind) {
            StatusCode::NOT_FOUND => frame::not_found(self),
            _ => frame::refusal(&self.site, &error.into()),
        }
    }
}
