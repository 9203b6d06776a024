//! OTLP over HTTP, for traces.

mod decode;

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use delx_hosts::read_spans;
use delx_tools::{Rejected, RequestContext, Service, TraceReceiver};
use opentelemetry_proto::tonic::collector::trace::v1::{
    ExportTracePartialSuccess, ExportTraceServiceResponse,
};
use prost::Message;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use self::decode::Encoding;
use crate::body::{self, TRACES_PATH};
use crate::problem::Problem;

/// How many batches are stored at once, and how long another waits for its turn.
static BATCHES: Semaphore = Semaphore::const_new(4);
const MAX_WAIT: Duration = Duration::from_secs(3);
/// A decoded batch is many times the size of what is kept of it, so there is one at a time.
static DECODING: Mutex<()> = Mutex::new(());

pub(crate) fn routes() -> Router<Service> {
    Router::new().route(TRACES_PATH, post(export))
}

async fn export(
    State(service): State<Service>,
    Extension(context): Extension<RequestContext>,
    request: Request,
) -> Result<Response, Problem> {
    let receiver = TraceReceiver::admit(&service, &context).await?;
    let (parts, body) = request.into_parts();
    let encoding = Encoding::of(&parts.headers)?;
    let bytes = body::read_bytes(body).await?;
    let _turn = timeout(MAX_WAIT, BATCHES.acquire()).await.map_err(|_| Problem::too_busy())?;
    let now_micros = service.now().millis().saturating_add(1) * 1_000;
    let read = tokio::task::spawn_blocking(move || {
        let _only = DECODING.lock().unwrap_or_else(PoisonError::into_inner);
        encoding.decode(&parts.headers, &bytes).map(|it| read_spans(&it.resource_spans, now_micros))
    });
    let spans = read.await.unwrap_or_else(|panic| std::panic::resume_unwind(panic.into_panic()))?;
    let mut rejected = receiver.receive(spans.kept).await?;
    rejected.add(spans.without_ids, "A span has no valid trace id or span id.");

    let Rejected { count, reason } = rejected;
    let partial_success = (count > 0).then_some(ExportTracePartialSuccess {
        rejected_spans: count as i64,
        error_message: reason.clone(),
    });
    // The official type writes a null, and a number where protobuf's JSON has a string.
    let as_json = match count {
        0 => json!({}),
        _ => {
            json!({"partialSuccess": {"rejectedSpans": count.to_string(), "errorMessage": reason}})
        }
    };
    Ok(encoded(encoding, &ExportTraceServiceResponse { partial_success }, &as_json))
}

fn encoded(encoding: Encoding, message: &impl Message, as_json: &impl Serialize) -> Response {
    let body = match encoding {
        Encoding::Protobuf => message.encode_to_vec(),
        Encoding::Json => serde_json::to_vec(as_json).unwrap_or_default(),
    };
    ([(header::CONTENT_TYPE, HeaderValue::from_static(encoding.media_type()))], body)
        .into_response()
}

/// `google.rpc.Status`, of which OTLP uses only the message.
#[derive(Message, Serialize)]
struct Status {
    #[prost(string, tag = "2")]
    message: String,
}

/// Gives every refusal of an export the body that OTLP asks for, whichever layer made it.
pub(crate) async fn refuse_with_status(request: Request, next: Next) -> Response {
    if request.uri().path() != TRACES_PATH {
        return next.run(request).await;
    }
    let encoding = Encoding::of(request.headers()).unwrap_or(Encoding::Json);
    let response = next.run(request).await;
    if response.status() < StatusCode::BAD_REQUEST {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let body = to_bytes(body, body::MAX_BYTES).await.unwrap_or_default();
    let problem: Value = serde_json::from_slice(&body).unwrap_or_default();
    let details = ["message", "hint"].map(|key| problem["error"][key].as_str().unwrap_or_default());
    let status = Status { message: details.join(" ") };
    let (replaced, body) = encoded(encoding, &status, &status).into_parts();
    parts.headers.remove(header::CONTENT_LENGTH);
    parts.headers.extend(replaced.headers);
    Response::from_parts(parts, body)
}
