//! Charging for a route with x402, versions 1 and 2. Nothing here knows a transport.
//!
//! 1. Without a payment header, answer 402 with [`Terms::challenge`].
//! 2. [`Terms::accept`] reads the header and matches it to an offer of ours.
//! 3. [`Facilitator::verify`], then do the work and hold its output.
//! 4. If the work succeeded, [`Facilitator::settle`], and release the output with the [`Receipt`].

mod credential;
mod error;
mod facilitator;
mod header;
mod network;
mod terms;

pub use credential::Credential;
pub use error::PaymentError;
pub use facilitator::{Facilitator, Verified};
pub use header::{CHALLENGE_HEADER, PAYMENT_HEADERS, Receipt};
pub(crate) use header::{decode_header, encode_header};
pub(crate) use network::NAMED_NETWORKS;
pub use network::{Network, is_evm_address};
pub use terms::{Challenge, Offer, Payment, Terms};
