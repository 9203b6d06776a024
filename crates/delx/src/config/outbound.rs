use anyhow::Result;
use delx_utilities::Outbound;
use delx_utilities::outbound::Settings;
use ipnet::IpNet;

use super::network;

#[derive(clap::Args)]
pub struct OutboundOptions {
    /// Addresses or CIDRs that may be contacted although they are not public
    #[arg(long, env = "DELX_OUTBOUND_ALLOW", value_name = "CIDRS", value_parser = networks)]
    outbound_allow: Vec<Networks>,
}

/// One value, so that a blank variable or a trailing comma is no error.
#[derive(Clone)]
struct Networks(Vec<IpNet>);

fn networks(text: &str) -> Result<Networks> {
    let each = text.split(',').filter(|part| !part.trim().is_empty()).map(network);
    each.collect::<Result<_>>().map(Networks)
}

impl OutboundOptions {
    pub fn client(&self) -> Outbound {
        let allow = self.outbound_allow.iter().flat_map(|networks| &networks.0).copied().collect();
        Outbound::new(Settings { allow, ..Settings::default() })
    }
}
