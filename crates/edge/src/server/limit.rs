//! A limit on connections, in all and for one client.
//!
//! No connection is refused. Room is made by closing those that have been idle for longest, and
//! first those of a client that holds more than its share. A connection that the server is working
//! for is never closed: load shedding bounds how many of those there are.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::activity::{Activity, State};

/// How often a full server looks again for connections to close.
const RETRY_INTERVAL: Duration = Duration::from_millis(25);

/// How urgently the server needs room.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pressure {
    HasRoom,
    /// Even the spare connections are in use, so new ones wait.
    Full,
    /// Accepting failed, most likely because other work has used up the file descriptors.
    CannotAccept,
}

impl Pressure {
    /// How long a connection must have been idle to be closed. An honest client needs this time to
    /// send its request, and a full server accepts nothing meanwhile.
    fn min_idle(self, is_over_share: bool) -> Duration {
        match (self, is_over_share) {
            (Self::HasRoom, _) => Duration::from_secs(1),
            (_, false) => Duration::from_millis(250),
            (_, true) => Duration::from_millis(25),
        }
    }
}

/// The connections that count against one limit.
pub(super) struct ConnectionLimit {
    permits: Arc<Semaphore>,
    /// How many connections may stay open. One client's share is half of this.
    kept: usize,
    /// How many more may be open until others have been closed.
    spare: usize,
    /// Held by the first of those that wait for room, which closes idle connections for them all.
    queue: tokio::sync::Mutex<()>,
    table: Mutex<Table>,
}

#[derive(Default)]
struct Table {
    next_id: u64,
    entries: HashMap<u64, Entry>,
}

struct Entry {
    /// The client whose share the connection counts against, if it counts against any.
    client: Option<IpAddr>,
    activity: Arc<Activity>,
}

/// One connection's place within a limit, which is given back when this is dropped.
pub(super) struct Slot {
    id: u64,
    limit: Arc<ConnectionLimit>,
    _permit: Permit,
}

/// Room for one connection. It is empty only if the semaphore was closed, which nothing does.
pub(super) type Permit = Option<OwnedSemaphorePermit>;

impl ConnectionLimit {
    /// A limit of `max_connections`, a ninth of which are spare.
    pub fn new(max_connections: usize) -> Arc<Self> {
        let spare = max_connections.div_ceil(9);
        let permits = Arc::new(Semaphore::new(max_connections));
        let (queue, table) = Default::default();
        Arc::new(Self { permits, kept: max_connections - spare, spare, queue, table })
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Resolves once there is room for one more connection. If none has ended by itself within
    /// `delay`, idle ones are closed.
    pub async fn make_room(&self, delay: Duration) -> Permit {
        let asked = Instant::now();
        let _first = self.queue.lock().await;
        loop {
            if self.permits.available_permits() == 0 && asked.elapsed() >= delay {
                self.close_idle(Pressure::Full);
            }
            let permit = self.permits.clone().acquire_owned();
            if let Ok(permit) = tokio::time::timeout(RETRY_INTERVAL, permit).await {
                return permit.ok();
            }
        }
    }

    /// Counts a connection against the limit, and against the share of its `client`.
    pub fn register(
        self: &Arc<Self>,
        permit: Permit,
        client: Option<IpAddr>,
        activity: &Arc<Activity>,
    ) -> Slot {
        let mut table = self.table();
        let id = table.next_id;
        table.next_id += 1;
        table.entries.insert(id, Entry { client, activity: activity.clone() });
        Slot { id, limit: self.clone(), _permit: permit }
    }

    /// Closes idle connections until each client is within its share and the spare ones are free.
    pub fn close_idle(&self, pressure: Pressure) {
        self.close_idle_at(Instant::now(), pressure);
    }

    fn close_idle_at(&self, now: Instant, pressure: Pressure) {
        let table = self.table();
        let (mut open, mut held_by, mut idle) = (0_usize, HashMap::<_, usize>::new(), Vec::new());
        for entry in table.entries.values() {
            match entry.activity.state() {
                State::Closing => continue,
                State::IdleSince(since) => idle.push((since, entry)),
                State::Working => {}
            }
            open += 1;
            if let Some(client) = entry.client {
                *held_by.entry(client).or_default() += 1;
            }
        }
        idle.sort_unstable_by_key(|(since, _)| *since);

        let (over_share, others): (Vec<_>, Vec<_>) = idle.into_iter().partition(|(_, entry)| {
            let held = entry.client.and_then(|client| held_by.get_mut(&client));
            held.filter(|held| **held > self.kept / 2).map(|held| *held -= 1).is_some()
        });
        let excess = match pressure {
            Pressure::HasRoom | Pressure::Full => open.saturating_sub(self.kept),
            Pressure::CannotAccept => self.spare,
        };
        // Connections over a share count towards the excess even if they are too new to close yet.
        // Otherwise one client's flood would cost the other clients their connections.
        let others = &others[..excess.saturating_sub(over_share.len()).min(others.len())];
        for (connections, is_over_share) in [(&over_share[..], true), (others, false)] {
            for (since, entry) in connections {
                if now.duration_since(*since) >= pressure.min_idle(is_over_share) {
                    entry.activity.close_if_idle_since(*since);
                }
            }
        }
    }
}

impl Slot {
    /// Whether the limit's spare connections are in use.
    pub fn is_crowded(&self) -> bool {
        self.limit.table().entries.len() > self.limit.kept
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.limit.table().entries.remove(&self.id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Opens `connections` on a server that keeps 8, with a share of 4 and 1 spare, and returns the
    /// indexes of those that it closes. Each is its client's number, or 0 for a trusted proxy, and
    /// the milliseconds for which it has been idle, or 0 if it is working.
    fn closed(pressure: Pressure, connections: &[(u8, u64)]) -> Vec<usize> {
        let (limit, now) = (ConnectionLimit::new(9), Instant::now() + Duration::from_mins(1));
        let open = |&(client, idle): &(u8, u64)| {
            let state = match idle {
                0 => State::Working,
                _ => State::IdleSince(now - Duration::from_millis(idle)),
            };
            let (activity, client) =
                (Arc::new(Activity::new(state)), (client > 0).then(|| [192, 0, 2, client].into()));
            (limit.register(None, client, &activity), activity)
        };
        let slots: Vec<_> = connections.iter().map(open).collect();
        // The second pass must not close more on account of those that are still closing.
        limit.close_idle_at(now, pressure);
        if pressure != Pressure::CannotAccept {
            limit.close_idle_at(now, pressure);
        }
        (0..slots.len()).filter(|index| slots[*index].1.state() == State::Closing).collect()
    }

    #[test]
    fn a_client_keeps_only_its_share_and_a_trusted_proxy_has_none() {
        let six_of = |client| [2000, 5000, 0, 3000, 4000, 1500].map(|idle| (client, idle));
        assert_eq!(closed(Pressure::HasRoom, &six_of(1)), [1, 4]);
        assert_eq!(closed(Pressure::HasRoom, &six_of(0)), [0; 0]);
        assert_eq!(closed(Pressure::HasRoom, &[(1, 500); 6]), [0; 0]);
    }

    #[test]
    fn a_full_server_closes_the_idlest_but_none_that_is_working_or_new() {
        let mut connections = [(0, 300); 9];
        connections[5] = (2, 400);
        assert_eq!(closed(Pressure::Full, &connections), [5]);
        assert_eq!(closed(Pressure::Full, &[(1, 0); 9]), [0; 0]);
        assert_eq!(closed(Pressure::Full, &[(0, 100); 9]), [0; 0]);
    }

    #[test]
    fn one_clients_flood_costs_no_other_client_its_connection() {
        let connections = |idle| [&[(1, idle + 1)][..], &[(1, idle); 4], &[(2, 9000); 4]].concat();
        assert_eq!(closed(Pressure::Full, &connections(1)), [0; 0]);
        assert_eq!(closed(Pressure::Full, &connections(50)), [0]);
    }

    #[test]
    fn a_lack_of_file_descriptors_closes_the_idlest_even_below_the_limit() {
        assert_eq!(closed(Pressure::CannotAccept, &[(1, 300), (2, 0), (3, 400)]), [2]);
    }
}
