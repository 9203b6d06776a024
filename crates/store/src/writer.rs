//! Group commit: whatever queued during one transaction goes into the next.

use std::collections::HashMap;

use delx_domain::Position;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::db::Database;
use crate::tables::Rows;
use crate::{Result, StoreError};

const QUEUE_DEPTH: usize = 1024;
const MAX_BATCH: usize = 64;

/// The part of a write that is for one stream, with the position at which that was read.
pub(crate) struct Part {
    pub(crate) expected: Position,
    pub(crate) rows: Rows,
}

/// Stored together, and only if no part's stream has moved.
type Write = Vec<Part>;

struct Queued {
    write: Write,
    done: oneshot::Sender<Result<()>>,
}

#[derive(Clone)]
pub(crate) struct Writer(mpsc::Sender<Queued>);

impl Writer {
    pub(crate) fn spawn(db: Database) -> Self {
        let (sender, mut queue) = mpsc::channel(QUEUE_DEPTH);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
                settle(&db, std::mem::take(&mut batch)).await;
            }
        });
        Self(sender)
    }

    pub(crate) async fn submit(&self, write: Write) -> Result<()> {
        let stopped = || StoreError::Unavailable("the writer has stopped".to_owned());
        let (done, outcome) = oneshot::channel();
        self.0.try_send(Queued { write, done }).map_err(|error| match error {
            TrySendError::Full(_) => StoreError::Overloaded,
            TrySendError::Closed(_) => stopped(),
        })?;
        outcome.await.map_err(|_| stopped())?
    }
}

/// Stores a batch and answers each of its callers.
async fn settle(db: &Database, batch: Vec<Queued>) {
    let writes: Vec<_> = batch.iter().map(|queued| &queued.write).collect();
    let outcomes = match commit(db, &writes).await {
        Ok(outcomes) => outcomes,
        // The transaction is known to have rolled back, so each write can have its own try and
        // only the one at fault fails. After any other error that could store a write twice.
        Err(StoreError::Conflict | StoreError::Refused(_)) if writes.len() > 1 => {
            let mut outcomes = Vec::new();
            for write in writes {
                outcomes.push(commit(db, &[write]).await.and_then(|all| all.into_iter().collect()));
            }
            outcomes
        }
        Err(error) => vec![Err(error); writes.len()],
    };
    for (queued, outcome) in batch.into_iter().zip(outcomes) {
        // A caller that has gone away needs no answer.
        _ = queued.done.send(outcome);
    }
}

/// One transaction. The outer error is for all of `writes`, and an inner one for a stale write.
async fn commit(db: &Database, writes: &[&Write]) -> Result<Vec<Result<()>>> {
    let mut streams: Vec<_> =
        writes.iter().copied().flatten().map(|part| &part.rows.stream).collect();
    streams.sort_unstable_by_key(|key| (key.fleet, key.agent.folded()));
    let mut tx = db.begin().await?;
    let positions = tx.lock_heads(&streams).await?;
    let mut heads: HashMap<_, _> = streams.into_iter().zip(positions).collect();

    let (mut outcomes, mut accepted) = (Vec::new(), Vec::new());
    for write in writes.iter().copied() {
        if write.iter().any(|part| heads.get(&part.rows.stream) != Some(&part.expected)) {
            outcomes.push(Err(StoreError::Conflict));
            continue;
        }
        // A stream takes one write per batch: a second was decided without seeing the first.
        for part in write {
            heads.remove(&part.rows.stream);
            accepted.extend(&part.rows.rows);
        }
        outcomes.push(Ok(()));
    }
    tx.put_all(accepted.into_iter()).await?;
    tx.commit().await?;
    Ok(outcomes)
}
