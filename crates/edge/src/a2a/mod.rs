//! A2A over JSON-RPC: one handler and one task model, spoken in three dialects.

mod card;
mod error;
mod legacy;
mod standard;
mod wire;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Json, Router};
pub(crate) use card::card;
use delx_tools::peer::Peer;
use delx_tools::{RequestContext, Service};
use error::Error;
use serde_json::{Value, json};

use crate::problem::Problem;
use crate::{jsonrpc, visitor};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dialect {
    V1,
    V03,
    /// The shapes that Delx clients used before either standard.
    Delx,
}

#[derive(Clone, Copy)]
enum Method {
    Send,
    Stream,
    Get,
    Cancel,
    Subscribe,
    List,
    Register,
    Heartbeat,
    Describe,
}

const METHODS: [(&str, Dialect, Method); 14] = [
    ("SendMessage", Dialect::V1, Method::Send),
    ("SendStreamingMessage", Dialect::V1, Method::Stream),
    ("GetTask", Dialect::V1, Method::Get),
    ("CancelTask", Dialect::V1, Method::Cancel),
    ("SubscribeToTask", Dialect::V1, Method::Subscribe),
    ("ListTasks", Dialect::V1, Method::List),
    ("message/send", Dialect::V03, Method::Send),
    ("message/stream", Dialect::V03, Method::Stream),
    ("tasks/get", Dialect::V03, Method::Get),
    ("tasks/cancel", Dialect::V03, Method::Cancel),
    ("tasks/resubscribe", Dialect::V03, Method::Subscribe),
    ("agents/register", Dialect::Delx, Method::Register),
    ("heartbeat/bundle", Dialect::Delx, Method::Heartbeat),
    ("methods/list", Dialect::Delx, Method::Describe),
];

pub(crate) fn routes() -> Router<Service> {
    Router::new().route("/v1/a2a", post(receive)).route("/a2a", post(receive))
}

pub(crate) fn methods() -> Value {
    json!({"methods": METHODS.map(|(name, ..)| name)})
}

/// One request, with its envelope read.
struct Rpc {
    service: Service,
    visitor: RequestContext,
    id: Value,
    params: Value,
    dialect: Dialect,
}

async fn receive(
    State(service): State<Service>,
    Extension(visitor): Extension<RequestContext>,
    request: Request,
) -> Response {
    let (parts, body) = request.into_parts();
    let header = parts
        .headers
        .get("a2a-version")
        .map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let version =
        header.or_else(|| visitor::query(&parts.uri).remove("A2A-Version")).unwrap_or_default();
    let dialect = if version.starts_with('1') { Dialect::V1 } else { Dialect::V03 };
    let mut rpc = Rpc { service, visitor, id: Value::Null, params: Value::Null, dialect };

    let method = match jsonrpc::read(&parts.headers, body).await {
        Ok(message) => rpc.open(message.into(), version.trim()),
        Err((code, problem)) => Err(Error::Envelope(code, problem)),
    };
    let outcome = match method {
        Ok(method) => rpc.run(method).await,
        Err(error) => {
            Err(rpc.service.access().admit(&rpc.visitor).await.err().map_or(error, Error::from))
        }
    };
    outcome.unwrap_or_else(|error| error.respond(&rpc))
}

impl Rpc {
    fn open(&mut self, mut message: Value, version: &str) -> Result<Method, Error> {
        (self.id, self.params) = (message["id"].take(), message["params"].take());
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
        let Some((_, dialect, method)) = METHODS.into_iter().find(|(known, ..)| *known == name)
        else {
            return Err(Error::for_unknown_method(name));
        };
        if !(self.params.is_object() || self.params.is_null()) {
            return Err(Error::InvalidParams("params must be an object.".into()));
        }
        self.dialect = if dialect == Dialect::V03 && legacy::is_spoken(method, &self.params) {
            Dialect::Delx
        } else {
            dialect
        };
        self.read_identity();
        Ok(method)
    }

    /// Older clients put their identity in the request. Headers win.
    fn read_identity(&mut self) {
        let (agent_id, token, session) =
            (self.field("agent_id"), self.field("agent_token"), self.field("session_id"));
        let context = self.field("contextId").filter(|_| self.dialect == Dialect::Delx);
        let visitor = &mut self.visitor;
        visitor.agent_id = visitor.agent_id.take().or(agent_id);
        visitor.token = visitor.token.take().or(token);
        let is_session = |id: &String| id.parse::<delx_domain::SessionId>().is_ok();
        visitor.session_id = visitor.session_id.take().or(session).or(context.filter(is_session));
    }

    /// A text field, from any of the places where clients put one.
    fn field(&self, name: &str) -> Option<String> {
        let (params, message) = (&self.params, &self.params["message"]);
        let places =
            [message, params, &params["metadata"], &message["metadata"], &params["configuration"]];
        places
            .into_iter()
            .filter_map(|place| place[name].as_str())
            .map(str::trim)
            .find(|text| !text.is_empty())
            .map(str::to_owned)
    }

    async fn peer(&self) -> Result<Peer, Error> {
        Ok(Peer::identify(&self.service, &self.visitor, self.dialect == Dialect::Delx).await?)
    }

    async fn run(&self, method: Method) -> Result<Response, Error> {
        let result = match method {
            Method::Stream => return standard::stream(self).await,
            Method::Subscribe => return standard::subscribe(self).await,
            Method::Send if self.dialect == Dialect::Delx => legacy::send(self).await?,
            Method::Send => standard::send(self).await?,
            Method::Get => standard::get(self).await?,
            Method::Cancel => standard::cancel(self).await?,
            Method::List => standard::list(self).await?,
            Method::Register => legacy::register(self).await?,
            Method::Heartbeat => legacy::heartbeat(self).await?,
            Method::Describe => {
                self.service.access().admit(&self.visitor).await.map(|()| methods())?
            }
        };
        Ok(Json(jsonrpc::result(&self.id, result)).into_response())
    }
}
