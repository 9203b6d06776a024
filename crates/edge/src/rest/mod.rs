//! The REST routes. One table gives both the router and the OpenAPI document.

mod alerts;
mod discovery;
mod fleet;
mod monitoring;
mod openapi;
mod records;
mod sessions;
mod tools;
mod utilities;

use std::collections::HashMap;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::handler::Handler;
use axum::http::StatusCode;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use delx_tools::{Arguments, Output, RequestContext, Service};
pub(crate) use discovery::{GUIDE, capsule_schema, first_call_guide};
pub(crate) use records::export_lines;
use serde_json::Value;
pub(crate) use tools::registration;

use crate::body::read_json;
use crate::problem::Problem;
use crate::visitor;

type Outcome = Result<Json<Value>, Problem>;

struct Route {
    method: &'static str,
    path: &'static str,
    summary: &'static str,
    /// Query parameters for a GET, and members of the body for a POST.
    inputs: &'static [&'static str],
    handler: MethodRouter<Service>,
}

impl Route {
    fn get<T: 'static>(
        path: &'static str,
        summary: &'static str,
        handler: impl Handler<T, Service>,
    ) -> Self {
        Self { method: "get", path, summary, inputs: &[], handler: get(handler) }
    }

    fn post<T: 'static>(
        path: &'static str,
        summary: &'static str,
        handler: impl Handler<T, Service>,
    ) -> Self {
        Self { method: "post", path, summary, inputs: &[], handler: post(handler) }
    }

    /// A GET that gives a tool's output.
    fn view(path: &'static str, summary: &'static str, tool: &'static str) -> Self {
        Self::get(path, summary, async move |input: Input| input.call(tool).await.map(Json))
    }

    fn taking(self, inputs: &'static [&'static str]) -> Self {
        Self { inputs, ..self }
    }
}

fn table() -> impl Iterator<Item = Route> {
    [
        discovery::routes(),
        monitoring::routes(),
        tools::routes(),
        sessions::routes(),
        records::routes(),
        fleet::routes(),
        utilities::routes(),
        alerts::routes(),
    ]
    .into_iter()
    .flatten()
}

pub(crate) fn routes() -> Router<Service> {
    table().fold(Router::new(), |router, route| router.route(route.path, route.handler))
}

/// A request as a tool call sees it: its query, path and body, merged into arguments.
struct Input {
    service: Service,
    visitor: RequestContext,
    arguments: Arguments,
}

impl Input {
    async fn call(&self, tool: &str) -> Result<Output, Problem> {
        Problem::check(self.service.call(&self.visitor, tool, self.arguments.clone()).await)
    }

    /// Takes out a parameter that is the route's own, and no argument of the tool.
    fn take(&mut self, name: &str) -> String {
        self.arguments.remove(name).as_ref().and_then(Value::as_str).unwrap_or_default().to_owned()
    }
}

pub(crate) fn visitor_of(extensions: &axum::http::Extensions) -> RequestContext {
    extensions.get::<RequestContext>().cloned().unwrap_or_default()
}

impl FromRequest<Service> for Input {
    type Rejection = Problem;

    async fn from_request(request: Request, service: &Service) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let visitor = visitor_of(&parts.extensions);
        let bad_request = |message, hint| Problem::new(StatusCode::BAD_REQUEST, message, hint);
        let read = async {
            let path =
                Path::<HashMap<String, String>>::from_request_parts(&mut parts, service).await;
            let Path(path) =
                path.map_err(|_| bad_request("The path is not UTF-8.", "Percent-encode it."))?;
            let mut query = visitor::query(&parts.uri);
            query.remove("src");
            let mut arguments: Arguments =
                query.into_iter().map(|(name, value)| (name, value.into())).collect();
            match read_json(&parts.headers, body).await? {
                Some(Value::Object(members)) => arguments.extend(members),
                Some(_) => {
                    return Err(bad_request(
                        "The body is not a JSON object.",
                        "Send the arguments as one.",
                    ));
                }
                None => {}
            }
            arguments.extend(path.into_iter().map(|(name, value)| (name, value.into())));
            Ok(arguments)
        };
        match read.await {
            Ok(arguments) => Ok(Self { service: service.clone(), visitor, arguments }),
            Err(problem) => {
                Err(service.access().admit(&visitor).await.err().map_or(problem, Problem::from))
            }
        }
    }
}

/// Counts a request that calls no tool against its caller's allowance.
struct Admitted(Service);

impl FromRequestParts<Service> for Admitted {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut axum::http::request::Parts,
        service: &Service,
    ) -> Result<Self, Problem> {
        service.access().admit(&visitor_of(&parts.extensions)).await?;
        Ok(Self(service.clone()))
    }
}
