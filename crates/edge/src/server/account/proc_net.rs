//! Finds one TCP socket in the tables of `/proc/net`, which list every socket of the machine.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::net::{IpAddr, SocketAddr};

/// The user id of the open socket at `client` that is connected to `server`.
pub(super) fn user_id(client: SocketAddr, server: SocketAddr) -> io::Result<Option<u32>> {
    // An IPv6 socket can make an IPv4 connection, so the addresses do not say which table has it.
    for path in ["/proc/net/tcp", "/proc/net/tcp6"] {
        let table = match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            table => table?,
        };
        for line in BufReader::new(table).lines() {
            let line = line?;
            let columns: Vec<_> = line.split_whitespace().collect();
            // A socket that no process holds has no inode.
            if let [_, local, remote, _, _, _, _, uid, _, inode, ..] = columns[..]
                && inode != "0"
                && parse_address(local) == Some(client)
                && parse_address(remote) == Some(server)
            {
                return Ok(uid.parse().ok());
            }
        }
    }
    Ok(None)
}

/// Reads an address such as `0100007F:1F45`. The host is in 32-bit words of the machine's byte order.
fn parse_address(text: &str) -> Option<SocketAddr> {
    let (host, port) = text.split_once(':')?;
    let mut octets = Vec::new();
    for start in (0..host.len()).step_by(8) {
        octets.extend(u32::from_str_radix(host.get(start..start + 8)?, 16).ok()?.to_ne_bytes());
    }
    let host = match <[u8; 4]>::try_from(&octets[..]) {
        Ok(v4) => IpAddr::from(v4),
        Err(_) => IpAddr::from(<[u8; 16]>::try_from(octets).ok()?),
    };
    Some(SocketAddr::new(host.to_canonical(), u16::from_str_radix(port, 16).ok()?))
}
