//! Charging for a route with x402, versions 1 and 2. Nothing here knows a transport.
//!
//! 1. Without a payment header, answer 402 with [`Terms::challenge`].
//! 2. [`Terms::accept`] reads the header and matches it to an offer of ours.
//! 3. [`Facilitator::verify`], then do the work and hold its output.
//! 4. If the work succeeded, [`Facilitator::settle`], and release the output with the [`Receipt`].

mod facilitator;
mod terms;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};
pub use facilitator::{Facilitator, Receipt, Verified};
use serde_json::Value;
pub use terms::{Challenge, Offer, Payment, Terms};

/// Carries a version 2 challenge.
pub const CHALLENGE_HEADER: &str = "payment-required";
/// A client pays with one of these: version 2, then version 1.
pub const PAYMENT_HEADERS: [&str; 2] = ["payment-signature", "x-payment"];

#[derive(Debug, thiserror::Error)]
pub enum PaymentError {
    #[error("The payment header {0}. Send the payment as JSON in standard base64.")]
    MalformedPayment(&'static str),
    #[error("The payment matches no offer for this route. Pay one of the offers as it stands.")]
    NoMatchingOffer,
    #[error("The payment is in use by another request. Sign a new one for each request.")]
    PaymentInUse,
    #[error("The facilitator refused the payment: {0}. Sign a new one.")]
    PaymentRefused(String),
    /// The output must be withheld, and the receipt sent.
    #[error("The payment was not settled: {reason}. See the receipt before paying again.")]
    SettlementFailed { reason: String, receipt: Receipt },
    /// The cause is for the operator's log.
    #[error("The payment facilitator gave no verdict. Try again later.")]
    FacilitatorUnavailable { cause: String },
}

pub fn is_evm_address(text: &str) -> bool {
    let digits = text.strip_prefix("0x").unwrap_or_default();
    digits.len() == 40 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub(crate) fn encode_header(value: &Value) -> String {
    STANDARD.encode(value.to_string())
}

/// The error completes a sentence about the header.
pub(crate) fn decode_header(header: &str) -> Result<Value, &'static str> {
    if header.len() > 64 * 1024 {
        return Err("is longer than 64 KiB");
    }
    let json =
        STANDARD_PAD_INDIFFERENT.decode(header.trim()).map_err(|_| "is not standard base64")?;
    serde_json::from_slice(&json).ok().filter(Value::is_object).ok_or("does not hold a JSON object")
}

/// Each network's CAIP-2 id, which version 2 uses, and its name in version 1.
pub(crate) const NAMED_NETWORKS: [(&str, &str); 2] =
    [("eip155:8453", "base"), ("eip155:84532", "base-sepolia")];

/// The networks on which a price in USDC can be asked.
#[derive(Clone, Copy, Debug, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Network {
    Base,
    BaseSepolia,
}
