//! Turns a host into the addresses that may be contacted.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use hickory_resolver::TokioResolver;
use hickory_resolver::config::{LookupIpStrategy, NameServerConfig, ResolveHosts, ResolverConfig};
use hickory_resolver::net::NetError;
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use super::Error;
use super::address::{is_listed, is_permitted};
use super::error::quoted_cause;

/// Resolves hosts, and lets through only the addresses that may be contacted.
#[derive(Clone)]
pub(super) struct Guard {
    pub allowed: Arc<[IpNet]>,
    /// Whether a public address may be contacted without being in `allowed`.
    pub admits_public: bool,
    pub name_server: Option<SocketAddr>,
    pub hides_internal_names: bool,
}

pub(super) fn host_of(url: &Url) -> Result<Host<&str>, Error> {
    let host = url.host().filter(|_| matches!(url.scheme(), "http" | "https"));
    host.ok_or_else(|| Error::InvalidUrl("its scheme is not http or https".into()))
}

pub(crate) fn dns_failure(host: &str, error: &NetError) -> Error {
    let reason = match error {
        _ if error.is_nx_domain() => "no such name exists".into(),
        _ if error.is_no_records_found() => "it has no address".into(),
        other => quoted_cause(other),
    };
    Error::DnsFailure { host: host.into(), reason }
}

impl Guard {
    /// Builds a new resolver each time, because a check made after a repair must not see a cached
    /// answer.
    pub fn resolver(&self, hosts_file: ResolveHosts) -> Result<TokioResolver, NetError> {
        let mut builder = match self.name_server {
            None => TokioResolver::builder_tokio()?,
            Some(address) => {
                let mut server = NameServerConfig::udp_and_tcp(address.ip());
                server
                    .connections
                    .iter_mut()
                    .for_each(|connection| connection.port = address.port());
                let config = ResolverConfig::from_name_servers(vec![server]);
                TokioResolver::builder_with_config(config, TokioRuntimeProvider::default())
            }
        };
        let options = builder.options_mut();
        options.use_hosts_file = hosts_file;
        options.ip_strategy = LookupIpStrategy::Ipv4AndIpv6;
        builder.build()
    }

    fn admits(&self, address: IpAddr) -> bool {
        let rule = if self.admits_public { is_permitted } else { is_listed };
        rule(address, &self.allowed)
    }

    /// The host's permitted addresses. It fails if there are none, so the list is never empty.
    pub async fn addresses(&self, host: Host<&str>) -> Result<Vec<IpAddr>, Error> {
        let found: Vec<IpAddr> = match host {
            Host::Ipv4(address) => vec![address.into()],
            Host::Ipv6(address) => vec![address.into()],
            Host::Domain(name) => {
                let lookup = async { self.resolver(ResolveHosts::Always)?.lookup_ip(name).await };
                lookup.await.map_err(|error| dns_failure(name, &error))?.iter().collect()
            }
        };
        let (permitted, blocked): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|address| self.admits(*address));
        match (permitted.is_empty(), blocked.into_iter().min()) {
            (false, _) => Ok(permitted),
            (true, Some(address)) => Err(Error::BlockedAddress(address)),
            (true, None) => Err(Error::DnsFailure {
                host: host.to_string(),
                reason: "it has no address".into(),
            }),
        }
    }
}

/// The HTTP client connects to the addresses that this returns, so a name cannot change its address
/// between the check and the connection.
impl Resolve for Guard {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.clone();
        Box::pin(async move {
            let addresses = guard.addresses(Host::Domain(name.as_str())).await?;
            Ok(Box::new(addresses.into_iter().map(|address| SocketAddr::new(address, 0))) as Addrs)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guard_for_the_allowed_alone_admits_no_other_public_address() {
        let allowed = ["10.1.0.0/16".parse().unwrap()].into();
        let guard =
            Guard { allowed, admits_public: false, name_server: None, hides_internal_names: false };
        let addresses = ["10.1.2.3", "::ffff:10.1.2.3", "10.2.0.1", "100.128.0.0"];
        let admitted = addresses.map(|address| guard.admits(address.parse().unwrap()));
        assert_eq!(admitted, [true, true, false, false]);
    }
}
