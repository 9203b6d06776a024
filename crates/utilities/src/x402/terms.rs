//! What a route costs, and whether a payment is for it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::{NAMED_NETWORKS, Network, PaymentError, decode_header, encode_header};

const MIME_TYPE: &str = "application/json";

/// One way to pay, in the form of version 2.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub scheme: String,
    /// A CAIP-2 id, such as `eip155:8453`.
    pub network: String,
    /// In the asset's atomic units.
    pub amount: String,
    pub asset: String,
    pub pay_to: String,
    pub max_timeout_seconds: u32,
    /// For a token, its signing domain: `name` and `version`.
    #[serde(default)]
    pub extra: Map<String, Value>,
}

/// The price of one route.
#[derive(Clone, Debug)]
pub struct Terms {
    pub resource_url: String,
    pub description: String,
    pub offers: Vec<Offer>,
}

/// One 402 that clients of both versions can read. It must not be cached.
#[derive(Debug)]
pub struct Challenge {
    /// The version 2 challenge, to be sent in `CHALLENGE_HEADER`.
    pub header: String,
    /// The version 1 challenge. It leaves out offers on networks that have no name in that version.
    pub body: Value,
}

/// A client's payment with the offer of ours that it answers.
pub struct Payment {
    pub(super) version: u64,
    pub(super) sent: Value,
    pub(super) requirements: Value,
}

impl Offer {
    pub fn usdc(network: Network, millionths: u64, pay_to: &str) -> Self {
        let (asset, name) = match network {
            Network::Base => ("0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913", "USD Coin"),
            Network::BaseSepolia => ("0x036CbD53842c5426634e7929541eC2318f3dCF7e", "USDC"),
        };
        Self {
            scheme: "exact".into(),
            network: NAMED_NETWORKS[network as usize].0.into(),
            amount: millionths.to_string(),
            asset: asset.into(),
            pay_to: pay_to.into(),
            max_timeout_seconds: 60,
            extra: [("name", name), ("version", "2")]
                .map(|(key, value)| (key.into(), value.into()))
                .into_iter()
                .collect(),
        }
    }

    /// Whether `accepted` is this offer. A client may add keys to `extra`, but may change nothing
    /// else.
    fn is_accepted_as(&self, accepted: &Value) -> bool {
        let ours = json!(self);
        let mut fields = ours.as_object().into_iter().flatten().filter(|(key, _)| *key != "extra");
        fields.all(|(key, value)| accepted[key] == *value)
            && self.extra.iter().all(|(key, value)| accepted["extra"][key] == *value)
    }
}

impl Terms {
    fn offers_v1(&self) -> impl Iterator<Item = Value> {
        self.offers.iter().filter_map(|offer| {
            let (_, network) = NAMED_NETWORKS.iter().find(|(id, _)| *id == offer.network)?;
            Some(json!({
                "scheme": offer.scheme,
                "network": network,
                "maxAmountRequired": offer.amount,
                "resource": self.resource_url,
                "description": self.description,
                "mimeType": MIME_TYPE,
                "payTo": offer.pay_to,
                "maxTimeoutSeconds": offer.max_timeout_seconds,
                "asset": offer.asset,
                "extra": offer.extra,
            }))
        })
    }

    /// The 402 for these terms. `error` tells the client why it is being asked to pay.
    pub fn challenge(&self, error: &str) -> Challenge {
        let resource = json!({"url": self.resource_url, "description": self.description, "mimeType": MIME_TYPE});
        let current =
            json!({"x402Version": 2, "error": error, "resource": resource, "accepts": self.offers});
        let accepts: Vec<_> = self.offers_v1().collect();
        Challenge {
            header: encode_header(&current),
            body: json!({"x402Version": 1, "error": error, "accepts": accepts}),
        }
    }

    /// Reads the value of either of `PAYMENT_HEADERS`, and finds the offer that it pays.
    pub fn accept(&self, header: &str) -> Result<Payment, PaymentError> {
        let sent = decode_header(header).map_err(PaymentError::MalformedPayment)?;
        if !sent["payload"].is_object() {
            return Err(PaymentError::MalformedPayment("has no payload"));
        }
        let (version, requirements) = match sent["x402Version"].as_u64() {
            Some(1) => {
                let is_chosen =
                    |offer: &Value| ["scheme", "network"].iter().all(|key| offer[key] == sent[key]);
                (1, self.offers_v1().find(is_chosen))
            }
            Some(2) => {
                let chosen =
                    self.offers.iter().find(|offer| offer.is_accepted_as(&sent["accepted"]));
                (2, chosen.map(|offer| json!(offer)))
            }
            _ => return Err(PaymentError::MalformedPayment("has no x402Version of 1 or 2")),
        };
        Ok(Payment {
            version,
            requirements: requirements.ok_or(PaymentError::NoMatchingOffer)?,
            sent,
        })
    }
}

impl Payment {
    /// A hash that identifies the payment. It is the same for every spelling of one authorization,
    /// and is safe to store or log.
    pub fn id(&self) -> String {
        let mut payload = self.sent["payload"].clone();
        payload.sort_all_objects();
        let field = |key: &str| {
            let hex = payload["authorization"][key].as_str()?.to_ascii_lowercase();
            Some(hex.trim_start_matches("0x").to_owned())
        };
        let identity = match field("from").zip(field("nonce")) {
            Some((from, nonce)) => format!("{from} {nonce}"),
            None => payload.to_string(),
        };
        Sha256::digest(identity).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
