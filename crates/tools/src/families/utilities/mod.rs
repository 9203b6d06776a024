//! Offers the stateless checks of `delx_utilities` as tools, with their quota and their price.
//!
//! The Protocol's tools stay free by construction. Only `tool::run` spends a quota or demands a
//! price, and it runs only a `Utility`, which no Protocol tool is. A price is keyed by a
//! `UtilityName`, which only a utility has.

mod quota;
mod sale;
mod tool;

pub use sale::{Sale, payment_terms, sell};
pub(super) use tool::register;
