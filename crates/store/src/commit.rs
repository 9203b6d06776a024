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
//!      (`group_commit.rs`). It replaces each head that still has the expected revision, and writes
//!      the other rows of those streams only. The statements are in `commit_batch` of
//!      `db/postgres/bulk.rs` and `db/sqlite/bulk.rs`.
//!    - Any other commit gets a transaction of its own ([`commit_in_transaction`]), which locks
//!      each head and compares its revision.
//! 5. **Answer.** The caller is answered only after the transaction has committed, so `Ok` means
//!    durable. [`StoreError::Conflict`] means that nothing was stored, and that the call should
//!    read and decide again. After [`StoreError::Unavailable`] the write may or may not be stored,
//!    so the store never retries it.
//!
//! Both ways lock heads in the order of [`GroupWrite::lock_order`], so two commits cannot deadlock.
//! Both check the projection version inside the transaction, so a process stops writing as soon as
//! a later release has taken the store over.
//!
//! Erasure, import and `delx rebuild` do not come through here: see `rewrite/`.

use std::sync::Arc;

use crate::db::Database;
use crate::group_commit::{GroupCommit, GroupWrite};
use crate::queued_calls::remove_queued_call;
use crate::sql::params;
use crate::tables::INSERT_TALLY_LOG;
use crate::write::StreamWrite;
use crate::{Record, Result, Store, StoreError, tallies};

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
            let is_stored = self.stream_commits.join(Arc::new(write)).await?;
            return is_stored.then_some(()).ok_or(StoreError::Conflict);
        }
        commit_in_transaction(&self.db, writes).await
    }
}

impl GroupWrite for StreamWrite {
    fn lock_order(&self) -> impl Ord {
        (self.stream.fleet, self.stream.agent.folded())
    }
}

/// Starts the group commit of writes that have a head.
pub(crate) fn spawn_stream_commits(db: Database) -> GroupCommit<StreamWrite> {
    let mut writes_since_tally_update = 0;
    GroupCommit::spawn(move |writes| {
        if writes_since_tally_update >= WRITES_PER_TALLY_UPDATE {
            writes_since_tally_update = 0;
            tallies::spawn_apply_log(&db);
        }
        writes_since_tally_update += writes.len();
        let db = db.clone();
        async move { db.commit_batch(&writes).await }
    })
}

/// Stores all of `writes` or none, in a transaction of their own.
///
/// Few calls need this: those that write to several streams, those that write for an agent with no
/// events and so no head, and those that remove a queued call.
async fn commit_in_transaction(db: &Database, mut writes: Vec<StreamWrite>) -> Result<()> {
    if writes.is_empty() {
        return Ok(());
    }
    writes.sort_by(|a, b| a.lock_order().cmp(&b.lock_order()));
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
