//! The extractors that REST handlers take as arguments.

use std::collections::HashMap;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use delx_tools::{Arguments, Output, RequestContext, Service};
use serde_json::Value;

use crate::body::read_json;
use crate::problem::Problem;
use crate::{query, request_context};

/// A request as the input of a tool call. Its query, body and path are merged into the arguments,
/// and a later one of these overrides an earlier one.
pub(super) struct CallInput {
    pub service: Service,
    pub context: RequestContext,
    pub arguments: Arguments,
}

impl CallInput {
    /// Calls `tool` with the request's arguments.
    pub async fn call(&self, tool: &str) -> Result<Output, Problem> {
        Problem::check(self.service.call(&self.context, tool, self.arguments.clone()).await)
    }

    /// Removes and returns a parameter that is meant for the route, and not for the tool. It is
    /// empty if the request has none.
    pub fn take(&mut self, name: &str) -> String {
        self.arguments.remove(name).as_ref().and_then(Value::as_str).unwrap_or_default().to_owned()
    }
}

impl FromRequest<Service> for CallInput {
    type Rejection = Problem;

    async fn from_request(request: Request, service: &Service) -> Result<Self, Problem> {
        let (mut parts, body) = request.into_parts();
        let context = request_context::from_extensions(&parts.extensions);
        let bad_request = |message, hint| Problem::new(StatusCode::BAD_REQUEST, message, hint);
        let read = async {
            let path =
                Path::<HashMap<String, String>>::from_request_parts(&mut parts, service).await;
            let Path(path) =
                path.map_err(|_| bad_request("The path is not UTF-8.", "Percent-encode it."))?;
            let mut query = query::parameters(&parts.uri);
            // `src` is part of the request's context, and not an argument.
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
            Ok(arguments) => Ok(Self { service: service.clone(), context, arguments }),
            // A malformed request never reaches dispatch, so count it against the rate limit here.
            Err(problem) => {
                Err(service.access().admit(&context).await.err().map_or(problem, Problem::from))
            }
        }
    }
}

/// The service, for a request that has been counted against its caller's rate limit.
///
/// Dispatch counts tool calls itself, so only a handler that calls no tool takes this.
pub(super) struct RateLimited(pub Service);

impl FromRequestParts<Service> for RateLimited {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, service: &Service) -> Result<Self, Problem> {
        service.access().admit(&request_context::from_extensions(&parts.extensions)).await?;
        Ok(Self(service.clone()))
    }
}
