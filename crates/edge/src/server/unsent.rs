//! The limit on large responses that wait in memory for their clients to read them.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Bytes;

use super::activity::Activity;
use super::limit::{ConnectionLimit, Pressure, Slot};

/// A part of a response is large from this size on. Every served connection may hold a smaller one.
const LARGE_BYTES: usize = 32 << 10;

/// Counts the large parts of one connection's responses until they have been written.
#[derive(Clone)]
pub(super) struct UnsentCounter {
    pub limit: Arc<ConnectionLimit>,
    pub client: Option<IpAddr>,
}

/// A large part, with its place within the limit.
struct CountedBytes {
    bytes: Bytes,
    _slot: Slot,
}

impl AsRef<[u8]> for CountedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl UnsentCounter {
    /// Counts `bytes` for as long as they live. The work is done by now, so it does not wait for
    /// room, and closes the connections that have left their responses unread for longest.
    pub fn count(&self, bytes: Bytes, activity: &Arc<Activity>) -> Bytes {
        if bytes.len() < LARGE_BYTES {
            return bytes;
        }
        let slot = self.limit.register(None, self.client, activity);
        if slot.is_crowded() {
            self.limit.close_idle(Pressure::Full);
        }
        Bytes::from_owner(CountedBytes { bytes, _slot: slot })
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::super::activity::State;
    use super::*;

    #[test]
    fn past_the_limit_the_connection_with_the_oldest_unread_response_is_closed() {
        let counter = UnsentCounter { limit: ConnectionLimit::new(3), client: None };
        let respond = |bytes, seconds_ago| {
            let since = Instant::now() - Duration::from_secs(seconds_ago);
            let activity = Arc::new(Activity::new(State::IdleSince(since)));
            (counter.count(vec![0; bytes].into(), &activity), activity)
        };
        let (written, of_written) = respond(LARGE_BYTES, 5);
        drop(written);
        let held = [(LARGE_BYTES - 1, 4), (LARGE_BYTES, 2), (LARGE_BYTES, 3), (LARGE_BYTES, 1)]
            .map(|(bytes, seconds_ago)| respond(bytes, seconds_ago));
        let closed = held.each_ref().map(|(_, activity)| activity.state() == State::Closing);
        assert_eq!(closed, [false, false, true, false]);
        assert_ne!(of_written.state(), State::Closing);
    }
}
