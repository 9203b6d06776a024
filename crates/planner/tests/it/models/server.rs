//! A provider that plays a script and records what it was sent.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::watch;

use super::fixtures::guarded;

#[derive(Clone, Debug)]
pub struct Play {
    status: u16,
    headers: HeaderMap,
    /// `None` never answers.
    body: Option<String>,
}

impl Play {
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

#[derive(Clone)]
pub struct Received {
    pub method: Method,
    pub uri: Uri,
    pub headers: HeaderMap,
    pub body: Value,
}

struct Stage {
    script: Mutex<Vec<Play>>,
    received: watch::Sender<Vec<Received>>,
}

pub struct Server {
    pub base_url: String,
    stage: Arc<Stage>,
}

impl Server {
    /// Answers each request with the next play, and repeats the last one.
    pub async fn start(script: impl Into<Vec<Play>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let base_url = format!("http://{}/v1", listener.local_addr().unwrap());
        let stage =
            Arc::new(Stage { script: Mutex::new(script.into()), received: Default::default() });
        let app = Router::new().fallback(perform).with_state(Arc::clone(&stage));
        tokio::spawn(axum::serve(listener, app).into_future());
        Self { base_url, stage }
    }

    pub fn calls(&self) -> usize {
        self.stage.received.borrow().len()
    }

    pub fn only_request(&self) -> Received {
        assert_eq!(self.calls(), 1);
        self.stage.received.borrow()[0].clone()
    }

    pub async fn wait_for_calls(&self, count: usize) {
        let mut received = self.stage.received.subscribe();
        guarded(received.wait_for(|requests| requests.len() >= count)).await.unwrap();
    }
}

async fn perform(
    State(stage): State<Arc<Stage>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: String,
) -> Response {
    let request = Received { method, uri, headers, body: body.parse().unwrap_or_default() };
    stage.received.send_modify(|requests| requests.push(request));
    let play = {
        let mut script = stage.script.lock().unwrap();
        if script.len() > 1 { script.remove(0) } else { script[0].clone() }
    };
    match play.body {
        Some(body) => {
            (StatusCode::from_u16(play.status).unwrap(), play.headers, body).into_response()
        }
        None => std::future::pending().await,
    }
}
