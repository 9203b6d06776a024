//! Group reads, the twin of group commit: the point reads that queued during one trip to the
//! database share the next. A trip costs several times what one more index probe in it does.

use std::collections::HashMap;

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};

use super::{Database, Param, Row, postgres, sqlite};
use crate::{Result, StoreError};

const MAX_READS: usize = 32;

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
                let mut by_statement = HashMap::<_, Vec<_>>::new();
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

/// Lets the calls that are ready to run join `batch`. With none, it costs no time.
pub(crate) async fn top_up<T>(queue: &mut mpsc::Receiver<T>, batch: &mut Vec<T>, limit: usize) {
    tokio::task::yield_now().await;
    let room = limit - batch.len();
    batch.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
}

async fn answer(db: &Database, sql: &'static str, reads: Vec<Read>) {
    let params: Vec<_> = reads.iter().map(|read| read.params.as_slice()).collect();
    let mut found = read_each(db, sql, &params).await.map(Vec::into_iter);
    for read in reads {
        let rows = found.as_mut().map(|found| found.next().unwrap_or_default());
        _ = read.done.send(rows.map_err(|error| error.clone()));
    }
}

/// The rows for each list of parameters.
async fn read_each(db: &Database, sql: &str, params: &[&[Param]]) -> Result<Vec<Vec<Row>>> {
    let rows = match db {
        Database::Postgres(pool) => postgres::rows_for_each(pool, sql, params).await?,
        Database::Sqlite { gatherers, .. } => sqlite::rows_for_each(gatherers, sql, params).await?,
    };
    sort_out(rows, params.len())
}

/// Groups rows by the index in their last column.
pub(super) fn sort_out(rows: Vec<Row>, askers: usize) -> Result<Vec<Vec<Row>>> {
    let mut found: Vec<Vec<Row>> = (0..askers).map(|_| Vec::new()).collect();
    for row in rows {
        // An aggregate gives a row even for the padding, which no one asked for.
        if let Some(rows) = found.get_mut(row.index(row.width() - 1)?) {
            rows.push(row);
        }
    }
    Ok(found)
}

/// `sql` with each `$n` replaced. A gathered statement has fewer than ten parameters.
pub(super) fn renumber(sql: &str, replace: impl Fn(usize) -> String) -> String {
    let mut pieces = sql.split('$');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |sql, piece| {
        let (digit, rest) = piece.split_at(1);
        sql + &replace(digit.parse().unwrap_or_default()) + rest
    })
}
