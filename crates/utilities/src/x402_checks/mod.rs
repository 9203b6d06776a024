//! Inspects other people's x402 servers. Nothing is paid.

mod audit;
mod challenge;
mod probe;
mod resources;

pub use audit::X402ServerAudit;
pub use probe::X402ServerProbe;
pub use resources::X402ResourceSummary;

/// The most bytes that are read of each document.
const MAX_BYTES: usize = 512 * crate::units::KIB;
