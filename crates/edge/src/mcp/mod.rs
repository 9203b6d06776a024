//! MCP over Streamable HTTP, stateless.
//!
//! rmcp applies the rules of each protocol revision. This front layer lets through what existing
//! Delx clients send and rmcp would refuse or drop: any `Accept` header, no handshake details, and
//! extra keys in `params`.

mod guides;
mod handler;
mod plain_call;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Json, Router};
use delx_tools::{
    Arguments, RENDER_ARGUMENTS, RequestContext, Service, Tier, ToolError, parse_json,
};
use handler::{Forwarded, Handler, OLD_STYLE_LIST};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::{Value, json};

use crate::problem::Problem;
use crate::{catalog, jsonrpc, shed, visitor};

/// The revisions in which a client starts with `initialize`.
pub(crate) const OLDER_REVISIONS: [&str; 3] = ["2025-03-26", "2025-06-18", "2025-11-25"];
pub(crate) const CURRENT_REVISION: &str = "2026-07-28";

type Transport = StreamableHttpService<Handler, NeverSessionManager>;

pub(crate) fn routes(service: &Service) -> Router<Service> {
    // The guard checks Host and Origin, by access mode, for every route alike.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts();
    let handler = Handler { service: service.clone() };
    let transport = Arc::new(Transport::new(move || Ok(handler.clone()), Arc::default(), config));
    let endpoint = |tier| {
        let transport = transport.clone();
        post(move |State(service), Extension(visitor), request| {
            receive(service, transport, tier, visitor, request)
        })
        .get(help)
    };
    Router::new()
        .route("/mcp", endpoint(Tier::All))
        .route("/v1/mcp", endpoint(Tier::All))
        .route("/v1/mcp/protocol", endpoint(Tier::Core))
}

async fn receive(
    service: Service,
    transport: Arc<Transport>,
    tier: Tier,
    visitor: RequestContext,
    request: Request,
) -> Response {
    let (parts, body) = request.into_parts();
    let message = jsonrpc::read(&parts.headers, body).await;
    let id =
        message.as_ref().ok().and_then(|message| message.get("id")).cloned().unwrap_or_default();
    let refuse = |code, problem: Problem| jsonrpc::refusal(&id, code, &problem, &visitor);

    let method = message.as_ref().ok().and_then(|message| message.get("method")?.as_str());
    let is_call = method == Some("tools/call");
    let tier = catalog::choice("tier", visitor::query(&parts.uri).get("tier").map(String::as_str))
        .map(|chosen| chosen.unwrap_or(tier))
        .map_err(|error| (jsonrpc::INVALID_PARAMS, Problem::from(error)));
    let lacks_id = is_call && id.is_null();
    // Dispatch counts the calls that reach it, since a credential may be among their arguments.
    let is_dispatched = (is_call || method == Some("tools/batch")) && !lacks_id && tier.is_ok();
    if !is_dispatched && let Err(error) = service.access().admit(&visitor).await {
        return refuse(jsonrpc::REFUSED, error.into());
    }
    if lacks_id {
        let hint = "Add an id: a notification gets no answer, so the call was not run.";
        let problem = Problem::new(StatusCode::BAD_REQUEST, "This call has no id.", hint);
        return refuse(jsonrpc::INVALID_REQUEST, problem);
    }
    let _turn = if method == Some("tools/list") { shed::turn_to_list().await } else { None };
    let (mut message, tier) = match (message, tier) {
        (Ok(message), Ok(tier)) => (message, tier),
        (Err((code, problem)), _) | (_, Err((code, problem))) => return refuse(code, problem),
    };

    let forwarded = adapt(&mut message, tier, visitor.clone());
    let plain = is_call && !forwarded.is_new_style;
    let response = match plain_call::tool_name(&message, &parts.headers).filter(|_| plain) {
        Some(name) => {
            plain_call::answer(&id, &service.call(&visitor, name, forwarded.arguments).await)
        }
        // Boxed, since its state is many times the size of the rest of this function's.
        None => Box::pin(hand_to_rmcp(&transport, parts, message, forwarded)).await,
    };
    match visitor.allowance().filter(|allowance| is_call && allowance.retry_after_seconds.is_some())
    {
        Some(allowance) => refuse(jsonrpc::REFUSED, ToolError::from(allowance).into()),
        None => response,
    }
}

async fn hand_to_rmcp(
    transport: &Transport,
    mut parts: Parts,
    message: Arguments,
    forwarded: Forwarded,
) -> Response {
    parts.extensions.insert(Arc::new(forwarded));
    parts
        .headers
        .insert(header::ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    parts.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    parts.headers.remove(header::CONTENT_LENGTH);
    let body = Body::from(Value::from(message).to_string());
    transport.handle(Request::from_parts(parts, body)).await.map(Body::new)
}

/// Makes `message` one that rmcp accepts, and returns what must reach the handler another way.
fn adapt(message: &mut Arguments, tier: Tier, visitor: RequestContext) -> Forwarded {
    let method = message.get("method").and_then(Value::as_str).unwrap_or_default().to_owned();
    if method == "initialize" {
        message.entry("params").or_insert(json!({}));
    }
    let mut forwarded =
        Forwarded { visitor, tier, arguments: Arguments::new(), is_new_style: false };
    if let Some(Value::Object(params)) = message.get_mut("params") {
        forwarded.is_new_style = params
            .get("_meta")
            .is_some_and(|meta| meta.get("io.modelcontextprotocol/protocolVersion").is_some());
        match method.as_str() {
            "tools/call" => forwarded.arguments = take_arguments(params),
            "initialize" if !forwarded.is_new_style => {
                params.entry("protocolVersion").or_insert(json!(OLDER_REVISIONS.last()));
                params.entry("capabilities").or_insert(json!({}));
                params.entry("clientInfo").or_insert(json!({"name": "unknown", "version": "0"}));
            }
            _ => {}
        }
    }
    if method == "tools/list" && !forwarded.is_new_style {
        message.insert("method".into(), OLD_STYLE_LIST.into());
    }
    forwarded
}

/// The arguments, with the output controls that were sent beside them.
fn take_arguments(params: &mut Arguments) -> Arguments {
    let mut arguments = match params.remove("arguments") {
        None | Some(Value::Null) => Arguments::new(),
        Some(Value::Object(arguments)) => arguments,
        Some(Value::String(text))
            if let Ok(Value::Object(arguments)) = parse_json(text.as_bytes()) =>
        {
            arguments
        }
        Some(other) => {
            // Left for rmcp to refuse.
            params.insert("arguments".into(), other);
            return Arguments::new();
        }
    };
    for name in RENDER_ARGUMENTS {
        if let Some(control) = params.remove(name) {
            arguments.entry(name).or_insert(control);
        }
    }
    arguments
}

/// An MCP client's GET asks for a stream, which a stateless server has none of. A person's gets help.
async fn help(State(service): State<Service>, headers: HeaderMap) -> Response {
    let wants_stream = headers
        .get(header::ACCEPT)
        .and_then(|accept| accept.to_str().ok())
        .is_some_and(|accept| accept.contains("text/event-stream"));
    if wants_stream || headers.contains_key("mcp-protocol-version") {
        return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "POST")]).into_response();
    }
    Json(crate::rest::first_call_guide(&service)).into_response()
}
