//! One entry of the route table.

use axum::Json;
use axum::handler::Handler;
use axum::routing::{MethodRouter, delete, get, post};
use delx_tools::Service;
use serde_json::Value;

use super::extract::{CallInput, RateLimited};
use crate::problem::Problem;

/// What most REST handlers return.
pub(super) type JsonResult = Result<Json<Value>, Problem>;

/// A REST route: its handler, and what the OpenAPI document says about it.
pub(super) struct Route {
    pub method: &'static str,
    pub path: &'static str,
    pub summary: &'static str,
    /// The names of the query parameters of a GET, or of the members of the body of a POST.
    pub inputs: &'static [&'static str],
    pub handler: MethodRouter<Service>,
}

impl Route {
    pub fn get<T: 'static>(
        path: &'static str,
        summary: &'static str,
        handler: impl Handler<T, Service>,
    ) -> Self {
        Self { method: "get", path, summary, inputs: &[], handler: get(handler) }
    }

    pub fn post<T: 'static>(
        path: &'static str,
        summary: &'static str,
        handler: impl Handler<T, Service>,
    ) -> Self {
        Self { method: "post", path, summary, inputs: &[], handler: post(handler) }
    }

    pub fn delete<T: 'static>(
        path: &'static str,
        summary: &'static str,
        handler: impl Handler<T, Service>,
    ) -> Self {
        Self { method: "delete", path, summary, inputs: &[], handler: delete(handler) }
    }

    /// A GET that returns the JSON document that `build` makes. It needs no credential.
    pub fn document(
        path: &'static str,
        summary: &'static str,
        build: fn(&Service) -> Value,
    ) -> Self {
        Self::get(path, summary, async move |RateLimited(service)| Json(build(&service)))
    }

    /// A GET that calls `tool` and returns its output.
    pub fn tool(path: &'static str, summary: &'static str, tool: &'static str) -> Self {
        Self::get(path, summary, async move |input: CallInput| input.call(tool).await.map(Json))
    }

    /// Names the inputs for the OpenAPI document. The handler is not limited to them.
    pub fn with_inputs(self, inputs: &'static [&'static str]) -> Self {
        Self { inputs, ..self }
    }
}
