//! The service that checks a payment and moves the money.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use delx_domain::text::{excerpt, quote};
use reqwest::Client;
use serde_json::{Value, json};
use tokio::sync::OnceCell;
use url::Url;

use super::{Credential, Payment, PaymentError, Receipt, encode_header};
use crate::outbound::{Error, Outbound, Response};

const MAX_BYTES: usize = 16 * 1024;

type PaymentsInUse = Arc<Mutex<HashSet<String>>>;

/// A client of the facilitator. The operator chose its URL, so the address guard does not apply.
pub struct Facilitator {
    outbound: Outbound,
    url: Url,
    credential: Option<Credential>,
    timeout: Duration,
    client: OnceCell<Client>,
    in_use: PaymentsInUse,
}

/// A payment that the facilitator has verified and that is not yet settled.
///
/// Verifying does not spend a payment, so this process refuses a second use of the payment until
/// this value is dropped.
pub struct Verified {
    payment: Payment,
    in_use: PaymentsInUse,
}

impl Drop for Verified {
    fn drop(&mut self) {
        self.in_use.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.payment.id());
    }
}

fn reason(given: &Value) -> String {
    given.as_str().map_or("it gave no reason".into(), |reason| quote(&excerpt(reason, 200)))
}

fn transaction(settlement: &Value) -> Option<&str> {
    settlement["transaction"].as_str().filter(|hash| !hash.is_empty())
}

impl Facilitator {
    /// Makes a client that shows `credential` with each call and allows each call `timeout`. Only the
    /// trusted roots of `outbound` are used.
    pub fn new(
        outbound: Outbound,
        url: Url,
        credential: Option<Credential>,
        timeout: Duration,
    ) -> Self {
        Self {
            outbound,
            url,
            credential,
            timeout,
            client: OnceCell::new(),
            in_use: PaymentsInUse::default(),
        }
    }

    /// Asks the facilitator whether the payment is good, without moving any money.
    pub async fn verify(&self, payment: Payment) -> Result<Verified, PaymentError> {
        if !self.in_use.lock().unwrap_or_else(PoisonError::into_inner).insert(payment.id()) {
            return Err(PaymentError::PaymentInUse);
        }
        let claim = Verified { payment, in_use: self.in_use.clone() };
        match self.ask("verify", "isValid", &claim.payment).await? {
            (true, _) => Ok(claim),
            (false, answer) => Err(PaymentError::PaymentRefused(reason(&answer["invalidReason"]))),
        }
    }

    /// Asks the facilitator to move the money. A settlement that is still pending is requested once
    /// more.
    pub async fn settle(&self, verified: Verified) -> Result<Receipt, PaymentError> {
        let settle = || self.ask("settle", "success", &verified.payment);
        let (mut settled, mut answer) = settle().await?;
        let is_pending =
            answer["errorReason"] == "settlement_pending" && transaction(&answer).is_some();
        // If the repeat gets no verdict, the first receipt still names the transaction.
        if !settled
            && is_pending
            && let Ok(repeat) = settle().await
        {
            (settled, answer) = repeat;
        }
        let receipt = Receipt {
            header_name: if verified.payment.version == 1 {
                "x-payment-response"
            } else {
                "payment-response"
            },
            header_value: encode_header(&answer),
            transaction: transaction(&answer).map(str::to_owned),
        };
        match settled {
            true => Ok(receipt),
            false => Err(PaymentError::SettlementFailed {
                reason: reason(&answer["errorReason"]),
                receipt,
            }),
        }
    }

    /// Calls one endpoint, and returns the verdict under `key` with the whole response. A refusal
    /// counts with any HTTP status, but an approval only with a 2xx.
    async fn ask(
        &self,
        step: &str,
        key: &str,
        payment: &Payment,
    ) -> Result<(bool, Value), PaymentError> {
        let unavailable = |cause| PaymentError::FacilitatorUnavailable { cause };
        let response = crate::outbound::with_timeout(self.timeout, self.post(step, payment)).await;
        let response = response.map_err(|error| unavailable(format!("{step}: {error}")))?;
        let answer: Value = serde_json::from_slice(&response.body).unwrap_or_default();
        match answer[key].as_bool() {
            Some(verdict) if !verdict || response.status.is_success() => Ok((verdict, answer)),
            _ => Err(unavailable(format!(
                "{step}: HTTP {} with no usable {key}",
                response.status.as_u16()
            ))),
        }
    }

    async fn post(&self, step: &str, payment: &Payment) -> Result<Response, Error> {
        let build = async || {
            Ok::<_, Error>(self.outbound.client_builder(&self.url).await?.no_proxy().build()?)
        };
        let client = self.client.get_or_try_init(build).await?;
        let mut url = self.url.clone();
        url.set_path(&format!("{}/{step}", self.url.path().trim_end_matches('/')));
        let body = json!({
            "x402Version": payment.version,
            "paymentPayload": payment.sent,
            "paymentRequirements": payment.requirements,
        });
        let mut request = client.post(url.clone()).json(&body);
        if let Some(credential) = &self.credential {
            request = request.bearer_auth(credential.token_for(&url));
        }
        Response::read(request.send().await?, MAX_BYTES, 0).await
    }
}
