//! Stateless checks that help an agent verify what broke, and the guarded client they go through.

mod answer;
mod catalog;
mod crawl;
mod input;
mod jwt;
mod lists;
mod network;
pub mod outbound;
mod outline;
mod paywall;
mod shown;
#[cfg(feature = "testing")]
pub mod testing;
mod units;
mod utility;
mod visit;
mod web;
pub mod x402;

pub use catalog::each;
pub use outbound::Outbound;
pub use utility::{Failure, Judgement, Utility, Visitor};
