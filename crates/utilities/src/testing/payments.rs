//! A facilitator that agrees to everything, and payments to send it. No money is involved.

use serde_json::{Value, json};

use super::{MockResponse, MockSite};
use crate::x402::{Network, Offer, decode_header, encode_header};

/// A tenth of a cent in USDC on Base Sepolia.
pub fn offer() -> Offer {
    Offer::usdc(Network::BaseSepolia, 1_000, "0x1111111111111111111111111111111111111111")
}

/// Starts a facilitator that accepts every payment. To make it refuse, serve another response at
/// `/verify` or `/settle`.
pub async fn facilitator() -> MockSite {
    let site = MockSite::start().await;
    let settled = json!({"success": true, "transaction": "0xfeed", "network": "eip155:84532"});
    site.serve("/verify", MockResponse::json(200, &json!({"isValid": true})));
    site.serve("/settle", MockResponse::json(200, &settled));
    site
}

/// The header value that pays `accepted`, an offer taken from a challenge of either version.
pub fn pay(accepted: &Value, nonce: &str) -> String {
    let payload = json!({"signature": "0x00", "authorization": {"from": "0xabc", "nonce": nonce}});
    encode_header(&match accepted.get("maxAmountRequired") {
        None => json!({"x402Version": 2, "accepted": accepted, "payload": payload}),
        Some(_) => json!({
            "x402Version": 1, "scheme": accepted["scheme"], "network": accepted["network"],
            "payload": payload,
        }),
    })
}

/// The JSON in a challenge or receipt header.
pub fn read_header(header: &str) -> Value {
    decode_header(header).unwrap()
}
