//! Stateless checks that help an agent verify what broke, and the guarded client they go through.

mod budget;
mod catalog;
mod crawl;
mod display;
mod fetch_status;
mod input;
mod jwt;
mod lists;
mod network;
pub mod outbound;
mod partial_json;
#[cfg(feature = "testing")]
pub mod testing;
mod units;
mod utility;
mod web;
pub mod x402;
mod x402_checks;

pub use catalog::visit_each;
pub use outbound::Outbound;
pub use utility::{CheckFailure, Judgement, Utility, UtilityVisitor};
