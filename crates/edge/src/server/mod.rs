//! Accepting connections, with the limits that `axum::serve` does not set.
//!
//! - `connection.rs` serves the requests of one connection.
//! - `activity.rs` knows whether a connection is waiting for its client.
//! - `limit.rs` closes such connections to make room for new ones.
//! - `unsent.rs` counts the large responses that wait to be read.
//! - `account` finds out which of the machine's accounts made a connection.

mod account;
mod activity;
mod connection;
mod limit;
mod open_files;
mod unsent;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use account::AccountCheck;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use self::activity::{Activity, State};
use self::connection::Connection;
use self::limit::{ConnectionLimit, Pressure};
use self::unsent::UnsentCounter;
use crate::app::App;
use crate::request_context::Remote;

/// The most connections that are open. One that has sent nothing yet costs little memory, so there
/// is room for a burst of clients that all connect before any of them sends.
const MAX_OPEN: usize = 2304;
/// The most connections that are read from and written to, which bounds the memory of their buffers.
const MAX_SERVED: usize = 576;
/// The most connections that may leave a large response unread.
const MAX_UNSENT: usize = 18;
/// How many connections the kernel queues until they are accepted. A client that finds the queue
/// full waits a second before it tries again.
const BACKLOG: i32 = 4096;
/// How long a client may leave a response unread before its connection is closed.
#[cfg(target_os = "linux")]
const SEND_TIMEOUT: Duration = Duration::from_secs(60);
/// How often the limits are applied while the server has room for new connections.
const SWEEP_INTERVAL: Duration = Duration::from_secs(1);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);
/// How long the requests in flight have to finish, once the server is told to stop.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(25);

/// Serves until `stop` resolves, then lets the requests in flight finish.
///
/// With an `account_check`, the requests of the machine's other accounts are marked as such.
pub async fn serve(
    listener: TcpListener,
    app: App,
    mut account_check: Option<AccountCheck>,
    stop: impl Future<Output = ()>,
) {
    _ = SockRef::from(&listener).listen(BACKLOG);
    // Half of the file descriptors are left to the store and to outbound calls.
    let open = ConnectionLimit::new((open_files::raise_limit(2 * MAX_OPEN) / 2).max(2));
    let served = ConnectionLimit::new(MAX_SERVED);
    let unsent = ConnectionLimit::new(MAX_UNSENT);
    // Each connection holds a receiver until its last request has been answered.
    let stopping = watch::Sender::new(());
    let mut sweeps = tokio::time::interval(SWEEP_INTERVAL);
    let mut stop = std::pin::pin!(stop);
    loop {
        let next = async { (open.make_room(Duration::ZERO).await, listener.accept().await) };
        let (permit, accepted) = tokio::select! {
            () = &mut stop => break,
            next = next => next,
            _ = sweeps.tick() => {
                for limit in [&open, &served, &unsent] {
                    limit.close_idle(Pressure::HasRoom);
                }
                continue;
            }
        };
        let (socket, address) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "could not accept a connection");
                open.close_idle(Pressure::CannotAccept);
                tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            }
        };
        set_socket_options(&socket);
        let is_other_account = account_check.as_mut().is_some_and(|check| !check.is_owner(&socket));
        let activity = Arc::new(Activity::new(State::IdleSince(Instant::now())));
        let client = app.client_of(address.ip());
        let connection = Connection {
            app: app.clone(),
            remote: Remote { address: address.ip(), is_other_account },
            open_slot: open.register(permit, client, &activity),
            served: served.clone(),
            unsent: UnsentCounter { limit: unsent.clone(), client },
            client,
            activity,
        };
        tokio::spawn(connection.serve(socket, stopping.subscribe()));
    }
    drop(listener);
    let drain = async {
        stopping.send_replace(());
        stopping.closed().await;
        app.wait_until_idle().await;
    };
    _ = tokio::time::timeout(DRAIN_TIMEOUT, drain).await;
}

fn set_socket_options(socket: &TcpStream) {
    _ = socket.set_nodelay(true);
    // Without a timeout, a client that stops reading would keep its response in memory forever.
    #[cfg(target_os = "linux")]
    let _ = SockRef::from(socket).set_tcp_user_timeout(Some(SEND_TIMEOUT));
}
