//! Builds an HTTP client for a URL that the operator chose. A URL that a caller chose needs the
//! guarded client of `delx-utilities`.

use std::net::IpAddr;

use reqwest::{Client, ClientBuilder, Url};

/// Starts a client for `url`. For plain HTTP it skips the system's certificates, which are slow to
/// load.
pub fn client(url: &Url) -> ClientBuilder {
    // This fails only when the process already has a crypto provider, which serves as well.
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but is the one we link")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let builder = Client::builder().user_agent(concat!("delx/", env!("CARGO_PKG_VERSION")));
    if url.scheme() == "https" { builder } else { builder.tls_certs_only([]) }
}

/// Whether a URL names this machine.
pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}
