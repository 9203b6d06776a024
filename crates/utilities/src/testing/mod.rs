//! Servers on loopback for tests. Each stops when it is dropped.
#![expect(clippy::unwrap_used, reason = "a test cannot go on without its fixture")]

mod authority;
mod name_server;
pub mod payments;
mod site;

pub use authority::{CertificateAuthority, TlsIdentity};
pub use name_server::NameServer;
pub use site::{MockResponse, MockSite, ReceivedRequest};
use tokio::task::JoinSet;

use crate::outbound::Settings;

/// Client settings that allow 127.0.0.1 and no other special address.
pub fn settings() -> Settings {
    Settings { allow: vec!["127.0.0.1/32".parse().unwrap()], ..Settings::default() }
}

/// Runs `server` until the set is dropped.
fn serve(server: impl Future<Output = ()> + Send + 'static) -> JoinSet<()> {
    JoinSet::from_iter([server])
}
