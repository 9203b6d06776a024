//! The ways in which a payment can fail.

use super::header::Receipt;

/// Why a payment was not accepted or not settled. The message is for the client.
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
