//! How many calls a minute each caller may make, counted within one process.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use delx_domain::{FleetId, StreamKey};
use governor::Quota;
use governor::clock::{Clock, DefaultClock};
use governor::middleware::StateInformationMiddleware;
use governor::state::keyed::DashMapStateStore;

use crate::{ErrorKind, ToolError};

/// Whom a call is counted against.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum RateLimitKey {
    Address(IpAddr),
    /// A fleet key, on a call that is about no agent.
    Fleet(FleetId),
    Agent(StreamKey),
}

/// The address to count calls by. One subscriber holds a whole IPv6 /64, so that counts as one.
pub fn subscriber_address(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

/// What is left of a caller's rate limit after a call.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub limit: u32,
    pub remaining: u32,
    /// The time until the whole allowance is back.
    pub reset_seconds: u64,
    /// Set when the call was refused.
    pub retry_after_seconds: Option<u64>,
}

impl From<Allowance> for ToolError {
    fn from(spent: Allowance) -> Self {
        let message = format!("More than {} calls a minute; this one was not run.", spent.limit);
        let hint = format!("Try again in {} s.", spent.retry_after_seconds.unwrap_or(1));
        Self::new(ErrorKind::RateLimited, message, hint)
    }
}

/// A token bucket for each [`RateLimitKey`].
pub(super) struct RateLimiter {
    limit: u32,
    buckets: governor::RateLimiter<
        RateLimitKey,
        DashMapStateStore<RateLimitKey>,
        DefaultClock,
        StateInformationMiddleware,
    >,
}

impl RateLimiter {
    pub fn new(per_minute: NonZeroU32) -> Self {
        let buckets =
            governor::RateLimiter::dashmap(Quota::per_minute(per_minute)).with_middleware();
        Self { limit: per_minute.get(), buckets }
    }

    pub fn charge(&self, key: &RateLimitKey) -> Allowance {
        let seconds = |wait: Duration| wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
        let (remaining, retry_after_seconds) = match self.buckets.check_key(key) {
            Ok(state) => (state.remaining_burst_capacity(), None),
            Err(refusal) => {
                (0, Some(seconds(refusal.wait_time_from(self.buckets.clock().now())).max(1)))
            }
        };
        let refill = Duration::from_mins(1) * self.limit.saturating_sub(remaining) / self.limit;
        Allowance {
            limit: self.limit,
            remaining,
            reset_seconds: seconds(refill),
            retry_after_seconds,
        }
    }

    pub fn forget_idle(&self) {
        self.buckets.retain_recent();
        self.buckets.shrink_to_fit();
    }
}
