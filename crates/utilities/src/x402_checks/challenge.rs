//! Whether one unpaid request is answered with payment terms that a client can use.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;

use crate::budget::CheckBudget;
use crate::lists::{Omitted, distinct};
use crate::outbound::header::{CONTENT_TYPE, HeaderValue};
use crate::outbound::{Request, Response};
use crate::partial_json::Keep::{self, Each, Fields, Scalar};
use crate::partial_json::text_of;
use crate::x402::{CHALLENGE_HEADER, NAMED_NETWORKS, decode_header, is_evm_address};
use crate::{CheckFailure, display};

const MAX_OFFERS: usize = 10;

static BODY: Keep = Fields(&[
    ("x402Version", Scalar),
    ("resource", Fields(&[("url", Scalar)])),
    ("accepts", Each(&Each(&Scalar))),
]);

// The HTTP method of the unpaid request.
#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub(super) enum Method {
    #[default]
    Get,
    Post,
}

// The payment terms with which a server answered, and what is wrong with them.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Challenge {
    url: String,
    method: Method,
    pub status: u16,
    /// The terms have the right shape. That does not prove that paying works.
    pub valid: bool,
    x402_version: Option<u64>,
    offers: Vec<Offer>,
    /// Each stops a client from paying.
    pub problems: Vec<String>,
    pub warnings: Vec<String>,
    #[serde(flatten)]
    omitted: Omitted,
}

#[derive(Serialize, JsonSchema)]
struct Offer {
    scheme: Option<String>,
    network: Option<String>,
    /// In the asset's atomic units.
    amount: Option<String>,
    asset: Option<String>,
    pay_to: Option<String>,
}

fn non_empty(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

impl Challenge {
    pub async fn at(
        budget: &CheckBudget<'_>,
        url: &Url,
        method: Method,
    ) -> Result<Self, CheckFailure> {
        let mut request = match method {
            Method::Get => Request::get(url.clone()),
            Method::Post => Request::post(url.clone(), "{}"),
        };
        if request.body.is_some() {
            request.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        }
        let response = budget.send(Request { max_bytes: super::MAX_BYTES, ..request }).await?;
        let status = response.status.as_u16();
        let mut challenge = Self { url: display::url(url), method, status, ..Self::default() };
        let judge = move || {
            if let Err(problem) = challenge.read(&response) {
                challenge.problems.push(problem);
            }
            challenge.warnings = distinct(challenge.warnings).collect();
            Self { valid: challenge.problems.is_empty(), ..challenge }
        };
        budget.parse(judge).await
    }

    /// Reads and checks the terms. An error is a problem so serious that no more can be checked.
    fn read(&mut self, response: &Response) -> Result<(), String> {
        if response.status != 402 {
            return Err(format!("An unpaid request got HTTP {}, not 402.", self.status));
        }
        let header = response.header(CHALLENGE_HEADER);
        let terms = match header {
            Some(header) => decode_header(header)
                .map_err(|why| format!("The PAYMENT-REQUIRED header {why}."))?,
            None => BODY.read_json(&response.text()).unwrap_or_default(),
        };
        self.x402_version =
            terms["x402Version"].as_u64().filter(|version| matches!(version, 1 | 2));
        let version =
            self.x402_version.ok_or("The 402 has no x402Version of 1 or 2 in a header or body.")?;
        if version == 2 {
            if header.is_none() {
                self.warnings.push(
                    "Version 2 terms are only in the body, where clients do not look.".into(),
                );
            }
            self.check_resource(
                &terms["resource"]["url"],
                "The terms have no resource.url.",
                &response.url,
            );
        }
        let offers = terms["accepts"].as_array().filter(|offers| !offers.is_empty());
        let offers: Vec<_> =
            self.omitted.cap("offers", MAX_OFFERS, offers.ok_or("accepts lists no offer.")?);
        for (index, offer) in offers.into_iter().enumerate() {
            self.check_offer(&format!("accepts[{index}]"), offer, version, &response.url);
        }
        Ok(())
    }

    fn check_resource(&mut self, named: &Value, if_missing: &str, asked: &Url) {
        let is_same = |url: Url| url.origin() == asked.origin() && url.path() == asked.path();
        match non_empty(named) {
            None => self.problems.push(if_missing.into()),
            Some(url) if url.parse().is_ok_and(is_same) => {}
            Some(_) => {
                self.warnings.push("The terms name another URL than the one requested.".into())
            }
        }
    }

    fn check_offer(&mut self, at: &str, offer: &Value, version: u64, asked: &Url) {
        let price = if version == 1 { "maxAmountRequired" } else { "amount" };
        for key in ["scheme", "network", "asset", "payTo", price] {
            if non_empty(&offer[key]).is_none() {
                self.problems.push(format!("{at} needs {key} as a string."));
            }
        }
        if offer["maxTimeoutSeconds"].as_f64().is_none_or(|seconds| seconds <= 0.0) {
            self.problems.push(format!("{at} needs a positive maxTimeoutSeconds."));
        }
        let network = non_empty(&offer["network"]);
        if version == 1 {
            self.check_resource(&offer["resource"], &format!("{at} needs resource."), asked);
            if !offer["description"].is_string() {
                self.problems.push(format!("{at} needs description."));
            }
        } else if network.is_some_and(|network| !network.contains(':')) {
            self.problems.push(format!("{at} needs a CAIP-2 network, such as eip155:8453."));
        }
        // Addresses are checked only on EVM networks. On others, an asset may be a currency code
        // and a payee a role.
        let is_evm = |network: &str| {
            network.starts_with("eip155:")
                || NAMED_NETWORKS.iter().any(|(_, name)| *name == network)
        };
        for key in ["asset", "payTo"].into_iter().filter(|_| network.is_some_and(is_evm)) {
            if non_empty(&offer[key]).is_some_and(|address| !is_evm_address(address)) {
                self.problems.push(format!("{at}.{key} is not an address on its network."));
            }
        }
        if non_empty(&offer[price])
            .is_some_and(|amount| !amount.bytes().all(|b| b.is_ascii_digit()))
        {
            self.warnings.push(format!("{at}.{price} is not a whole number of atomic units."));
        }
        let [scheme, network, amount, asset, pay_to] =
            ["scheme", "network", price, "asset", "payTo"].map(|key| text_of(&offer[key]));
        self.offers.push(Offer { scheme, network, amount, asset, pay_to });
    }
}
