//! Accepting connections, with the limits that `axum::serve` does not set.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use crate::App;
use crate::shed::{self, Surplus};

/// For a request's headers to arrive. It also ends a connection that sits idle.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_HEADER_BYTES: usize = 16 * 1024;
const MAX_CONNECTIONS: usize = 512;
/// This many more are accepted only to be refused. Any others wait in the kernel's queue.
const MAX_SURPLUS: usize = 64;
/// For requests in flight to finish once the server is told to stop.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(25);

/// Serves until `stop` resolves, then lets the requests in flight finish.
pub async fn serve(listener: TcpListener, app: App, stop: impl Future<Output = ()>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES);
    let connections = GracefulShutdown::new();
    let room = Arc::new(Semaphore::new(MAX_CONNECTIONS + MAX_SURPLUS));
    let mut stop = std::pin::pin!(stop);
    loop {
        let next = async { (room.clone().acquire_owned().await, listener.accept().await) };
        let (place, accepted) = tokio::select! {
            () = &mut stop => break,
            next = next => next,
        };
        let (socket, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                // Most likely out of file descriptors, which only time mends.
                tracing::warn!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        tune(&socket);
        let is_surplus = room.available_permits() < MAX_SURPLUS;
        let app = app.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            if is_surplus {
                request.extensions_mut().insert(Surplus);
            }
            let app = app.clone();
            async move { Ok::<_, Infallible>(app.answer(request.map(Body::new)).await) }
        });
        let connection =
            http.keep_alive(!is_surplus).serve_connection(TokioIo::new(socket), service);
        let connection = connections.watch(connection);
        tokio::spawn(async move {
            _ = connection.await;
            drop(place);
        });
    }
    drop(listener);
    let drain = async {
        connections.shutdown().await;
        shed::drained().await;
    };
    _ = tokio::time::timeout(DRAIN_TIMEOUT, drain).await;
}

fn tune(socket: &TcpStream) {
    _ = socket.set_nodelay(true);
    // A client that stops reading its reply would otherwise keep its place for good.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(socket).set_tcp_user_timeout(Some(Duration::from_secs(60)));
}
