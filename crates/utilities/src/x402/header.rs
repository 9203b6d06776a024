//! The HTTP headers of x402, each of which holds JSON in base64.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};
use serde_json::Value;

/// The header that carries a version 2 challenge.
pub const CHALLENGE_HEADER: &str = "payment-required";
/// The headers in which a client pays: that of version 2, then that of version 1.
pub const PAYMENT_HEADERS: [&str; 2] = ["payment-signature", "x-payment"];

pub(crate) fn encode_header(value: &Value) -> String {
    STANDARD.encode(value.to_string())
}

/// Decodes a header's JSON object. The error completes a sentence about the header.
pub(crate) fn decode_header(header: &str) -> Result<Value, &'static str> {
    if header.len() > 64 * 1024 {
        return Err("is longer than 64 KiB");
    }
    let json =
        STANDARD_PAD_INDIFFERENT.decode(header.trim()).map_err(|_| "is not standard base64")?;
    serde_json::from_slice(&json).ok().filter(Value::is_object).ok_or("does not hold a JSON object")
}

/// The header that tells the client what became of its payment.
#[derive(Debug)]
pub struct Receipt {
    /// The name depends on the version that the client paid with.
    pub header_name: &'static str,
    pub header_value: String,
    pub transaction: Option<String>,
}
