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

use crate::app::App;
use crate::middleware::load_shed::OverConnectionLimit;

/// How long a request's headers may take to arrive. It also ends an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
/// How long a client may leave a response unread before its connection is closed.
#[cfg(target_os = "linux")]
const SEND_TIMEOUT: Duration = Duration::from_secs(60);
const MAX_HEADER_BYTES: usize = 16 * 1024;
const MAX_CONNECTIONS: usize = 512;
/// How many connections over the limit are accepted, only to be answered with 503. Further
/// connections wait in the kernel's queue.
const MAX_EXCESS_CONNECTIONS: usize = 64;
/// How long the requests in flight have to finish, once the server is told to stop.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(25);

/// Serves until `stop` resolves, then lets the requests in flight finish.
pub async fn serve(listener: TcpListener, app: App, stop: impl Future<Output = ()>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES);
    let connections = GracefulShutdown::new();
    let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS + MAX_EXCESS_CONNECTIONS));
    let mut stop = std::pin::pin!(stop);
    loop {
        let next = async { (permits.clone().acquire_owned().await, listener.accept().await) };
        let (permit, accepted) = tokio::select! {
            () = &mut stop => break,
            next = next => next,
        };
        let (socket, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                // The likely cause is a lack of file descriptors, so wait for some to be closed.
                tracing::warn!(%error, "could not accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        set_socket_options(&socket);
        let is_over_limit = permits.available_permits() < MAX_EXCESS_CONNECTIONS;
        let app = app.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            if is_over_limit {
                request.extensions_mut().insert(OverConnectionLimit);
            }
            let app = app.clone();
            async move { Ok::<_, Infallible>(app.answer(request.map(Body::new)).await) }
        });
        let connection =
            http.keep_alive(!is_over_limit).serve_connection(TokioIo::new(socket), service);
        let connection = connections.watch(connection);
        tokio::spawn(async move {
            _ = connection.await;
            drop(permit);
        });
    }
    drop(listener);
    let drain = async {
        connections.shutdown().await;
        app.wait_until_idle().await;
    };
    _ = tokio::time::timeout(DRAIN_TIMEOUT, drain).await;
}

fn set_socket_options(socket: &TcpStream) {
    _ = socket.set_nodelay(true);
    // Without a timeout, a client that stops reading would hold its permit forever.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(socket).set_tcp_user_timeout(Some(SEND_TIMEOUT));
}
