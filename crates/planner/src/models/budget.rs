//! Divides one deadline among the providers of a chain.

use std::time::Duration;

/// The time that one provider gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TimeBudget {
    pub time: Duration,
    /// Whether a timeout within this time counts against the provider. A provider that only had
    /// another's leftovers may be healthy, and must stay in the chain for when that other is
    /// skipped.
    pub is_fair_share: bool,
}

impl TimeBudget {
    /// A provider gets its own timeout if it has one. Otherwise it gets three fifths of the time
    /// left, which is most of it yet spares a share for each successor, or all of it if it has none.
    pub fn new(
        deadline: Duration,
        elapsed: Duration,
        own_timeout: Option<Duration>,
        has_successor: bool,
    ) -> Self {
        let left = deadline.saturating_sub(elapsed);
        let time = match own_timeout {
            Some(timeout) => timeout.min(left),
            None if has_successor => left / 5 * 3,
            None => left,
        };
        Self { time, is_fair_share: Some(time) == own_timeout || time >= deadline / 2 }
    }

    /// Cuts the time to a share of what the caller has `left`. A timeout that a caller's haste
    /// brings about is not the provider's fault.
    pub fn within(self, left: Option<Duration>, has_successor: bool) -> Self {
        match left.map(|left| if has_successor { left / 5 * 3 } else { left }) {
            Some(time) if time < self.time => Self { time, is_fair_share: false },
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_of_fifty_seconds_is_shared() {
        let seconds = Duration::from_secs;
        for (elapsed, own_timeout, has_successor, time, is_fair_share) in [
            (0, None, true, 30, true),
            (30, None, true, 12, false),
            (42, None, false, 8, false),
            (0, None, false, 50, true),
            (0, Some(45), true, 45, true),
            (0, Some(5), false, 5, true),
            (0, Some(120), true, 50, true),
            (30, Some(45), true, 20, false),
            (51, None, false, 0, false),
        ] {
            assert_eq!(
                TimeBudget::new(
                    seconds(50),
                    seconds(elapsed),
                    own_timeout.map(seconds),
                    has_successor
                ),
                TimeBudget { time: seconds(time), is_fair_share },
            );
        }
    }
}
