//! Load shedding: the server takes on a fixed amount of work, and refuses the rest at once.
//!
//! There are two limits: the number of calls in progress, and the memory that their bodies need.
//! Every queue further in holds only requests that this layer admitted, so the two limits bound
//! all those queues, and the server's memory with them.

mod buffer;
mod memory;

use std::convert::Infallible;
use std::sync::Arc;
use std::task::{Context, Poll};

use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use delx_tools::RequestContext;
use futures_util::future::BoxFuture;
use memory::{MemoryPool, Reservation};
use serde_json::Value;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tower::{Layer, Service, ServiceExt};

use crate::jsonrpc;
use crate::problem::Problem;

const MAX_CALLS: u32 = 256;

/// The layer that sheds load. It owns the limits, and its clones and services share them.
#[derive(Clone, Default)]
pub(crate) struct LoadShedLayer {
    limits: Arc<Limits>,
}

impl LoadShedLayer {
    /// Resolves once no admitted call is running, not even one whose caller has disconnected.
    pub async fn wait_until_idle(&self) {
        _ = self.limits.calls.acquire_many(MAX_CALLS).await;
    }
}

impl<S> Layer<S> for LoadShedLayer {
    type Service = LoadShed<S>;

    fn layer(&self, inner: S) -> LoadShed<S> {
        LoadShed { inner, limits: self.limits.clone() }
    }
}

/// The service that passes a request on with its body buffered, or refuses it.
#[derive(Clone)]
pub(crate) struct LoadShed<S> {
    inner: S,
    limits: Arc<Limits>,
}

impl<S> Service<Request> for LoadShed<S>
where
    S: Service<Request, Response: IntoResponse, Error = Infallible, Future: Send>,
    S: Clone + Send + 'static,
{
    type Response = Response;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response, Infallible>>;

    /// Always ready: a request past a limit gets a refusal, and is never made to wait.
    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, mut request: Request) -> Self::Future {
        let Self { inner, limits } = self.clone();
        Box::pin(async move {
            let _permits = match request.uri().path() {
                // Never shed health checks or metrics. A busy server must not be restarted as dead
                // or taken out of rotation, and its metrics matter most while it is busy.
                "/healthz" | "/readyz" | "/metrics" => None,
                _ => match limits.admit(&mut request).await {
                    Ok(permits) => Some(permits),
                    Err(problem) => return Ok(refusal(request.uri().path(), problem)),
                },
            };
            Ok(inner.oneshot(request).await.into_response())
        })
    }
}

/// What is free for further requests.
struct Limits {
    calls: Arc<Semaphore>,
    memory: MemoryPool,
}

/// What one admitted request holds of the limits, until it is dropped.
struct Permits {
    _call: OwnedSemaphorePermit,
    _memory: Reservation,
}

impl Default for Limits {
    fn default() -> Self {
        Self { calls: Arc::new(Semaphore::new(MAX_CALLS as usize)), memory: MemoryPool::new() }
    }
}

impl Limits {
    /// Buffers the request's body, and takes the permits that handling the request needs.
    async fn admit(&self, request: &mut Request) -> Result<Arc<Permits>, Problem> {
        // The body is read first, so that a slow sender does not hold a call's permit.
        let mut memory = Reservation::default();
        let body = std::mem::take(request.body_mut());
        let bytes =
            buffer::read_body(request.uri().path(), body, &self.memory, &mut memory).await?;
        *request.body_mut() = bytes.into();
        let call = self.calls.clone().try_acquire_owned().map_err(|_| Problem::too_busy())?;
        let permits = Arc::new(Permits { _call: call, _memory: memory });
        // Work that outlives the response, such as an A2A task, keeps the permits through this.
        if let Some(context) = request.extensions_mut().get_mut::<RequestContext>() {
            context.permit = Some(permits.clone());
        }
        Ok(permits)
    }
}

/// The refusal in the shape that the route's clients read: JSON-RPC for MCP and A2A.
fn refusal(path: &str, problem: Problem) -> Response {
    let route = path.strip_prefix("/v1").unwrap_or(path);
    if !route.starts_with("/mcp") && route != "/a2a" {
        return problem.into_response();
    }
    let is_busy = problem.status == StatusCode::SERVICE_UNAVAILABLE;
    let code = if is_busy { jsonrpc::SERVER_ERROR } else { jsonrpc::INVALID_REQUEST };
    jsonrpc::problem_response(&Value::Null, code, &problem, &RequestContext::default())
}

#[cfg(test)]
mod tests {
    use axum::Router;
    use axum::body::Body;
    use futures_util::FutureExt;

    use super::*;

    /// Sends a request through `layer` to a handler that keeps the request's context in its
    /// response, as a task that outlives the handler would.
    async fn send(layer: &LoadShedLayer, path: &str) -> Response {
        let router =
            Router::new().fallback(async |context: axum::Extension<RequestContext>| context);
        let request = Request::get(path).extension(RequestContext::default()).body(Body::empty());
        let Ok(response) = layer.layer(router).oneshot(request.unwrap()).await;
        response
    }

    #[tokio::test]
    async fn calls_past_the_limit_are_shed_by_that_layer_alone_until_one_ends() {
        let layer = LoadShedLayer::default();
        let mut running = Vec::new();
        for _ in 0..MAX_CALLS {
            running.push(send(&layer, "/").await);
        }
        assert!(running.iter().all(|response| response.status() == 200));
        for path in ["/", "/v1/mcp"] {
            assert_eq!(send(&layer, path).await.status(), 503, "{path}");
        }
        for path in ["/healthz", "/readyz", "/metrics"] {
            assert_eq!(send(&layer, path).await.status(), 200, "{path}");
        }
        assert_eq!(send(&LoadShedLayer::default(), "/").await.status(), 200);

        running.pop();
        assert_eq!(send(&layer, "/").await.status(), 200);
    }

    #[tokio::test]
    async fn the_layer_is_idle_only_once_work_that_outlives_its_response_has_ended() {
        let layer = LoadShedLayer::default();
        let running = send(&layer, "/").await;
        assert!(layer.wait_until_idle().now_or_never().is_none());
        drop(running);
        assert!(layer.wait_until_idle().now_or_never().is_some());
    }
}
