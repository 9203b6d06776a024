//! Serves the requests of one connection, and closes it without losing the last response.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::watch;

use super::activity::Activity;
use super::limit::{ConnectionLimit, Slot};
use super::unsent::UnsentCounter;
use crate::app::App;
use crate::request_context::Remote;

/// How long a request's headers may take to arrive. It also ends an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
/// How long a request waits for another connection to end before an idle one is closed for it.
const EVICTION_DELAY: Duration = Duration::from_millis(100);
const MAX_HEADER_BYTES: usize = 16 * 1024;
/// How long input is thrown away after the last response, which is as long as a body may take.
const DISCARD_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_DISCARDED_BYTES: u64 = 64 << 20;

/// What the requests of one accepted connection share.
pub(super) struct Connection {
    pub app: App,
    pub remote: Remote,
    /// The client whose share the connection counts against, if it counts against any.
    pub client: Option<IpAddr>,
    pub activity: Arc<Activity>,
    /// The connection's place among those that are open.
    pub open_slot: Slot,
    /// The limit that the connection also counts against once it has sent something.
    pub served: Arc<ConnectionLimit>,
    pub unsent: UnsentCounter,
}

impl Connection {
    /// Answers requests until the client leaves, the connection is closed as idle, or `stopping`
    /// changes and the request in flight has been answered.
    pub async fn serve(self, mut socket: TcpStream, mut stopping: watch::Receiver<()>) {
        let serve = async {
            let mut first_byte = [0];
            tokio::select! {
                biased;
                _ = socket.peek(&mut first_byte) => {}
                _ = stopping.changed() => return,
                () = tokio::time::sleep(HEADER_TIMEOUT) => return,
            }
            let outcome = self.answer_requests(&mut socket, stopping).await;
            // A request that cannot be parsed gets a response too.
            if outcome.err().is_none_or(|error| error.is_parse()) {
                _ = tokio::time::timeout(DISCARD_TIMEOUT, discard_input(&mut socket)).await;
            }
        };
        // The socket is polled first, so that a request that has just arrived keeps it open.
        tokio::select! {
            biased;
            () = serve => {}
            () = self.activity.closed_as_idle() => {}
        }
    }

    /// Waits for a place among the connections that are served. The wait is not the client's
    /// doing, so it does not count as idle time.
    async fn take_turn(&self) -> Slot {
        self.activity.set_working(true);
        let permit = self.served.make_room(EVICTION_DELAY).await;
        self.activity.set_working(false);
        self.served.register(permit, self.client, &self.activity)
    }

    async fn answer_requests(
        &self,
        socket: &mut TcpStream,
        mut stopping: watch::Receiver<()>,
    ) -> hyper::Result<()> {
        let slot = self.take_turn().await;
        let service =
            service_fn(|request| async { Ok::<_, Infallible>(self.answer(request, &slot).await) });
        let http = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(socket), service);
        let mut http = std::pin::pin!(http);
        tokio::select! {
            biased;
            outcome = &mut http => return outcome,
            _ = stopping.changed() => http.as_mut().graceful_shutdown(),
        }
        http.await
    }

    async fn answer(&self, request: Request<Incoming>, slot: &Slot) -> Response {
        let activity = &self.activity;
        let mut request = request.map(|body| activity.track_request(body));
        request.extensions_mut().insert(self.remote);
        let mut response = self.app.clone().answer(request).await;
        // No request can follow a body that was left unread. And on a crowded server clients take
        // turns, or those that are never idle would keep new ones out.
        if !activity.is_working() || self.open_slot.is_crowded() || slot.is_crowded() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        response.map(|body| activity.track_response(body, Some(self.unsent.clone())))
    }
}

/// Ends the output, and reads until the client closes its side (RFC 9112, section 9.6).
///
/// A request can be refused while its body is still on the way. Closing the socket then would reset
/// the connection, and the client would see a broken pipe in place of the refusal.
async fn discard_input(socket: &mut TcpStream) -> std::io::Result<u64> {
    _ = socket.shutdown().await;
    tokio::io::copy(&mut socket.take(MAX_DISCARDED_BYTES), &mut tokio::io::sink()).await
}
