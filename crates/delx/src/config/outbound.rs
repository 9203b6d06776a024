//! Which addresses utilities and webhooks may contact, and which name server they use.

use std::net::SocketAddr;

use anyhow::{Context, Result};
use delx_tools::AccessMode;
use delx_utilities::Outbound;
use delx_utilities::outbound::Settings;

use super::{Networks, networks};

/// The options for requests to URLs that a caller chose.
#[derive(clap::Args)]
pub struct OutboundOptions {
    /// Addresses or CIDRs that may be contacted although they are not public
    #[arg(long, env = "DELX_OUTBOUND_ALLOW", value_name = "CIDRS", value_parser = networks)]
    outbound_allow: Vec<Networks>,
    /// The name server for utilities and webhooks [default: the system's]
    #[arg(long, env = "DELX_OUTBOUND_DNS", value_name = "ADDRESS", value_parser = name_server)]
    outbound_dns: Option<SocketAddr>,
}

fn name_server(text: &str) -> Result<SocketAddr> {
    let text = text.trim();
    let on_usual_port = |_| text.parse().map(|address| SocketAddr::new(address, 53));
    text.parse().or_else(on_usual_port).context("not an IP address, with or without a port")
}

impl OutboundOptions {
    pub fn client(&self, access: AccessMode) -> Outbound {
        Outbound::new(Settings {
            allow: Networks::joined(&self.outbound_allow),
            name_server: self.outbound_dns,
            hides_internal_names: access == AccessMode::Public,
            ..Settings::default()
        })
    }
}
