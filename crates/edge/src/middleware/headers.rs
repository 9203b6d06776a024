//! The fixed headers of every response. A handler overrides one by setting it.

use axum::http::{HeaderName, HeaderValue};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::about::VERSION;

/// A layer that adds one header to each response that lacks it.
pub(crate) type Header = SetResponseHeaderLayer<HeaderValue>;

pub(super) fn header(name: &'static str, value: &'static str) -> Header {
    Header::if_not_present(HeaderName::from_static(name), HeaderValue::from_static(value))
}

/// The server's version, and the headers that forbid caching, framing and content sniffing.
pub(crate) fn defaults() -> (Header, Header, Header, Header, Header, Header) {
    (
        header("x-delx-catalog-version", VERSION),
        header("cache-control", "no-store"),
        header("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
        header("referrer-policy", "no-referrer"),
        header("x-content-type-options", "nosniff"),
        header("x-frame-options", "DENY"),
    )
}

/// The HSTS header, if the server's public address uses HTTPS.
pub(crate) fn strict_transport_security(base_url: &str) -> Option<Header> {
    base_url.starts_with("https:").then(|| header("strict-transport-security", "max-age=31536000"))
}
