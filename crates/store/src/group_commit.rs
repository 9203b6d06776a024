//! Group commit: the writes that arrive during one transaction share the next.
//!
//! A commit waits for the disk, so sharing one multiplies the rate. There is no timer, and a write
//! that finds none waiting is stored at once.

use std::sync::Arc;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::batching::next_batch;
use crate::{Result, StoreError, metrics};

/// While this many writes are waiting, further ones fail with [`StoreError::Overloaded`].
const MAX_PENDING_WRITES: usize = 1024;
const MAX_BATCH: usize = 64;

/// A write that depends on one row, which decides whether it is stored.
pub(crate) trait GroupWrite: Send + Sync + 'static {
    /// Names that row. Every commit locks its rows in this order, so that no two can deadlock.
    fn lock_order(&self) -> impl Ord;
}

/// A write that waits for the next commit, with the channel for its outcome.
struct Pending<W> {
    write: Arc<W>,
    reply: oneshot::Sender<Result<bool>>,
}

/// A handle to the task that commits one kind of write. The task ends with the last clone.
pub(crate) struct GroupCommit<W>(mpsc::Sender<Pending<W>>);

impl<W> Clone for GroupCommit<W> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<W: GroupWrite> GroupCommit<W> {
    /// Starts the task. `store` gets writes to different rows, in the order of their locks. It runs
    /// one transaction, and says of each whether it was stored.
    pub(crate) fn spawn<F>(mut store: impl FnMut(Vec<Arc<W>>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<bool>>> + Send,
    {
        let (sender, mut receiver) = mpsc::channel(MAX_PENDING_WRITES);
        tokio::spawn(async move {
            while let Some(batch) = next_batch(&mut receiver, MAX_BATCH).await {
                metrics::QUEUE_DEPTH.sub(batch.len() as i64);
                metrics::BATCH_SIZE.observe(batch.len() as f64);
                let _timer = metrics::COMMIT_SECONDS.start_timer();
                commit(batch, &mut store).await;
            }
        });
        Self(sender)
    }

    /// Waits for the write's transaction to commit, and says whether the write was stored. After
    /// [`StoreError::Conflict`] it was not tried, since another write had its row.
    pub(crate) async fn join(&self, write: Arc<W>) -> Result<bool> {
        let stopped = || StoreError::Unavailable("the writer has stopped".to_owned());
        let (reply, outcome) = oneshot::channel();
        self.0.try_send(Pending { write, reply }).map_err(|error| match error {
            TrySendError::Full(_) => StoreError::Overloaded,
            TrySendError::Closed(_) => stopped(),
        })?;
        metrics::QUEUE_DEPTH.inc();
        outcome.await.map_err(|_| stopped())?
    }
}

/// Stores a batch in one transaction, and answers each caller that is still waiting.
async fn commit<W: GroupWrite, F: Future<Output = Result<Vec<bool>>>>(
    mut batch: Vec<Pending<W>>,
    store: &mut impl FnMut(Vec<Arc<W>>) -> F,
) {
    batch.sort_by(|a, b| a.write.lock_order().cmp(&b.write.lock_order()));
    let (mut writes, mut replies) = (Vec::<Arc<W>>::new(), Vec::new());
    for Pending { write, reply } in batch {
        if writes.last().is_some_and(|last| last.lock_order() == write.lock_order()) {
            _ = reply.send(Err(StoreError::Conflict));
        } else {
            writes.push(write);
            replies.push(reply);
        }
    }
    let batch_outcome = store(writes.clone()).await;
    for (index, reply) in replies.into_iter().enumerate() {
        _ = reply.send(match &batch_outcome {
            Ok(stored) => Ok(stored[index]),
            // After these errors the transaction is known to have rolled back. Each write is tried
            // alone, so that only the one at fault fails. After any other error the batch may have
            // been stored, and a retry could store a write twice.
            Err(StoreError::Conflict | StoreError::Refused(_)) if writes.len() > 1 => {
                store(vec![writes[index].clone()]).await.map(|stored| stored[0])
            }
            Err(error) => Err(error.clone()),
        });
    }
}
