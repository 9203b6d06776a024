//! Which of the machine's accounts made a connection over loopback.
//!
//! Both ends of such a connection are sockets of this machine, and Linux tells anyone which user id
//! made a socket. No other platform is supported.

#[cfg(target_os = "linux")]
mod netlink;
mod proc_net;

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};

use tokio::net::TcpStream;

/// The user id under which a user namespace shows every account that it does not map.
const OVERFLOW_UID: u32 = 65534;

/// Tells the connections of the account that runs this process from those of every other.
///
/// Root counts as another account. It loses nothing by that, since it can act as the owner, and
/// whatever relays connections as root would otherwise let its own clients in.
pub struct AccountCheck {
    source: Source,
    owner: u32,
}

/// Where the user ids of sockets are read from.
enum Source {
    #[cfg(target_os = "linux")]
    Netlink(netlink::SocketDiagnostics),
    /// For a kernel or a sandbox that lacks the netlink interface.
    ProcNet,
}

impl AccountCheck {
    /// Prepares the check for a server that listens on the loopback address `host`. It is `None` if
    /// this platform cannot tell accounts apart.
    pub fn new(host: IpAddr) -> io::Result<Option<Self>> {
        // A connection of this process's own shows that a source works, and who the owner is.
        let listener = TcpListener::bind((host, 0))?;
        let server = listener.local_addr()?;
        let connection = std::net::TcpStream::connect(server)?;
        let client = connection.local_addr()?;
        let check = Source::all().into_iter().find_map(|mut source| {
            let owner = source.user_id(client, server).ok()??;
            Some(Self { source, owner })
        });
        Ok(check.filter(|check| check.owner != OVERFLOW_UID || maps_every_account()))
    }

    /// Whether the owner holds the other end of an accepted socket. It is false if in doubt.
    pub(super) fn is_owner(&mut self, socket: &TcpStream) -> bool {
        let (Ok(client), Ok(server)) = (socket.peer_addr(), socket.local_addr()) else {
            return false;
        };
        let user_id = self.source.user_id(client, server).unwrap_or_else(|error| {
            tracing::warn!(%error, "could not find the account that made a connection");
            None
        });
        // If the connection has been reset meanwhile, a newer one may have taken its addresses.
        user_id == Some(self.owner) && socket.peer_addr().is_ok()
    }
}

impl Source {
    /// The sources that this platform may have, fastest first.
    fn all() -> Vec<Self> {
        #[cfg(target_os = "linux")]
        if let Ok(diagnostics) = netlink::SocketDiagnostics::open() {
            return vec![Self::Netlink(diagnostics), Self::ProcNet];
        }
        vec![Self::ProcNet]
    }

    /// The user id of the socket at `client` that is connected to `server`. It is `None` unless a
    /// process still holds that socket, because the kernel may report a closed one as root's.
    fn user_id(&mut self, client: SocketAddr, server: SocketAddr) -> io::Result<Option<u32>> {
        let [client, server] =
            [client, server].map(|end| SocketAddr::new(end.ip().to_canonical(), end.port()));
        match self {
            #[cfg(target_os = "linux")]
            Self::Netlink(diagnostics) => diagnostics.user_id(client, server),
            Self::ProcNet => proc_net::user_id(client, server),
        }
    }
}

/// Whether every account of the machine has a user id of its own in this process's user namespace.
fn maps_every_account() -> bool {
    let map = std::fs::read_to_string("/proc/self/uid_map");
    map.map_or(true, |map| map.split_whitespace().eq(["0", "0", "4294967295"]))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::net::{Shutdown, TcpStream};

    use super::*;

    #[test]
    fn each_source_knows_a_socket_only_while_a_process_holds_it() {
        let own = Some(rustix::process::geteuid().as_raw());
        let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
        let (v4, v6, mapped) = ("127.0.0.1", "::1", "::ffff:127.0.0.1");
        let hosts = [(v4, v4), (v6, v6), (v4, mapped), (mapped, v4)];
        for mut source in Source::all() {
            for &(listen_on, connect_to) in &hosts[..if has_ipv6 { 4 } else { 1 }] {
                let listener = TcpListener::bind((listen_on, 0)).unwrap();
                let server = listener.local_addr().unwrap();
                let socket = TcpStream::connect((connect_to, server.port())).unwrap();
                let (accepted, client) = listener.accept().unwrap();
                let mut user_id = |client, server| source.user_id(client, server).unwrap();

                assert_eq!(user_id(client, server), own, "{connect_to} to {listen_on}");
                socket.shutdown(Shutdown::Write).unwrap();
                assert_eq!(user_id(client, server), own, "half closed");
                drop(socket);
                assert_eq!(user_id(client, server), None, "closed");
                drop(accepted);
                assert_eq!(user_id(client, server), None, "in TIME_WAIT");
                assert_eq!(user_id(server, client), None, "only a listener has that port");
            }
        }
    }
}
