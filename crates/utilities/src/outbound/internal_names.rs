//! Which DNS names belong to the server's own network.

use hickory_resolver::proto::rr::{Name, Record};
use ipnet::IpNet;

use super::address::is_permitted;

/// Top-level names that the public DNS does not have, and that private networks use.
const PRIVATE_ZONES: [&str; 10] = [
    "consul",
    "corp",
    "home",
    "internal",
    "intranet",
    "lan",
    "local",
    "localdomain",
    "private",
    "svc",
];

/// Whether a name is in a private zone, or stands for or leads to an address that the guard refuses.
pub(super) fn is_internal(name: &Name, answers: &[Record], allowed: &[IpNet]) -> bool {
    let text = name.to_lowercase().to_ascii();
    let zone = text.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
    let reversed = name.parse_arpa_name().ok().map(|network| network.addr());
    let found = answers.iter().filter_map(|record| record.data.ip_addr());
    PRIVATE_ZONES.contains(&zone)
        || text.ends_with("home.arpa.")
        || found.chain(reversed).any(|address| !is_permitted(address, allowed))
}
