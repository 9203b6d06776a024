//! Committing a call's writes. Every event that a tool appends is stored through this file.
//!
//! Concurrency is optimistic. Each stream has one row in `streams`, its head, whose `revision`
//! counts the writes to it. A commit goes like this:
//!
//! 1. **Read.** [`Store::record`] reads the head, and remembers its revision.
//! 2. **Stage.** The call appends events to the [`Record`]. They are hashed and folded into the
//!    projections in memory, while the database holds no lock.
//! 3. **Collect.** [`Store::commit`] turns each record into a [`StreamWrite`]: the new head, the
//!    events, every other row that changed, and the revision that the head must still have.
//! 4. **Store.** There are two ways.
//!    - A write to one stream, which is what nearly every call makes, goes to the group commit
//!      task. That task stores all the writes that are waiting in one transaction
//!      ([`commit_group`]). It replaces each head that still has the expected revision, and writes
//!      the other rows of those streams only. The statements are in `commit_batch` of
//!      `db/postgres/bulk.rs` and `db/sqlite/bulk.rs`.
//!    - Any other commit gets a transaction of its own ([`commit_in_transaction`]), which locks
//!      each head and compares its revision.
//! 5. **Answer.** The caller is answered only after the transaction has committed, so `Ok` means
//!    durable. [`StoreError::Conflict`] means that nothing was stored, and that the call should
//!    read and decide again. After [`StoreError::Unavailable`] the write may or may not be stored,
//!    so the store never retries it.
//!
//! Both ways lock heads in the order of [`lock_order`], so two commits cannot deadlock. Both check
//! the projection version inside the transaction, so a process stops writing as soon as a later
//! release has taken the store over.
//!
//! Erasure, import and `delx rebuild` do not come through here: see `rewrite/`.

use std::sync::Arc;

use delx_domain::FleetId;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::batching::next_batch;
use crate::db::Database;
use crate::queued_calls::remove_queued_call;
use crate::sql::params;
use crate::tables::INSERT_TALLY_LOG;
use crate::write::{PendingWrite, StreamWrite};
use crate::{Record, Result, Store, StoreError, metrics, tallies};

/// While this many writes are waiting, further ones fail with [`StoreError::Overloaded`].
const MAX_PENDING_WRITES: usize = 1024;
const MAX_BATCH: usize = 64;
/// The tally log is applied after this many writes, so that no reader finds it long.
const WRITES_PER_TALLY_UPDATE: usize = 8192;

impl Store {
    /// Stores everything that is staged on the records, or none of it, and returns once it is
    /// durable. After an error the records are stale, and must be read again.
    pub async fn commit(&self, records: impl IntoIterator<Item = &mut Record>) -> Result<()> {
        let mut writes = Vec::new();
        for record in records {
            writes.extend(record.take_write().await?);
        }
        if let [StreamWrite { head: Some(_), dequeues: None, .. }] = writes[..]
            && let Some(write) = writes.pop()
        {
            return self.join_group_commit(write).await;
        }
        commit_in_transaction(&self.db, writes).await
    }

    /// Hands a write that has a head to the group commit task, and waits for the outcome.
    async fn join_group_commit(&self, write: StreamWrite) -> Result<()> {
        let stopped = || StoreError::Unavailable("the writer has stopped".to_owned());
        let (reply, outcome) = oneshot::channel();
        self.pending_writes.try_send(PendingWrite { write, reply }).map_err(
            |error| match error {
                TrySendError::Full(_) => StoreError::Overloaded,
                TrySendError::Closed(_) => stopped(),
            },
        )?;
        metrics::QUEUE_DEPTH.inc();
        outcome.await.map_err(|_| stopped())?
    }
}

/// Starts the group commit task, and returns the channel to it. The writes that arrive during one
/// transaction share the next. The task ends when the last clone of the store is dropped.
pub(crate) fn spawn_group_commit(db: Database) -> mpsc::Sender<PendingWrite> {
    let (sender, mut receiver) = mpsc::channel(MAX_PENDING_WRITES);
    tokio::spawn(async move {
        let mut writes_since_tally_update = 0;
        while let Some(batch) = next_batch(&mut receiver, MAX_BATCH).await {
            metrics::QUEUE_DEPTH.sub(batch.len() as i64);
            metrics::BATCH_SIZE.observe(batch.len() as f64);
            writes_since_tally_update += batch.len();
            let _timer = metrics::COMMIT_SECONDS.start_timer();
            commit_group(&db, batch).await;
            if writes_since_tally_update >= WRITES_PER_TALLY_UPDATE {
                writes_since_tally_update = 0;
                tallies::spawn_apply_log(&db);
            }
        }
    });
    sender
}

/// Stores a batch in one transaction, and answers each caller that is still waiting.
async fn commit_group(db: &Database, mut batch: Vec<PendingWrite>) {
    batch.sort_by(|a, b| lock_order(&a.write).cmp(&lock_order(&b.write)));
    let (mut writes, mut replies) = (Vec::<Arc<StreamWrite>>::new(), Vec::new());
    for PendingWrite { write, reply } in batch {
        // A second write to one stream was decided without seeing the first, so it conflicts.
        if writes.last().is_some_and(|last| last.stream == write.stream) {
            _ = reply.send(Err(StoreError::Conflict));
        } else {
            writes.push(Arc::new(write));
            replies.push(reply);
        }
    }
    let batch_outcome = db.commit_batch(&writes).await;
    for (index, reply) in replies.into_iter().enumerate() {
        let is_stored = match &batch_outcome {
            Ok(stored) => Ok(stored[index]),
            // After these errors the transaction is known to have rolled back. Each write is tried
            // alone, so that only the one at fault fails. After any other error the batch may have
            // been stored, and a retry could store a write twice.
            Err(StoreError::Conflict | StoreError::Refused(_)) if writes.len() > 1 => {
                db.commit_batch(&writes[index..=index]).await.map(|stored| stored[0])
            }
            Err(error) => Err(error.clone()),
        };
        _ = reply.send(match is_stored {
            Ok(true) => Ok(()),
            Ok(false) => Err(StoreError::Conflict),
            Err(error) => Err(error),
        });
    }
}

/// Stores all of `writes` or none, in a transaction of their own.
///
/// Few calls need this: those that write to several streams, those that write for an agent with no
/// events and so no head, and those that remove a queued call.
async fn commit_in_transaction(db: &Database, mut writes: Vec<StreamWrite>) -> Result<()> {
    if writes.is_empty() {
        return Ok(());
    }
    writes.sort_by(|a, b| lock_order(a).cmp(&lock_order(b)));
    let mut tx = db.begin().await?;
    tx.set_short_lock_timeout().await?;
    for StreamWrite { stream, expected_revision, head, rows, tally_lines, dequeues } in writes {
        if tx.lock_head(&stream).await? != expected_revision {
            return Err(StoreError::Conflict);
        }
        if let Some(id) = dequeues {
            remove_queued_call(&mut tx, id).await?;
        }
        tx.put(Vec::from_iter(head)).await?;
        tx.put(rows).await?;
        if !tally_lines.is_empty() {
            tx.execute(INSERT_TALLY_LOG, params![tally_lines]).await?;
        }
    }
    tx.stage().await?.require_complete()?;
    tx.commit().await
}

/// The order in which every commit locks heads.
fn lock_order(write: &StreamWrite) -> (FleetId, &str) {
    (write.stream.fleet, write.stream.agent.folded())
}
