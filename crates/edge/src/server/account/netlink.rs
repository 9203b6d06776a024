//! Asks Linux for one TCP socket by its addresses, as `sock_diag(7)` describes. The kernel answers
//! from a hash table, so the cost does not grow with the number of sockets.

use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr};

use socket2::{Domain, Protocol, Socket, Type};

const AF_INET: u8 = 2;
const AF_INET6: u8 = 10;
const AF_NETLINK: i32 = 16;
const NETLINK_SOCK_DIAG: i32 = 4;
const IPPROTO_TCP: u8 = 6;
const NLM_F_REQUEST: u16 = 1;
const SOCK_DIAG_BY_FAMILY: u16 = 20;
const TCP_LISTEN: u8 = 10;
/// The index of the loopback interface. Naming it also finds a socket that is bound to it.
const LOOPBACK_INDEX: u32 = 1;

/// The size of a `nlmsghdr` and an `inet_diag_req_v2`.
const REQUEST_BYTES: u32 = 72;
/// The size of a `nlmsghdr` and an `inet_diag_msg`. The offsets below are within those two.
const REPLY_BYTES: usize = 88;
const TYPE_OFFSET: usize = 4;
const STATE_OFFSET: usize = 17;
const UID_OFFSET: usize = 80;
const INODE_OFFSET: usize = 84;

/// A netlink socket. It stays open, so that a lookup needs no free file descriptor.
pub(super) struct SocketDiagnostics(Socket);

impl SocketDiagnostics {
    pub fn open() -> io::Result<Self> {
        let protocol = Protocol::from(NETLINK_SOCK_DIAG);
        let socket = Socket::new(Domain::from(AF_NETLINK), Type::DGRAM, Some(protocol))?;
        // The kernel queues its one reply before the write returns, so there is nothing to wait for.
        socket.set_nonblocking(true)?;
        Ok(Self(socket))
    }

    /// The user id of the open socket at `client` that is connected to `server`.
    pub fn user_id(&mut self, client: SocketAddr, server: SocketAddr) -> io::Result<Option<u32>> {
        self.0.write_all(&request(client, server))?;
        // The kernel drops the rest of the reply, which holds optional attributes.
        let mut reply = [0; REPLY_BYTES];
        let length = self.0.read(&mut reply)?;
        let number_at = |offset| u32::from_ne_bytes(std::array::from_fn(|n| reply[offset + n]));
        // A reply of another type is an error. With no connected socket to report, the kernel may
        // report one that listens on the port. A socket that no process holds has no inode.
        let is_open = length == REPLY_BYTES
            && reply[TYPE_OFFSET..].starts_with(&SOCK_DIAG_BY_FAMILY.to_ne_bytes())
            && reply[STATE_OFFSET] != TCP_LISTEN
            && number_at(INODE_OFFSET) != 0;
        Ok(is_open.then(|| number_at(UID_OFFSET)))
    }
}

fn request(client: SocketAddr, server: SocketAddr) -> Vec<u8> {
    let family = if client.is_ipv4() { AF_INET } else { AF_INET6 };
    let (sequence_and_sender, any_state, any_cookie) = ([0; 8], [0xff; 4], [0xff; 8]);
    [
        &REQUEST_BYTES.to_ne_bytes()[..],
        &SOCK_DIAG_BY_FAMILY.to_ne_bytes(),
        &NLM_F_REQUEST.to_ne_bytes(),
        &sequence_and_sender,
        &[family, IPPROTO_TCP, 0, 0],
        &any_state,
        &client.port().to_be_bytes(),
        &server.port().to_be_bytes(),
        &padded_octets(client.ip()),
        &padded_octets(server.ip()),
        &LOOPBACK_INDEX.to_ne_bytes(),
        &any_cookie,
    ]
    .concat()
}

fn padded_octets(address: IpAddr) -> [u8; 16] {
    match address {
        IpAddr::V4(v4) => (u128::from(v4.to_bits()) << 96).to_be_bytes(),
        IpAddr::V6(v6) => v6.octets(),
    }
}
