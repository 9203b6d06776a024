//! In-process locks that let one call at a time write to a stream.
//!
//! They only save calls from conflicting and running again. It is the head's revision that keeps
//! writes correct, both within a process and between processes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use delx_domain::StreamKey;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

/// After this long a call goes ahead without the lock. Otherwise the calls for a stuck stream would
/// wait out one timeout after another.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

type LockMap = HashMap<StreamKey, Weak<AsyncMutex<()>>>;

/// A lock for each stream that a call of this process is using.
#[derive(Clone, Default)]
pub(crate) struct StreamLocks(Arc<Mutex<LockMap>>);

/// Keeps this process's other calls from writing to one stream, until it is dropped.
pub struct StreamGuard {
    _guard: Option<OwnedMutexGuard<()>>,
}

impl StreamLocks {
    pub(crate) async fn acquire(&self, key: &StreamKey) -> StreamGuard {
        let lock = Self::lock_for(self.0.lock().unwrap_or_else(PoisonError::into_inner), key);
        StreamGuard { _guard: tokio::time::timeout(LOCK_TIMEOUT, lock.lock_owned()).await.ok() }
    }

    fn lock_for(mut locks: MutexGuard<'_, LockMap>, key: &StreamKey) -> Arc<AsyncMutex<()>> {
        if let Some(lock) = locks.get(key).and_then(Weak::upgrade) {
            return lock;
        }
        // Unused locks are removed only when the map is full, so the average cost is constant.
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let lock = Arc::new(AsyncMutex::new(()));
        locks.insert(key.clone(), Arc::downgrade(&lock));
        lock
    }
}
