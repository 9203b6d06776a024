//! A web server that answers from a script and remembers what it was asked.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::future::pending;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use axum::body::{Body, Bytes, to_bytes};
use axum::http::{HeaderMap, Method, Request, Response};
use futures_util::{StreamExt, stream};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;

use super::TlsIdentity;

#[derive(Clone, Copy, PartialEq)]
enum Behaviour {
    Prompt,
    Silent,
    Stalling,
    Endless,
}

/// A scripted response of a `MockSite`.
#[derive(Clone)]
pub struct MockResponse {
    status: u16,
    headers: Vec<(String, String)>,
    body: Bytes,
    behaviour: Behaviour,
}

impl MockResponse {
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self { status, headers: Vec::new(), body: body.into().into(), behaviour: Behaviour::Prompt }
    }

    pub fn html(body: impl Into<Vec<u8>>) -> Self {
        Self::new(200, body).header("content-type", "text/html")
    }

    pub fn json(status: u16, body: &Value) -> Self {
        Self::new(status, body.to_string()).header("content-type", "application/json")
    }

    pub fn redirect(status: u16, location: &str) -> Self {
        Self::new(status, "").header("location", location)
    }

    /// A response that is never sent.
    pub fn silent() -> Self {
        Self { behaviour: Behaviour::Silent, ..Self::new(200, "") }
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.into(), value.into()));
        self
    }

    /// Sends the body and never ends it.
    pub fn stalling(self) -> Self {
        Self { behaviour: Behaviour::Stalling, ..self }
    }

    /// Repeats the body for ever.
    pub fn endless(self) -> Self {
        Self { behaviour: Behaviour::Endless, ..self }
    }

    async fn into_response(self) -> Response<Body> {
        let chunks = stream::repeat(Ok::<_, Infallible>(self.body.clone()));
        let body = match self.behaviour {
            Behaviour::Prompt => self.body.into(),
            Behaviour::Silent => pending().await,
            Behaviour::Stalling => Body::from_stream(chunks.take(1).chain(stream::pending())),
            Behaviour::Endless => Body::from_stream(chunks),
        };
        let start = Response::builder().status(self.status);
        let head = self.headers.iter().fold(start, |head, (name, value)| head.header(name, value));
        head.body(body).unwrap()
    }
}

/// A request that a `MockSite` received.
#[derive(Clone, Debug)]
pub struct ReceivedRequest {
    pub method: Method,
    pub path: String,
    pub headers: HeaderMap,
    pub body: Bytes,
}

#[derive(Default)]
struct Script {
    answers: HashMap<String, VecDeque<MockResponse>>,
    received: Vec<ReceivedRequest>,
}

impl Script {
    fn answer(&mut self, request: ReceivedRequest) -> MockResponse {
        let path = if self.answers.contains_key(&request.path) { &request.path } else { "*" };
        let answer = self.answers.get_mut(path).and_then(|queue| match queue.len() {
            1 => queue.front().cloned(),
            _ => queue.pop_front(),
        });
        self.received.push(request);
        answer.unwrap_or_else(|| MockResponse::new(404, "Not found"))
    }
}

/// A web server on loopback that gives scripted responses and records its requests.
pub struct MockSite {
    pub address: SocketAddr,
    scheme: &'static str,
    script: Arc<Mutex<Script>>,
    _task: JoinSet<()>,
}

async fn serve_connection(stream: impl AsyncRead + AsyncWrite + Unpin, script: Arc<Mutex<Script>>) {
    let respond = |request: Request<Incoming>| {
        let script = script.clone();
        async move {
            let (head, body) = request.into_parts();
            let body = to_bytes(Body::new(body), usize::MAX).await?;
            let path = head.uri.path().to_owned();
            let received =
                ReceivedRequest { method: head.method, path, headers: head.headers, body };
            let answer = script.lock().unwrap().answer(received);
            Ok::<_, axum::Error>(answer.into_response().await)
        }
    };
    // Clients under test hang up on purpose.
    _ = http1::Builder::new().serve_connection(TokioIo::new(stream), service_fn(respond)).await;
}

impl MockSite {
    /// Plain HTTP on 127.0.0.1.
    pub async fn start() -> Self {
        Self::listen(1, None).await
    }

    /// Plain HTTP on 127.0.0.2, which `settings` does not allow.
    pub async fn off_limits() -> Self {
        Self::listen(2, None).await
    }

    pub async fn with_tls(identity: TlsIdentity) -> Self {
        Self::listen(1, Some(identity.0.into())).await
    }

    async fn listen(last_octet: u8, tls: Option<TlsAcceptor>) -> Self {
        let listener = TcpListener::bind(SocketAddr::from(([127, 0, 0, last_octet], 0))).await;
        let listener = listener.unwrap();
        let address = listener.local_addr().unwrap();
        let scheme = if tls.is_some() { "https" } else { "http" };
        let script = Arc::<Mutex<Script>>::default();
        let shared = script.clone();
        let task = super::serve(async move {
            let mut connections = JoinSet::new();
            while let Ok((stream, _)) = listener.accept().await {
                let (script, tls) = (shared.clone(), tls.clone());
                connections.spawn(async move {
                    let Some(tls) = tls else { return serve_connection(stream, script).await };
                    if let Ok(stream) = tls.accept(stream).await {
                        serve_connection(stream, script).await;
                    }
                });
            }
        });
        Self { address, scheme, script, _task: task }
    }

    /// Serves `answer` at `path` from now on. The path `*` stands for all other paths, which
    /// otherwise get a 404.
    pub fn serve(&self, path: &str, answer: MockResponse) -> &Self {
        self.serve_in_turn(path, [answer])
    }

    /// Serves the responses at `path` in order, and then keeps repeating the last one.
    pub fn serve_in_turn(
        &self,
        path: &str,
        answers: impl IntoIterator<Item = MockResponse>,
    ) -> &Self {
        self.script.lock().unwrap().answers.insert(path.into(), answers.into_iter().collect());
        self
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}://{}{path}", self.scheme, self.address)
    }

    pub fn received(&self) -> Vec<ReceivedRequest> {
        self.script.lock().unwrap().received.clone()
    }
}
