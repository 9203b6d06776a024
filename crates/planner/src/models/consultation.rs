//! The result of asking the chain of providers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Provider;

/// The first valid answer, if any, and why each provider before it gave none.
#[derive(Clone, Debug, PartialEq)]
pub struct Consultation<T> {
    /// `None` when no provider gave a valid answer in time.
    pub answer: Option<Answer<T>>,
    /// The providers that were passed over, in order.
    pub fallbacks: Vec<Fallback>,
}

/// A model's validated answer, and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<T> {
    pub value: T,
    pub provider: Provider,
    /// The model as served, or as configured if the reply gave no plausible name.
    pub model: String,
    /// The API that was called: `responses`, `chat_completions` or `generate_content`.
    pub api: &'static str,
}

/// A provider that was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Fallback {
    pub provider: Provider,
    pub reason: Reason,
}

delx_domain::vocabulary! {
    /// Why a provider gave no usable answer.
    pub enum Reason {
        // The provider could not serve the call.
        Timeout, Unreachable, Unavailable, RateLimited, NotFound, Authentication, QuotaExhausted,
        // It is working, but this call came to nothing.
        BadRequest, Refused, Truncated, Oversized, InvalidReply, RefutedAction,
        // It was not asked.
        CircuitOpen, Busy, NoTimeLeft,
    }
}
