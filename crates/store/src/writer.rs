//! Group commit: whatever queued during one transaction goes into the next.

use std::sync::Arc;

use delx_domain::FleetId;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::db::{Database, Part, params, top_up};
use crate::tables::LOG_TALLIES;
use crate::{Result, StoreError, metrics, tallies};

const QUEUE_DEPTH: usize = 1024;
const MAX_BATCH: usize = 64;
/// The log of tallies is added up after this many writes, so that no reader finds it long.
const SETTLE_EVERY: usize = 8192;

type Caller = oneshot::Sender<Result<()>>;

#[derive(Clone)]
pub(crate) struct Writer(mpsc::Sender<(Part, Caller)>);

/// The order in which heads are locked.
fn place(part: &Part) -> (FleetId, &str) {
    (part.stream.fleet, part.stream.agent.folded())
}

impl Writer {
    pub(crate) fn spawn(db: Database) -> Self {
        let (sender, mut queue) = mpsc::channel(QUEUE_DEPTH);
        tokio::spawn(async move {
            let (mut batch, mut unsettled) = (Vec::new(), 0);
            while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
                top_up(&mut queue, &mut batch, MAX_BATCH).await;
                metrics::QUEUE_DEPTH.sub(batch.len() as i64);
                metrics::BATCH_SIZE.observe(batch.len() as f64);
                unsettled += batch.len();
                let _timer = metrics::COMMIT_SECONDS.start_timer();
                commit(&db, &mut batch).await;
                if unsettled >= SETTLE_EVERY {
                    unsettled = 0;
                    tallies::settle_aside(&db);
                }
            }
        });
        Self(sender)
    }

    /// For a part that has a head.
    pub(crate) async fn submit(&self, part: Part) -> Result<()> {
        let stopped = || StoreError::Unavailable("the writer has stopped".to_owned());
        let (caller, outcome) = oneshot::channel();
        self.0.try_send((part, caller)).map_err(|error| match error {
            TrySendError::Full(_) => StoreError::Overloaded,
            TrySendError::Closed(_) => stopped(),
        })?;
        metrics::QUEUE_DEPTH.inc();
        outcome.await.map_err(|_| stopped())?
    }
}

/// Stores a batch and answers each of its callers. One that has gone away needs no answer.
async fn commit(db: &Database, batch: &mut Vec<(Part, Caller)>) {
    batch.sort_by(|(a, _), (b, _)| place(a).cmp(&place(b)));
    let (mut parts, mut callers) = (Vec::<Arc<Part>>::new(), Vec::new());
    for (part, caller) in batch.drain(..) {
        // A stream takes one write per batch: a second was decided without seeing the first.
        if parts.last().is_some_and(|last| last.stream == part.stream) {
            _ = caller.send(Err(StoreError::Conflict));
        } else {
            parts.push(Arc::new(part));
            callers.push(caller);
        }
    }
    let whole = db.put_each(&parts).await;
    for (nth, caller) in callers.into_iter().enumerate() {
        let is_stored = match &whole {
            Ok(stored) => Ok(stored[nth]),
            // The transaction is known to have rolled back, so each write can have its own try and
            // only the one at fault fails. After any other error that could store a write twice.
            Err(StoreError::Conflict | StoreError::Refused(_)) if parts.len() > 1 => {
                db.put_each(&parts[nth..=nth]).await.map(|stored| stored[0])
            }
            Err(error) => Err(error.clone()),
        };
        _ = caller
            .send(is_stored.and_then(|stands| stands.then_some(()).ok_or(StoreError::Conflict)));
    }
}

/// Stores all of `parts` or none, in a transaction of their own. Few calls need that: those that
/// write for several agents, or for one that has no head to guard the write, or leave the queue.
pub(crate) async fn commit_together(db: &Database, mut parts: Vec<Part>) -> Result<()> {
    if parts.is_empty() {
        return Ok(());
    }
    parts.sort_by(|a, b| place(a).cmp(&place(b)));
    let mut tx = db.begin().await?;
    tx.wait_only_briefly().await?;
    for Part { stream, read_at, head, rows, tallies, dequeues } in parts {
        if tx.lock_head(&stream).await? != read_at {
            return Err(StoreError::Conflict);
        }
        if let Some(id) = dequeues {
            tx.dequeue(id).await?;
        }
        tx.put(head.into_iter().chain(rows).collect()).await?;
        if !tallies.is_empty() {
            tx.execute(LOG_TALLIES, params![tallies]).await?;
        }
    }
    tx.stage().await?.require_complete()?;
    tx.commit().await
}
