//! MCP over Streamable HTTP, with no sessions.
//!
//! The rmcp crate applies the rules of each protocol revision, and calls [`handler`]. This module
//! stands in front of rmcp: it applies the rate limit, has [`compat`] adapt what rmcp would refuse
//! or drop, and lets [`plain_call`] answer an ordinary tool call without rmcp.

mod compat;
mod handler;
mod plain_call;
mod prompts;
mod resources;
mod revisions;

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Json, Router};
use delx_tools::{Arguments, RequestContext, Service, Tier, ToolError};
use handler::{Forwarded, Handler};
use plain_call::PlainCall;
pub(crate) use revisions::{CURRENT_REVISION, HANDSHAKE_REVISIONS};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::Value;
use tokio::sync::Semaphore;

use crate::problem::Problem;
use crate::{catalog, jsonrpc, onboarding, query};

/// How many `tools/list` requests are answered at once. Building the list takes megabytes of memory
/// and never waits for I/O, so a low limit saves memory and costs no throughput.
const MAX_CONCURRENT_LISTS: usize = 2;

type Transport = StreamableHttpService<Handler, NeverSessionManager>;

/// The state that the MCP routes share.
struct McpState {
    transport: Transport,
    list_permits: Semaphore,
}

pub(crate) fn routes(service: &Service) -> Router<Service> {
    // rmcp's check of `Host` is off, because `middleware::origin` checks it for every route.
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts();
    let handler = Handler { service: service.clone() };
    let state = Arc::new(McpState {
        transport: Transport::new(move || Ok(handler.clone()), Arc::default(), config),
        list_permits: Semaphore::new(MAX_CONCURRENT_LISTS),
    });
    let endpoint = |tier| {
        let state = state.clone();
        post(move |State(service), Extension(context), request| {
            handle_post(service, state, tier, context, request)
        })
        .get(handle_get)
    };
    Router::new()
        .route("/mcp", endpoint(Tier::All))
        .route("/v1/mcp", endpoint(Tier::All))
        .route("/v1/mcp/protocol", endpoint(Tier::Core))
}

/// Answers one JSON-RPC message. `tier` is the tier of tools to list, unless the query names one.
async fn handle_post(
    service: Service,
    state: Arc<McpState>,
    tier: Tier,
    context: RequestContext,
    request: Request,
) -> Response {
    let (parts, body) = request.into_parts();
    let message = jsonrpc::read_message(&parts.headers, body).await;
    let id =
        message.as_ref().ok().and_then(|message| message.get("id")).cloned().unwrap_or_default();
    let refuse = |code, problem: Problem| jsonrpc::problem_response(&id, code, &problem, &context);

    let method = message.as_ref().ok().and_then(|message| message.get("method")?.as_str());
    let is_call = method == Some("tools/call");
    let requested_tier = query::parameters(&parts.uri).remove("tier");
    let tier = catalog::parse_choice("tier", requested_tier.as_deref())
        .map(|chosen| chosen.unwrap_or(tier))
        .map_err(|error| (jsonrpc::INVALID_PARAMS, Problem::from(error)));
    let lacks_id = is_call && id.is_null();
    let has_own_token = message.as_ref().is_ok_and(compat::has_token_argument);
    if !has_own_token && let Err(error) = service.access().require_sign_in(&context).await {
        return refuse(jsonrpc::SERVER_ERROR, error.into());
    }
    // Dispatch applies the rate limit to tool calls, because their credential may be among their
    // arguments. Every other request is counted here.
    let is_dispatched = (is_call || method == Some("tools/batch")) && !lacks_id && tier.is_ok();
    if !is_dispatched && let Err(error) = service.access().admit(&context).await {
        return refuse(jsonrpc::SERVER_ERROR, error.into());
    }
    if lacks_id {
        let hint = "Add an id: a notification gets no answer, so the call was not run.";
        let problem = Problem::new(StatusCode::BAD_REQUEST, "This call has no id.", hint);
        return refuse(jsonrpc::INVALID_REQUEST, problem);
    }
    let _list_permit = match method {
        Some("tools/list") => state.list_permits.acquire().await.ok(),
        _ => None,
    };
    let (mut message, tier) = match (message, tier) {
        (Ok(message), Ok(tier)) => (message, tier),
        (Err((code, problem)), _) | (_, Err((code, problem))) => return refuse(code, problem),
    };

    let context = RequestContext { tier: Some(tier), ..context.clone() };
    let forwarded = compat::adapt(&mut message, tier, context.clone());
    // From revision 2026-07-28 on an unknown tool is a protocol error, which is rmcp's to send.
    let plain = PlainCall::of(&message, &parts.headers).filter(|call| {
        is_call && (!call.is_current_revision || service.registry().find(call.tool).is_ok())
    });
    let response = match plain {
        Some(call) => call.answer(&service.call(&context, call.tool, forwarded.arguments).await),
        // Boxed, because this future is many times the size of the rest of the function.
        None => Box::pin(send_to_rmcp(&state.transport, parts, message, forwarded)).await,
    };
    // A rate-limited call is answered with HTTP 429, and not with a tool's error inside a 200.
    match context.allowance().filter(|allowance| is_call && allowance.retry_after_seconds.is_some())
    {
        Some(allowance) => refuse(jsonrpc::SERVER_ERROR, ToolError::from(allowance).into()),
        None => response,
    }
}

async fn send_to_rmcp(
    transport: &Transport,
    mut parts: Parts,
    message: Arguments,
    forwarded: Forwarded,
) -> Response {
    parts.extensions.insert(Arc::new(forwarded));
    // rmcp insists on these two headers, and the server accepts a request without them.
    parts
        .headers
        .insert(header::ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    parts.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    parts.headers.remove(header::CONTENT_LENGTH);
    let body = Body::from(Value::from(message).to_string());
    transport.handle(Request::from_parts(parts, body)).await.map(Body::new)
}

/// Answers a GET. An MCP client is asking for a stream of events, which a server with no sessions
/// does not have, and gets 405. Anyone else gets the guide to a first call.
async fn handle_get(State(service): State<Service>, headers: HeaderMap) -> Response {
    let wants_stream = headers
        .get(header::ACCEPT)
        .and_then(|accept| accept.to_str().ok())
        .is_some_and(|accept| accept.contains("text/event-stream"));
    if wants_stream || headers.contains_key("mcp-protocol-version") {
        return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "POST")]).into_response();
    }
    Json(onboarding::first_call_guide(&service)).into_response()
}
