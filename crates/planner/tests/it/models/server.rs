//! A provider that plays a script and records what it was sent.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::watch;

use super::fixtures::with_timeout;

/// What the server answers to one request.
#[derive(Clone, Debug)]
pub struct ScriptedReply {
    status: u16,
    headers: HeaderMap,
    /// The reply's body. With `None`, the server never answers.
    body: Option<String>,
}

impl ScriptedReply {
    pub fn reply(status: u16, body: impl ToString) -> Self {
        Self { status, headers: HeaderMap::new(), body: Some(body.to_string()) }
    }

    pub fn ok(body: impl ToString) -> Self {
        Self::reply(200, body)
    }

    pub fn hang() -> Self {
        Self { body: None, ..Self::ok("") }
    }

    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.insert(name, value.parse().unwrap());
        self
    }
}

/// A request that the server received.
#[derive(Clone)]
pub struct Received {
    pub method: Method,
    pub uri: Uri,
    pub headers: HeaderMap,
    pub body: Value,
}

struct ServerState {
    script: Mutex<Vec<ScriptedReply>>,
    received: watch::Sender<Vec<Received>>,
}

/// A fake provider on a loopback port.
pub struct Server {
    pub base_url: String,
    state: Arc<ServerState>,
}

impl Server {
    /// Starts a server that answers each request with the next reply of `script`, and repeats the
    /// last.
    pub async fn start(script: impl Into<Vec<ScriptedReply>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let base_url = format!("http://{}/v1", listener.local_addr().unwrap());
        let state = Arc::new(ServerState {
            script: Mutex::new(script.into()),
            received: Default::default(),
        });
        let app = Router::new().fallback(respond).with_state(Arc::clone(&state));
        tokio::spawn(axum::serve(listener, app).into_future());
        Self { base_url, state }
    }

    pub fn calls(&self) -> usize {
        self.state.received.borrow().len()
    }

    pub fn only_request(&self) -> Received {
        assert_eq!(self.calls(), 1);
        self.state.received.borrow()[0].clone()
    }

    pub fn requests(&self) -> Vec<Received> {
        self.state.received.borrow().clone()
    }

    pub async fn wait_for_calls(&self, count: usize) {
        let mut received = self.state.received.subscribe();
        with_timeout(received.wait_for(|requests| requests.len() >= count)).await.unwrap();
    }
}

async fn respond(
    State(state): State<Arc<ServerState>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: String,
) -> Response {
    let request = Received { method, uri, headers, body: body.parse().unwrap_or_default() };
    state.received.send_modify(|requests| requests.push(request));
    let reply = {
        let mut script = state.script.lock().unwrap();
        if script.len() > 1 { script.remove(0) } else { script[0].clone() }
    };
    match reply.body {
        Some(body) => {
            (StatusCode::from_u16(reply.status).unwrap(), reply.headers, body).into_response()
        }
        None => std::future::pending().await,
    }
}
