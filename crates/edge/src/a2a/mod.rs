//! A2A over JSON-RPC. One handler and one model of a task serve three dialects: A2A 1.0 and 0.3 in
//! [`standard`], and the original Delx server's in [`compat`].

mod card;
mod compat;
mod error;
mod methods;
mod rpc;
mod standard;
mod wire;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Json, Router};
pub(crate) use card::card;
use delx_tools::{RequestContext, Service};
use error::Error;
pub(crate) use methods::method_list;
use methods::{Dialect, METHODS, Method};
use rpc::Rpc;
use serde_json::Value;

use crate::problem::Problem;
use crate::{jsonrpc, query};

pub(crate) fn routes() -> Router<Service> {
    Router::new().route("/v1/a2a", post(handle_post)).route("/a2a", post(handle_post))
}

async fn handle_post(
    State(service): State<Service>,
    Extension(context): Extension<RequestContext>,
    request: Request,
) -> Response {
    let (parts, body) = request.into_parts();
    let header = parts
        .headers
        .get("a2a-version")
        .map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let version =
        header.or_else(|| query::parameters(&parts.uri).remove("A2A-Version")).unwrap_or_default();
    let dialect = if version.starts_with('1') { Dialect::V1 } else { Dialect::V03 };
    let mut rpc = Rpc { service, context, id: Value::Null, params: Value::Null, dialect };

    let method = match jsonrpc::read_message(&parts.headers, body).await {
        Ok(message) => read_envelope(&mut rpc, message.into(), version.trim()),
        Err((code, problem)) => Err(Error::Envelope(code, problem)),
    };
    let result = match method {
        Ok(method) => run(&rpc, method).await,
        // A malformed request never reaches dispatch, so count it against the rate limit here.
        Err(error) => {
            Err(rpc.service.access().admit(&rpc.context).await.err().map_or(error, Error::from))
        }
    };
    result
        .unwrap_or_else(|error| error.to_response(&rpc.service, &rpc.context, rpc.dialect, &rpc.id))
}

/// Checks the JSON-RPC envelope and the A2A version, fills in `rpc` from the message, and returns
/// the method to run.
fn read_envelope(rpc: &mut Rpc, mut message: Value, version: &str) -> Result<Method, Error> {
    (rpc.id, rpc.params) = (message["id"].take(), message["params"].take());
    let Some(name) = message["method"].as_str().filter(|_| message["jsonrpc"] == "2.0") else {
        let problem = Problem::new(
            StatusCode::OK,
            "This is not a JSON-RPC 2.0 request.",
            "Send jsonrpc, id and method.",
        );
        return Err(Error::Envelope(jsonrpc::INVALID_REQUEST, problem));
    };
    let release: Vec<_> = version.split('.').take(2).collect();
    if !matches!(release[..], [""] | ["1", "0"] | ["0", "3"]) {
        return Err(Error::VersionNotSupported);
    }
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
        Method::Register => compat::register(rpc).await?,
        Method::Heartbeat => compat::heartbeat(rpc).await?,
        Method::ListMethods => {
            rpc.service.access().admit(&rpc.context).await.map(|()| method_list())?
        }
    };
    Ok(Json(jsonrpc::result(&rpc.id, result)).into_response())
}
