//! Where access is decided. `SECURITY.md` states the rules in prose.
//!
//! A request passes these checks, in this order:
//!
//! 1. `caller.rs`: whose credential it carries, if any. `oauth` checks an access token.
//! 2. `fleet.rs`: which fleet that caller works in, whether it may read all of it, and whether it
//!    is its operator.
//! 3. `subject.rs`: which agent the call is about, and whether the caller may open its record.
//! 4. `other_agents.rs`: what a tool may then show of other agents.
//!
//! `rate_limit.rs` counts the request, whether or not it passes.

mod caller;
mod fleet;
mod oauth;
mod other_agents;
mod rate_limit;
mod request_context;
mod subject;

use std::num::NonZeroU32;
use std::sync::Arc;

pub(crate) use caller::{
    Caller, Role, hash_secret, new_secret, other_account_error, unauthenticated,
};
use delx_domain::{StreamKey, Timestamp, vocabulary};
use delx_store::Store;
pub(crate) use fleet::not_an_operator;
pub use oauth::{OAUTH_RESOURCES, OAuth, OAuthTerms};
pub(crate) use other_agents::{Readable, must_hide_unaccepted_handoffs};
pub use rate_limit::{Allowance, subscriber_address};
use rate_limit::{RateLimitKey, RateLimiter};
pub use request_context::{ActingFor, Paid, RequestContext, RequestId};
pub(crate) use subject::{Subject, SubjectIds, require_agent};
use tokio::sync::Semaphore;

use crate::Result;

vocabulary! {
    /// What a server grants a caller who has no credential: the whole `local` fleet if the caller
    /// is the server's own account, the unclaimed agents of the public fleet, or nothing.
    pub enum AccessMode { Local, Public, Private }
}

/// Tells the time. Tests and the demo supply their own.
pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// Authenticates requests, counts them against the rate limit, and decides what they may open.
pub struct Access {
    store: Store,
    mode: AccessMode,
    limiter: Option<RateLimiter>,
    metrics_token: Option<String>,
    oauth: Option<Arc<OAuth>>,
    clock: Clock,
    /// Lets one call at a time note its credential's use.
    use_writers: Arc<Semaphore>,
}

impl Access {
    pub(crate) fn new(
        store: Store,
        mode: AccessMode,
        calls_per_minute: Option<NonZeroU32>,
        metrics_token: Option<String>,
        oauth: Option<Arc<OAuth>>,
        clock: Clock,
    ) -> Self {
        let (limiter, use_writers) =
            (calls_per_minute.map(RateLimiter::new), Semaphore::new(1).into());
        Self { store, mode, limiter, metrics_token, oauth, clock, use_writers }
    }

    /// Counts a request that calls no tool and needs no credential against the rate limit.
    pub async fn admit(&self, request_context: &RequestContext) -> Result<()> {
        if self.limiter.is_none() {
            return Ok(());
        }
        let caller = self.caller_of(request_context, request_context.token.as_deref()).await;
        self.charge(request_context, &caller.unwrap_or(Caller::Anonymous), None)
    }

    /// Where there is an OAuth issuer, refuses a request whose client should sign in: it has a bad
    /// credential, or none where one is needed. A client learns of that only from the HTTP status.
    pub async fn require_sign_in(&self, request_context: &RequestContext) -> Result<()> {
        if self.oauth.is_none() {
            return Ok(());
        }
        let caller = self.authenticate(request_context, None).await?;
        self.require_fleet(&caller).map(drop).or_else(|error| {
            self.charge(request_context, &caller, None)?;
            Err(error)
        })
    }

    /// Whether the request's credential or header names an agent, so that its calls need not.
    pub async fn knows_agent(&self, request_context: &RequestContext) -> bool {
        let caller = self.caller_of(request_context, request_context.token.as_deref());
        request_context.agent_id.is_some() || matches!(caller.await, Ok(Caller::Agent(_)))
    }

    /// Authenticates a request that runs no tool, and counts it against the rate limit.
    pub(crate) async fn authenticate_and_charge(
        &self,
        request_context: &RequestContext,
        token: Option<&str>,
    ) -> Result<Caller> {
        let caller = self.authenticate(request_context, token).await?;
        self.charge(request_context, &caller, None).map(|()| caller)
    }

    /// Counts one call: against the agent if the caller has a credential, else against the address.
    pub(crate) fn charge(
        &self,
        request_context: &RequestContext,
        caller: &Caller,
        subject: Option<&StreamKey>,
    ) -> Result<()> {
        let limiter = self.limiter.as_ref().filter(|_| !request_context.is_charged);
        let (Some(limiter), Some(address)) = (limiter, request_context.address) else {
            return Ok(());
        };
        let allowance = limiter.charge(&match (caller, subject) {
            (Caller::Anonymous | Caller::OtherAccount, _) => {
                RateLimitKey::Address(subscriber_address(address))
            }
            (Caller::Agent(key), _) | (Caller::Fleet(..), Some(key)) => {
                RateLimitKey::Agent(key.clone())
            }
            (Caller::Fleet(fleet, _), None) => RateLimitKey::Fleet(*fleet),
        });
        request_context.set_allowance(allowance);
        if allowance.retry_after_seconds.is_some() { Err(allowance.into()) } else { Ok(()) }
    }

    /// Frees the rate limiter's memory of callers whose whole allowance is back.
    pub(crate) fn forget_idle_callers(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.forget_idle();
        }
    }
}
