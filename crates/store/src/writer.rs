//! Group commit: whatever queued during one transaction goes into the next.

use std::collections::HashSet;

use delx_domain::Position;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::db::{Database, top_up};
use crate::rows::Rows;
use crate::{Result, StoreError, metrics};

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
                top_up(&mut queue, &mut batch, MAX_BATCH).await;
                metrics::QUEUE_DEPTH.sub(batch.len() as i64);
                metrics::BATCH_SIZE.observe(batch.len() as f64);
                let _timer = metrics::COMMIT_SECONDS.start_timer();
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
        metrics::QUEUE_DEPTH.inc();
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

/// One commit. The outer error is for all of `writes`, and an inner one for a stale write.
async fn commit(db: &Database, writes: &[&Write]) -> Result<Vec<Result<()>>> {
    // A stream takes one write per batch: a second was decided without seeing the first.
    let mut taken = HashSet::new();
    let mut outcomes = Vec::new();
    for write in writes {
        let is_first = write.iter().all(|part| taken.insert(&part.rows.stream));
        outcomes.push(if is_first { Ok(()) } else { Err(StoreError::Conflict) });
    }
    loop {
        let standing = writes.iter().enumerate().filter(|(nth, _)| outcomes[*nth].is_ok());
        let mut parts: Vec<_> =
            standing.flat_map(|(nth, write)| write.iter().map(move |part| (nth, part))).collect();
        if parts.is_empty() {
            return Ok(outcomes);
        }
        parts.sort_unstable_by_key(|(_, part)| {
            (part.rows.stream.fleet, part.rows.stream.agent.folded())
        });
        let expected: Vec<_> =
            parts.iter().map(|(_, part)| (&part.rows.stream, part.expected)).collect();
        let batch = parts.iter().flat_map(|(_, part)| &part.rows.rows).collect();
        let moved = db.put_unless_moved(&expected, batch).await?;
        if moved.is_empty() {
            return Ok(outcomes);
        }
        for index in moved {
            outcomes[parts[index].0] = Err(StoreError::Conflict);
        }
    }
}
