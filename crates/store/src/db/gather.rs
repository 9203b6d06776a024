//! Group reads, the twin of group commit: the point reads that queued during one trip to the
//! database share the next. A trip costs several times what one more index probe in it does.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};

use super::{Database, Param, Row};
use crate::{Result, StoreError};

const MAX_READS: usize = 32;
/// A batch of this size is worth its trip, and the database can start on it while other calls run.
const ENOUGH: usize = 8;

struct Read {
    sql: &'static str,
    params: Vec<Param>,
    done: oneshot::Sender<Result<Vec<Row>>>,
}

#[derive(Clone)]
pub(crate) struct Gatherer(mpsc::Sender<Read>);

impl Gatherer {
    pub(crate) fn spawn(db: Database) -> Self {
        let (sender, mut queue) = mpsc::channel::<Read>(MAX_READS);
        tokio::spawn(async move {
            let mut reads = Vec::new();
            while queue.recv_many(&mut reads, MAX_READS).await > 0 {
                top_up(&mut queue, &mut reads, MAX_READS).await;
                let mut by_statement = BTreeMap::<_, Vec<_>>::new();
                for read in reads.drain(..) {
                    by_statement.entry(read.sql).or_default().push(read);
                }
                join_all(by_statement.into_iter().map(|(sql, reads)| answer(&db, sql, reads)))
                    .await;
            }
        });
        Self(sender)
    }

    /// The rows of `sql`, in no particular order. Others wait on it, so it must be quick.
    pub(crate) async fn rows(&self, sql: &'static str, params: Vec<Param>) -> Result<Vec<Row>> {
        let stopped = || StoreError::Unavailable("the reader has stopped".to_owned());
        let (done, rows) = oneshot::channel();
        self.0.send(Read { sql, params, done }).await.map_err(|_| stopped())?;
        rows.await.map_err(|_| stopped())?
    }

    pub(crate) async fn first(&self, sql: &'static str, params: Vec<Param>) -> Result<Option<Row>> {
        Ok(self.rows(sql, params).await?.pop())
    }
}

/// Lets the calls that are ready to run join `batch`, until it has enough. With none ready, it
/// costs no time.
pub(crate) async fn top_up<T>(queue: &mut mpsc::Receiver<T>, batch: &mut Vec<T>, limit: usize) {
    if batch.len() < ENOUGH {
        // A task of its own, since a yield would end as soon as the queue woke this one.
        let mut lull = tokio::spawn(tokio::task::yield_now());
        while batch.len() < ENOUGH {
            tokio::select! {
                biased;
                Some(next) = queue.recv() => batch.push(next),
                _ = &mut lull => break,
            }
        }
    }
    let room = limit - batch.len();
    batch.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
}

async fn answer(db: &Database, sql: &'static str, reads: Vec<Read>) {
    let (params, askers): (_, Vec<_>) =
        reads.into_iter().map(|read| (read.params, read.done)).unzip();
    let mut found = db.rows_for_each(sql, params).await.map(Vec::into_iter);
    for asker in askers {
        let rows = found.as_mut().map(|found| found.next().unwrap_or_default());
        _ = asker.send(rows.map_err(|error| error.clone()));
    }
}
