//! One writer at a time per stream, within a process.
//!
//! This only spares work. Between processes, the head's revision keeps writes correct.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use delx_domain::StreamKey;
use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

/// Then a writer goes ahead out of turn, so that a stuck stream's do not each time out in a row.
const PATIENCE: Duration = Duration::from_secs(5);

type Queues = HashMap<StreamKey, Weak<Queue<()>>>;

#[derive(Clone, Default)]
pub(crate) struct Locks(Arc<Mutex<Queues>>);

/// The right to write to one stream, until it is dropped.
pub struct Turn {
    _guard: Option<OwnedMutexGuard<()>>,
}

impl Locks {
    pub(crate) async fn acquire(&self, key: &StreamKey) -> Turn {
        let queue = Self::queue(self.0.lock().unwrap_or_else(PoisonError::into_inner), key);
        Turn { _guard: tokio::time::timeout(PATIENCE, queue.lock_owned()).await.ok() }
    }

    fn queue(mut queues: MutexGuard<'_, Queues>, key: &StreamKey) -> Arc<Queue<()>> {
        if let Some(queue) = queues.get(key).and_then(Weak::upgrade) {
            return queue;
        }
        // Clearing out idle streams just before the map would grow costs a constant per call.
        if queues.len() == queues.capacity() {
            queues.retain(|_, queue| queue.strong_count() > 0);
        }
        let queue = Arc::new(Queue::new(()));
        queues.insert(key.clone(), Arc::downgrade(&queue));
        queue
    }
}
