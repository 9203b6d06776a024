//! Group commit: whatever queued during one transaction goes into the next.

use std::collections::{BTreeMap, HashMap};

use delx_domain::Position;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::db::{Database, Param};
use crate::tables::{Rows, Table};
use crate::{Result, StoreError};

const QUEUE_DEPTH: usize = 1024;
const MAX_BATCH: usize = 128;

/// Rows that are stored together, and only if their stream is still where it was read.
pub(crate) struct Write {
    pub(crate) expected: Position,
    pub(crate) rows: Rows,
}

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

impl Write {
    fn stream(&self) -> (i64, String) {
        (self.rows.stream.fleet.0, self.rows.stream.agent.folded().to_owned())
    }
}

/// Stores a batch and answers each of its callers.
async fn settle(db: &Database, mut batch: Vec<Queued>) {
    batch.sort_by_cached_key(|queued| queued.write.stream());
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
    let streams: Vec<_> = writes.iter().map(|write| write.stream()).collect();
    let mut tx = db.begin().await?;
    let mut heads = HashMap::new();
    for row in tx.lock_heads(streams.clone()).await? {
        heads.insert((row.get(0)?, row.get(1)?), Some(row.get::<Position>(2)?));
    }

    let mut outcomes = Vec::new();
    let mut tables = BTreeMap::<Table, Vec<&[Param]>>::new();
    for (write, stream) in writes.iter().zip(streams) {
        // A stream takes one write per batch: a second was decided without seeing the first.
        let head = heads.entry(stream).or_insert(Some(0));
        if head.take_if(|position| *position == write.expected).is_none() {
            outcomes.push(Err(StoreError::Conflict));
            continue;
        }
        for (table, row) in &write.rows.rows {
            tables.entry(*table).or_default().push(row);
        }
        outcomes.push(Ok(()));
    }
    for (table, rows) in tables {
        tx.put(table, &rows).await?;
    }
    tx.commit().await?;
    Ok(outcomes)
}
