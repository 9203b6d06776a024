//! What a transport passes to dispatch beside a tool's name and arguments.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use super::Caller;
use super::rate_limit::Allowance;
use crate::Tier;

/// The id that joins a reply to its lines in the log.
#[derive(Clone, Copy, Default)]
pub struct RequestId(pub u64);

impl std::fmt::Display for RequestId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Proof that a payment for one utility call was verified. No transport can make one.
#[derive(Clone)]
pub struct Paid(pub(crate) ());

/// A caller whom the server itself has established, for a call that it makes on their behalf. No
/// transport can make one.
#[derive(Clone)]
pub struct ActingFor(pub(crate) Caller);

/// What a transport knows of a request besides its arguments. It is not `Debug`, since it may hold a
/// credential.
#[derive(Clone, Default)]
pub struct RequestContext {
    pub request_id: RequestId,
    /// The client's address, or `None` for a call made within the process.
    pub address: Option<IpAddr>,
    /// The request came to a local server from an account other than the one that runs it.
    pub is_other_account: bool,
    /// A fleet key or an agent token.
    pub token: Option<String>,
    /// This and the next four fields fill the argument of their name when a call leaves it out.
    pub agent_id: Option<String>,
    pub session_id: Option<String>,
    pub controller_id: Option<String>,
    pub source: Option<String>,
    pub idempotency_key: Option<String>,
    /// The listing that the caller was shown, if not the whole. A reply names no other tool.
    pub tier: Option<Tier>,
    /// Fills the `deadline_ms` argument.
    pub deadline_ms: Option<String>,
    /// The request has been counted against the rate limit, so the calls made for it are not.
    pub is_charged: bool,
    pub paid: Option<Paid>,
    pub acting_for: Option<ActingFor>,
    /// Where dispatch leaves the caller's remaining allowance, for the transport to report.
    pub allowance: Arc<Mutex<Option<Allowance>>>,
    /// The capacity that the transport reserved for the request. Work that outlives the reply keeps
    /// a clone, so that it still counts as load.
    pub permit: Option<Arc<dyn Send + Sync>>,
}

impl RequestContext {
    /// What is left of the caller's rate limit, once the request has been counted.
    pub fn allowance(&self) -> Option<Allowance> {
        *self.allowance.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn set_allowance(&self, allowance: Allowance) {
        *self.allowance.lock().unwrap_or_else(PoisonError::into_inner) = Some(allowance);
    }
}
