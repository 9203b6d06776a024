//! Builds a request's context: who sent the request, and the defaults that its headers give to tool
//! arguments.

use std::net::{IpAddr, SocketAddr};

use axum::extract::Request;
use axum::http::{Extensions, HeaderMap};
use delx_domain::SessionId;
use delx_tools::{RequestContext, RequestId};
use ipnet::IpNet;

use crate::{compat, query};

/// The other end of a request's connection. A request from within the process has none.
#[derive(Clone, Copy)]
pub(crate) struct Remote {
    pub address: IpAddr,
    /// Whether a server in local mode failed to find that its own account made the connection.
    pub is_other_account: bool,
}

/// Reads the context from the request's headers, query and peer address, and gives it a new id.
pub(crate) fn from_request(request: &Request, trusted_proxies: &[IpNet]) -> RequestContext {
    let headers = request.headers();
    let header = |name: &str, aliases: &[&str]| {
        [name]
            .iter()
            .chain(aliases)
            .filter_map(|name| headers.get(*name))
            .map(|value| String::from_utf8_lossy(value.as_bytes()).trim().to_owned())
            .find(|value| !value.is_empty())
    };
    let bearer = header("authorization", &[]).and_then(|value| {
        let (scheme, token) = value.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
    });
    let mut query = query::parameters(request.uri());
    let remote = request.extensions().get::<Remote>();
    RequestContext {
        request_id: RequestId(rand::random()),
        address: remote.map(|remote| client_address(remote.address, headers, trusted_proxies)),
        is_other_account: remote.is_some_and(|remote| remote.is_other_account),
        token: header("x-delx-agent-token", compat::TOKEN_HEADERS).or(bearer),
        agent_id: header("x-delx-agent-id", compat::AGENT_ID_HEADERS),
        session_id: header("x-delx-session-id", compat::SESSION_ID_HEADERS)
            .or(query.remove("session_id")),
        controller_id: header("x-delx-controller-id", compat::CONTROLLER_ID_HEADERS),
        source: header("x-delx-source", &[]).or(query.remove("src")),
        idempotency_key: header("idempotency-key", &[]),
        deadline_ms: header("x-delx-deadline-ms", &[]).or(query.remove("deadline_ms")),
        ..RequestContext::default()
    }
}

/// The context that the middleware attached to a request.
pub(crate) fn from_extensions(extensions: &Extensions) -> RequestContext {
    extensions.get::<RequestContext>().cloned().unwrap_or_default()
}

/// The context for a registration route of REST or A2A. A caller with neither a credential nor an
/// agent id is given a random id, which the `register_agent` tool itself does not do.
pub(crate) fn for_registration(context: &RequestContext) -> RequestContext {
    let mut context = context.clone();
    if context.token.is_none() {
        context.agent_id.get_or_insert_with(|| format!("agent-{}", SessionId::random()));
    }
    context
}

/// The client's address, which is the last address in `X-Forwarded-For` that is not a trusted
/// proxy.
///
/// Each proxy appends the address of its own peer. Anything before that may have been written by
/// the client.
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
