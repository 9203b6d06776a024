//! DNS, TLS and HTTP: the layers that a failed call went through.

mod dns;
mod headers;
mod health;
mod security_txt;
mod tls;

pub use dns::DnsLookup;
pub use headers::HttpHeadersInspect;
pub use health::UrlHealth;
pub use security_txt::SecurityTxtInspect;
pub use tls::TlsInspect;
