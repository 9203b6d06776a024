//! The HTTP+JSON binding of A2A 1.0: turns a method, a path, a query and a body into a request's params.

use axum::body::Body;
use axum::http::request::Parts;
use delx_tools::object;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::error::Error;
use super::methods::Method;
use crate::body::read_json;
use crate::{jsonrpc, query};

/// The path under which the binding's own paths stand.
pub(super) const BASE_PATH: &str = "/v1/a2a";
/// The parameters of a query that are no text.
const TYPED: [&str; 3] = ["historyLength", "pageSize", "includeArtifacts"];

pub(super) async fn read_request(parts: &Parts, body: Body) -> Result<(Method, Value), Error> {
    let path = parts.uri.path().trim_start_matches(BASE_PATH).replace("%3A", ":");
    let (path, verb) =
        path.rsplit_once(':').filter(|_| !path.contains("Configs/")).unwrap_or((&path, ""));
    let segments = Vec::from_iter(path.split('/').skip(1));
    let (method, ids) = match (parts.method.as_str(), &segments[..], verb) {
        ("POST", ["message"], "send") => (Method::Send, vec![]),
        ("POST", ["message"], "stream") => (Method::Stream, vec![]),
        ("GET", ["tasks"], "") => (Method::ListTasks, vec![]),
        ("GET", ["tasks", id], "") => (Method::Get, vec![("id", id)]),
        ("POST", ["tasks", id], "cancel") => (Method::Cancel, vec![("id", id)]),
        // The specification's text says POST, and its proto GET.
        ("GET" | "POST", ["tasks", id], "subscribe") => (Method::Subscribe, vec![("id", id)]),
        (http, ["tasks", task, "pushNotificationConfigs", config @ ..], "") => {
            let method = match (http, config) {
                ("POST", []) => Method::SetPush,
                ("GET", []) => Method::ListPushes,
                ("GET", [_]) => Method::GetPush,
                ("DELETE", [_]) => Method::DeletePush,
                _ => return Err(Error::MethodNotFound),
            };
            (
                method,
                [("taskId", task)].into_iter().chain(config.iter().map(|id| ("id", id))).collect(),
            )
        }
        ("GET", ["extendedAgentCard"], "") => return Err(Error::NoExtendedCard),
        _ => return Err(Error::MethodNotFound),
    };

    let body = read_json(&parts.headers, body).await;
    let mut params = match body.map_err(|problem| Error::Envelope(jsonrpc::PARSE_ERROR, problem))? {
        Some(body) if !body.is_object() => {
            return Err(Error::InvalidParams("The body must be an object.".into()));
        }
        body => body.map(object).unwrap_or_default(),
    };
    for (name, text) in query::parameters(&parts.uri) {
        let typed =
            TYPED.contains(&name.as_str()).then(|| text.to_lowercase().parse::<Value>().ok());
        params.insert(name, typed.flatten().unwrap_or(text.into()));
    }
    params.extend(
        ids.into_iter()
            .map(|(name, id)| (name.into(), percent_decode_str(id).decode_utf8_lossy().into())),
    );
    Ok((method, params.into()))
}
