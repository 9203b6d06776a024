//! Stops asking a provider that is down, so that callers do not each wait to find out.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Reason;

const FAULTS_TO_OPEN: u32 = 3;
const COOLDOWN: Duration = Duration::from_secs(30);
/// The pause after a fault that only an operator can mend, and the cap on a provider's retry delay.
const MAX_PAUSE: Duration = Duration::from_secs(300);

/// What one call showed about its provider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Health {
    Working,
    Faulty,
    UnavailableFor(Duration),
    Unknown,
}

impl Health {
    pub fn after_failure(reason: Reason, retry_delay: Option<Duration>) -> Self {
        use Reason::*;
        match reason {
            Authentication | QuotaExhausted => Self::UnavailableFor(MAX_PAUSE),
            Timeout | Unreachable | Unavailable | RateLimited | NotFound => retry_delay
                .filter(|wait| !wait.is_zero())
                .map_or(Self::Faulty, |wait| Self::UnavailableFor(wait.min(MAX_PAUSE))),
            // An incident's own text can cause these, so they must not take the provider away from
            // other callers.
            BadRequest | Refused | Truncated | Oversized | InvalidReply | RefutedAction => {
                Self::Working
            }
            CircuitOpen | Busy | NoTimeLeft => Self::Unknown,
        }
    }
}

/// The circuit breaker of one provider.
#[derive(Debug, Default)]
pub(super) struct Breaker(Mutex<State>);

#[derive(Debug, Default)]
struct State {
    consecutive_faults: u32,
    /// When the pause ends, or `None` while the breaker is closed. After that instant it is half
    /// open.
    open_until: Option<Instant>,
    probe_in_flight: bool,
}

impl State {
    fn admits(&self, now: Instant) -> bool {
        !self.probe_in_flight && self.open_until.is_none_or(|until| now >= until)
    }

    fn open(&mut self, until: Instant) {
        self.open_until = self.open_until.max(Some(until));
    }
}

impl Breaker {
    pub fn would_admit(&self, now: Instant) -> bool {
        self.state().admits(now)
    }

    pub fn admit(&self, now: Instant) -> Option<Permit<'_>> {
        let mut state = self.state();
        if !state.admits(now) {
            return None;
        }
        let is_probe = state.open_until.is_some();
        state.probe_in_flight = is_probe;
        Some(Permit { breaker: self, is_probe })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Permission to make one call. If it is dropped unreported, as by a cancelled call, another call
/// may probe the provider.
pub(super) struct Permit<'a> {
    breaker: &'a Breaker,
    is_probe: bool,
}

impl Permit<'_> {
    pub fn report(self, health: Health, now: Instant) {
        let mut state = self.breaker.state();
        // A call that began before the breaker opened is no evidence of a recovery.
        let is_stale = state.open_until.is_some() && !self.is_probe;
        match health {
            Health::UnavailableFor(pause) => state.open(now + pause),
            Health::Working if !is_stale => {
                state.consecutive_faults = 0;
                state.open_until = None;
            }
            Health::Faulty if !is_stale => {
                state.consecutive_faults = state.consecutive_faults.saturating_add(1);
                if self.is_probe || state.consecutive_faults >= FAULTS_TO_OPEN {
                    state.open(now + COOLDOWN);
                }
            }
            Health::Working | Health::Faulty | Health::Unknown => {}
        }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        if self.is_probe {
            self.breaker.state().probe_in_flight = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_probe_starts_another_cooldown() {
        let (breaker, start) = (Breaker::default(), Instant::now());
        for _ in 0..FAULTS_TO_OPEN {
            breaker.admit(start).unwrap().report(Health::Faulty, start);
        }
        assert!(!breaker.would_admit(start + COOLDOWN / 2));

        let half_open = start + COOLDOWN;
        breaker.admit(half_open).unwrap().report(Health::Faulty, half_open);
        assert!(!breaker.would_admit(half_open + COOLDOWN / 2));
        assert!(breaker.would_admit(half_open + COOLDOWN));
    }

    #[test]
    fn an_older_call_neither_ends_nor_shortens_a_pause() {
        for health in
            [Health::Working, Health::Faulty, Health::UnavailableFor(Duration::from_secs(1))]
        {
            let (breaker, start) = (Breaker::default(), Instant::now());
            let older = breaker.admit(start).unwrap();
            breaker.admit(start).unwrap().report(Health::UnavailableFor(MAX_PAUSE), start);
            older.report(health, start);
            assert!(!breaker.would_admit(start + MAX_PAUSE / 2), "{health:?}");
        }
    }

    #[test]
    fn a_wait_hint_is_bounded() {
        let after = |reason, wait| Health::after_failure(reason, Some(wait));
        assert_eq!(after(Reason::RateLimited, Duration::MAX), Health::UnavailableFor(MAX_PAUSE));
        assert_eq!(after(Reason::RateLimited, Duration::ZERO), Health::Faulty);
        assert_eq!(after(Reason::QuotaExhausted, COOLDOWN), Health::UnavailableFor(MAX_PAUSE));
        assert_eq!(after(Reason::Refused, COOLDOWN), Health::Working);
    }
}
