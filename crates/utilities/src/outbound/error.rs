//! Why a request got no answer.

use std::error::Error as _;
use std::net::IpAddr;
use std::time::Duration;
use std::{io, iter};

use delx_domain::text::{excerpt, quote};

/// Why an outbound request failed.
///
/// Each message gives the cause and the remedy. None repeats a URL, since a URL may hold a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Error {
    #[error("The URL cannot be used: {0}. Give an absolute http or https URL.")]
    InvalidUrl(String),
    #[error(
        "{0} is a loopback, private or otherwise special address, which this server does not \
         contact. Use a public address, or have the operator add its range to DELX_OUTBOUND_ALLOW."
    )]
    BlockedAddress(IpAddr),
    #[error("The name {host} did not resolve: {reason}. Check its spelling and its DNS records.")]
    DnsFailure { host: String, reason: String },
    #[error("The connection was refused. Check the port, and that the service is running.")]
    ConnectionRefused,
    #[error("The connection failed: {0}. Check the service and the network path to it.")]
    ConnectionFailed(String),
    #[error(
        "The TLS handshake failed: {0}. Check the certificate, or use http:// if the port does \
         not speak TLS."
    )]
    TlsFailure(String),
    #[error(
        "No complete answer came within {} s. The target is slow or unreachable; try again later \
         or allow more time.", .0.as_secs_f32()
    )]
    Timeout(Duration),
    #[error("The target redirected more than {0} times. Look for a redirect loop.")]
    TooManyRedirects(u8),
    #[error("The body is over the limit of {0} bytes. Use a smaller document.")]
    TooLarge(usize),
    #[error("The answer is not usable HTTP: {0}. Check the scheme, the port and the service.")]
    BadResponse(String),
}

impl Error {
    /// The error's stable wire name, in `snake_case`.
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

/// Quotes and shortens a library's message, which may repeat the peer's text, such as the names in
/// a certificate.
pub(super) fn quoted_cause(cause: &dyn std::error::Error) -> String {
    quote(&excerpt(&cause.to_string(), 240))
}

fn classify(error: &(dyn std::error::Error + 'static)) -> Error {
    let mut innermost = error;
    // An `io::Error` skips the error that it wraps when asked for its source.
    let causes = iter::successors(Some(error), |&cause| match cause.downcast_ref::<io::Error>() {
        Some(wrapper) => wrapper.get_ref().map(|inner| inner as _),
        None => cause.source(),
    });
    for cause in causes {
        if let Some(ours) = cause.downcast_ref::<Error>() {
            return ours.clone();
        }
        if cause.is::<rustls::Error>() {
            return Error::TlsFailure(quoted_cause(cause));
        }
        if cause.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::ConnectionRefused) {
            return Error::ConnectionRefused;
        }
        innermost = cause;
    }
    Error::ConnectionFailed(quoted_cause(innermost))
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        let connected = !error.is_connect();
        let error = error.without_url();
        match classify(error.source().unwrap_or(&error)) {
            Self::ConnectionFailed(cause) if connected => Self::BadResponse(cause),
            other => other,
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        classify(&error)
    }
}

impl From<rustls::Error> for Error {
    fn from(error: rustls::Error) -> Self {
        classify(&error)
    }
}
