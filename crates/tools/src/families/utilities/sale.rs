//! Sells a utility call with x402: asks for payment, verifies it, runs the call, and settles.

use delx_utilities::x402::{CHALLENGE_HEADER, PaymentError, Receipt, Terms};
use serde_json::{Value, json};

use crate::{
    Arguments, ErrorKind, Paid, Rendered, RequestContext, Result, Service, ToolError, UtilityName,
    given_argument,
};

/// The result of a utility call, with the headers that carry its payment challenge or receipt.
pub struct Sale {
    pub rendered: Rendered,
    pub headers: Vec<(&'static str, String)>,
}

const PAYMENT_NEEDED: &str = "This utility has a price.";

impl From<Rendered> for Sale {
    fn from(rendered: Rendered) -> Self {
        Self { rendered, headers: Vec::new() }
    }
}

impl From<ToolError> for Sale {
    fn from(error: ToolError) -> Self {
        Rendered::from(error).into()
    }
}

impl Sale {
    /// Answers with a request for payment.
    fn challenge(terms: &Terms, reason: &str) -> Self {
        let header = (CHALLENGE_HEADER, terms.challenge(reason).header);
        Self { headers: vec![header], ..payment_required(terms, reason).into() }
    }

    /// Answers a payment that was not accepted.
    fn refusal(terms: &Terms, error: PaymentError) -> Self {
        let (reason, refuse) = (error.to_string(), ToolError::new);
        match error {
            PaymentError::MalformedPayment(_) => {
                refuse(ErrorKind::InvalidArgument, reason, "Call without it to get the offers.")
                    .into()
            }
            PaymentError::FacilitatorUnavailable { cause } => {
                tracing::warn!(%cause, "the payment facilitator failed");
                refuse(ErrorKind::Unavailable, reason, "No result was released.").into()
            }
            _ => Self::challenge(terms, &reason),
        }
    }

    /// Answers a payment that failed to settle. Only a definite refusal brings a new challenge. In
    /// any other case the money may have moved, and a client would answer a challenge by paying
    /// again.
    fn unsettled(terms: &Terms, error: PaymentError, payment: &str) -> Self {
        let reason = error.to_string();
        let receipt = match error {
            PaymentError::SettlementFailed { receipt, .. } if receipt.transaction.is_none() => {
                return Self::challenge(terms, &reason).with_receipt(receipt);
            }
            PaymentError::SettlementFailed { receipt, .. } => Some(receipt),
            _ => None,
        };
        let transaction = receipt.as_ref().and_then(|receipt| receipt.transaction.as_deref());
        tracing::warn!(
            payment,
            transaction,
            "a payment may have settled, and its result was withheld"
        );
        let hint = format!(
            "See whether it settled before you pay again. The operator knows it as {payment}."
        );
        let message = "The settlement was not confirmed, and no result was released.";
        receipt
            .into_iter()
            .fold(ToolError::new(ErrorKind::Unavailable, message, hint).into(), Self::with_receipt)
    }

    fn with_receipt(mut self, receipt: Receipt) -> Self {
        self.headers.push((receipt.header_name, receipt.header_value));
        self
    }
}

fn payment_required(terms: &Terms, reason: &str) -> ToolError {
    let hint = format!("Call {} with an x402 payment header.", terms.resource_url);
    let challenge = terms.challenge(reason).body;
    let offers = json!({"x402Version": challenge["x402Version"], "accepts": challenge["accepts"]});
    ToolError::new(ErrorKind::PaymentRequired, reason, hint).with(offers)
}

/// Returns the terms on which a utility is sold, or `None` if it is free.
pub fn payment_terms(service: &Service, name: UtilityName) -> Option<Terms> {
    let offer = service.settings().utilities.pricing.as_ref()?.offers.get(&name)?;
    Some(Terms {
        resource_url: service.url(&name.path()),
        description: service.registry().find(name.as_str()).ok()?.spec.summary.to_owned(),
        offers: vec![offer.clone()],
    })
}

/// Refuses an unpaid call to a utility that has a price.
pub(super) fn require_free(service: &Service, name: UtilityName) -> Result<()> {
    payment_terms(service, name)
        .map_or(Ok(()), |terms| Err(payment_required(&terms, PAYMENT_NEEDED)))
}

/// Calls a utility, and if it has a price, releases its result only once `payment` has settled.
pub async fn sell(
    service: &Service,
    request_context: &RequestContext,
    name: UtilityName,
    arguments: Arguments,
    payment: Option<&str>,
) -> Sale {
    let Some((pricing, terms)) =
        service.settings().utilities.pricing.as_ref().zip(payment_terms(service, name))
    else {
        return service.call(request_context, name.as_str(), arguments).await.into();
    };
    let sale = async {
        let token = given_argument(&arguments, "agent_token").and_then(Value::as_str);
        service.access().require_fleet(
            &service.access().authenticate_and_charge(request_context, token).await?,
        )?;
        let refuse = |error| Sale::refusal(&terms, error);
        let header = payment.ok_or_else(|| Sale::challenge(&terms, PAYMENT_NEEDED))?;
        let payment = terms.accept(header).map_err(refuse)?;
        let id = payment.id();
        let verified = pricing.facilitator.verify(payment).await.map_err(refuse)?;

        let buyer =
            RequestContext { paid: Some(Paid(())), is_charged: true, ..request_context.clone() };
        let rendered = service.call(&buyer, name.as_str(), arguments).await;
        if rendered.error.is_some() {
            return Ok(rendered.into());
        }
        // A facilitator may confirm the same payment twice, so the store lets only one call use it.
        if !service.store().claim_payment(&id, service.now()).await.map_err(ToolError::from)? {
            return Err(refuse(PaymentError::PaymentInUse));
        }
        match pricing.facilitator.settle(verified).await {
            Ok(receipt) => Ok(Sale::from(rendered).with_receipt(receipt)),
            Err(error) => Err(Sale::unsettled(&terms, error, &id)),
        }
    };
    sale.await.unwrap_or_else(|refusal: Sale| refusal)
}
