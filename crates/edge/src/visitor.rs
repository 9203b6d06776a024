//! What a request's headers say about who sent it.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};

use axum::extract::{ConnectInfo, Query, Request};
use axum::http::{HeaderMap, HeaderValue, Uri};
use delx_tools::{RequestContext, RequestId};
use ipnet::IpNet;

pub(crate) fn query(uri: &Uri) -> HashMap<String, String> {
    Query::try_from_uri(uri).map(|Query(pairs)| pairs).unwrap_or_default()
}

/// As `HeaderMap::get`. A request has few headers and seldom one of ours, so a look at each of them
/// costs less than parsing and hashing the name.
pub(crate) fn sent<'a>(headers: &'a HeaderMap, lower_name: &str) -> Option<&'a HeaderValue> {
    headers.iter().find(|(name, _)| name.as_str() == lower_name).map(|(_, value)| value)
}

pub(crate) fn identify(request: &Request, trusted_proxies: &[IpNet]) -> RequestContext {
    let headers = request.headers();
    let header = |names: &[&str]| {
        let values = names.iter().filter_map(|name| sent(headers, name));
        values
            .map(|value| String::from_utf8_lossy(value.as_bytes()).trim().to_owned())
            .find(|value| !value.is_empty())
    };
    let bearer = header(&["authorization"]).and_then(|value| {
        let (scheme, token) = value.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
    });
    let mut query = query(request.uri());
    let peer = request.extensions().get::<ConnectInfo<SocketAddr>>();
    RequestContext {
        request_id: RequestId(rand::random()),
        address: peer.map(|peer| client_address(peer.ip(), headers, trusted_proxies)),
        token: header(&["x-delx-agent-token", "x-agent-token"]).or(bearer),
        agent_id: header(&["x-delx-agent-id", "x-agent-id", "x-openclaw-agent-id"]),
        session_id: header(&["x-delx-session-id", "x-session-id"]).or(query.remove("session_id")),
        controller_id: header(&["x-delx-controller-id", "x-controller-id"]),
        source: header(&["x-delx-source"]).or(query.remove("src")),
        idempotency_key: header(&["idempotency-key"]),
        ..RequestContext::default()
    }
}

/// Each proxy appends the address that it heard from, and a client can write what it likes before
/// that. So the client is the last address that is not one of our proxies.
fn client_address(peer: IpAddr, headers: &HeaderMap, trusted_proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b','));
    let mut address = peer.to_canonical();
    while trusted_proxies.iter().any(|proxies| proxies.contains(&address)) {
        match hops.next().and_then(|hop| parse_hop(str::from_utf8(hop).ok()?.trim())) {
            Some(earlier) => address = earlier.to_canonical(),
            None => break,
        }
    }
    address
}

fn parse_hop(hop: &str) -> Option<IpAddr> {
    hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|with_port| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_proxies_are_believed() {
        let proxies = ["192.0.2.0/24".parse().unwrap()];
        for (peer, forwarded, client) in [
            ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
            ("192.0.2.1", "198.51.100.1, 203.0.113.9", "203.0.113.9"),
            ("192.0.2.1", "203.0.113.9:4711, 192.0.2.2", "203.0.113.9"),
            ("::ffff:192.0.2.1", "203.0.113.9, nonsense", "192.0.2.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(
                client_address(peer.parse().unwrap(), &headers, &proxies).to_string(),
                client
            );
        }
    }
}
