//! Stateless checks, and the guarded outbound client.

pub mod outbound;
#[cfg(feature = "testing")]
pub mod testing;

pub use outbound::Outbound;
