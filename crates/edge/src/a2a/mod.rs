//! A2A over JSON-RPC and HTTP+JSON. One set of methods and one model of a task serve three dialects:
//! A2A 1.0 and 0.3 in [`standard`] and [`push`], and the original Delx server's in [`compat`].

mod binding;
mod card;
mod compat;
mod error;
mod http_json;
mod methods;
mod push;
mod rpc;
mod standard;
mod wire;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, post};
use axum::{Extension, Json, Router};
use binding::Binding;
pub(crate) use card::card;
use delx_tools::peer::Dialect;
use delx_tools::{RequestContext, Service};
use error::Error;
pub(crate) use methods::method_list;
use methods::{METHODS, Method};
use rpc::Rpc;
use serde_json::Value;

use crate::problem::Problem;
use crate::{jsonrpc, query};

pub(crate) fn routes() -> Router<Service> {
    Router::new()
        .route("/v1/a2a", post(handle_json_rpc))
        .route("/a2a", post(handle_json_rpc))
        .route(&format!("{}/{{*path}}", http_json::BASE_PATH), any(handle_http_json))
}

/// The dialect that the request's `A2A-Version` names, if it has one.
fn named_version(parts: &Parts) -> Result<Option<Dialect>, Error> {
    let header = parts
        .headers
        .get("a2a-version")
        .map(|it| String::from_utf8_lossy(it.as_bytes()).into_owned());
    let version =
        header.or_else(|| query::parameters(&parts.uri).remove("A2A-Version")).unwrap_or_default();
    match Vec::from_iter(version.trim().split('.').take(2))[..] {
        [""] => Ok(None),
        ["1", "0"] => Ok(Some(Dialect::V1)),
        ["0", "3"] => Ok(Some(Dialect::V03)),
        _ => Err(Error::VersionNotSupported),
    }
}

async fn handle_json_rpc(
    State(service): State<Service>,
    Extension(context): Extension<RequestContext>,
    request: Request,
) -> Response {
    let (parts, body) = request.into_parts();
    let version = named_version(&parts);
    // Only 1.0 has an error for a version that is not known.
    let dialect = version.as_ref().map_or(Dialect::V1, |named| named.unwrap_or(Dialect::V03));
    let mut rpc = Rpc {
        service,
        context,
        binding: Binding::JsonRpc(Value::Null),
        params: Value::Null,
        dialect,
    };
    let method = match jsonrpc::read_message(&parts.headers, body).await {
        Ok(message) => read_envelope(&mut rpc, message.into()),
        Err((code, problem)) => Err(Error::Envelope(code, problem)),
    };
    respond(&rpc, version.and(method)).await
}

async fn handle_http_json(
    State(service): State<Service>,
    Extension(context): Extension<RequestContext>,
    request: Request,
) -> Response {
    let (parts, body) = request.into_parts();
    let mut rpc = Rpc {
        service,
        context,
        binding: Binding::HttpJson,
        params: Value::Null,
        dialect: Dialect::V1,
    };
    let read = named_version(&parts).and(http_json::read_request(&parts, body).await);
    let method = read.map(|(method, params)| {
        rpc.params = params;
        method
    });
    respond(&rpc, method).await
}

async fn respond(rpc: &Rpc, method: Result<Method, Error>) -> Response {
    let result = match method.and_then(|method| rpc.check_history_length().map(|()| method)) {
        Ok(method) => run(rpc, method).await,
        // A malformed request never reaches dispatch, so count it against the rate limit here.
        Err(error) => {
            Err(rpc.service.access().admit(&rpc.context).await.err().map_or(error, Error::from))
        }
    };
    result.unwrap_or_else(|error| {
        error.to_response(&rpc.service, &rpc.context, rpc.dialect, &rpc.binding)
    })
}

/// Checks the JSON-RPC envelope, fills in `rpc` from the message, and returns the method to run.
fn read_envelope(rpc: &mut Rpc, mut message: Value) -> Result<Method, Error> {
    let (id, name) = (message["id"].take(), message["method"].take());
    let is_id = id.is_null() || id.is_string() || id.is_number();
    rpc.binding = Binding::JsonRpc(if is_id { id } else { Value::Null });
    rpc.params = message["params"].take();
    // The names of 1.0 are those that start with a capital, known or not.
    if name.as_str().is_some_and(|name| name.starts_with(char::is_uppercase)) {
        rpc.dialect = Dialect::V1;
    }
    let Some(name) = name.as_str().filter(|_| is_id && message["jsonrpc"] == "2.0") else {
        let hint = "Send jsonrpc, method, and a string or a number as id.";
        let problem = Problem::new(StatusCode::OK, "This is not a JSON-RPC 2.0 request.", hint);
        return Err(Error::Envelope(jsonrpc::INVALID_REQUEST, problem));
    };
    let Some((_, dialect, method)) = METHODS.into_iter().find(|(known, ..)| *known == name) else {
        return Err(Error::for_unknown_method(name));
    };
    if !(rpc.params.is_object() || rpc.params.is_null()) {
        return Err(Error::InvalidParams("params must be an object.".into()));
    }
    rpc.dialect = if dialect == Dialect::V03 && compat::is_delx_dialect(method, &rpc.params) {
        Dialect::Delx
    } else {
        dialect
    };
    compat::read_identity(rpc);
    Ok(method)
}

async fn run(rpc: &Rpc, method: Method) -> Result<Response, Error> {
    let result = match method {
        Method::Stream => return standard::stream(rpc).await,
        Method::Subscribe => return standard::subscribe(rpc).await,
        Method::Send if rpc.dialect == Dialect::Delx => compat::send(rpc).await?,
        Method::Send => standard::send(rpc).await?,
        Method::Get => standard::get(rpc).await?,
        Method::Cancel => standard::cancel(rpc).await?,
        Method::ListTasks => standard::list(rpc).await?,
        Method::SetPush => push::set(rpc).await?,
        Method::GetPush => push::get(rpc).await?,
        Method::ListPushes => push::list(rpc).await?,
        Method::DeletePush => push::delete(rpc).await?,
        Method::Register => compat::register(rpc).await?,
        Method::Heartbeat => compat::heartbeat(rpc).await?,
        Method::ListMethods => {
            rpc.service.access().admit(&rpc.context).await.map(|()| method_list())?
        }
    };
    Ok(Json(rpc.binding.result(result)).into_response())
}
