//! The limit on the memory that large requests may use together.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::problem::Problem;

const POOL_BYTES: usize = 12 << 20;
/// Each request may use this much outside the pool. It is enough for an ordinary call, so large
/// requests cannot crowd ordinary ones out.
const FREE_BYTES: usize = 32 << 10;
/// The most that one request reserves, which leaves a third of the pool for the others.
const MAX_RESERVATION: usize = POOL_BYTES / 3 * 2;

/// The memory that requests share once they need more than [`FREE_BYTES`]. A permit is one byte.
pub(super) struct MemoryPool(Arc<Semaphore>);

/// One request's part of the pool, which is given back when this is dropped.
#[derive(Default)]
pub(super) struct Reservation(Option<OwnedSemaphorePermit>);

impl MemoryPool {
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(POOL_BYTES)))
    }

    /// Grows `reservation` for a request that needs `total_bytes`, or fails if the pool is short.
    pub fn reserve(
        &self,
        reservation: &mut Reservation,
        total_bytes: usize,
    ) -> Result<(), Problem> {
        let held = reservation.0.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
        let needed = total_bytes.saturating_sub(FREE_BYTES).min(MAX_RESERVATION);
        if needed > held {
            let more = self.0.clone().try_acquire_many_owned((needed - held) as u32);
            let more = more.map_err(|_| Problem::too_busy())?;
            match &mut reservation.0 {
                Some(held) => held.merge(more),
                None => reservation.0 = Some(more),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_requests_share_the_pool_and_never_crowd_out_an_ordinary_one() {
        let pool = MemoryPool::new();
        let [mut largest, mut second, mut third] = <[Reservation; 3]>::default();
        pool.reserve(&mut largest, 1 << 20).unwrap();
        pool.reserve(&mut largest, usize::MAX).unwrap();
        pool.reserve(&mut second, FREE_BYTES + POOL_BYTES / 3).unwrap();

        pool.reserve(&mut third, FREE_BYTES).unwrap();
        assert_eq!(pool.reserve(&mut third, FREE_BYTES + 1).unwrap_err().status, 503);
        drop(largest);
        pool.reserve(&mut third, usize::MAX).unwrap();
    }
}
