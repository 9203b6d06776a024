//! Batched reads: the point reads that arrive during one round trip to the database share the next.
//!
//! A round trip costs several times as much as one more index lookup within it.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};

use super::database::Database;
use crate::batching::next_batch;
use crate::sql::{FromRow, Param, Row, Sql, read_rows};
use crate::{Result, StoreError};

const MAX_BATCH: usize = 32;

/// The parameters of one read, and the channel for its rows.
struct PendingRead {
    params: Vec<Param>,
    reply: oneshot::Sender<Result<Vec<Row>>>,
}

/// A handle to the task that runs point reads in batches.
#[derive(Clone)]
pub(crate) struct ReadBatcher(mpsc::Sender<(Sql, PendingRead)>);

impl ReadBatcher {
    pub(crate) fn spawn(db: Database) -> Self {
        let (sender, mut receiver) = mpsc::channel::<(Sql, PendingRead)>(MAX_BATCH);
        tokio::spawn(async move {
            while let Some(batch) = next_batch(&mut receiver, MAX_BATCH).await {
                let mut by_statement = BTreeMap::<_, Vec<_>>::new();
                for (sql, read) in batch {
                    by_statement.entry(sql).or_default().push(read);
                }
                join_all(by_statement.into_iter().map(|(sql, reads)| run(&db, sql, reads))).await;
            }
        });
        Self(sender)
    }

    /// Runs a query in the next batch, and returns its rows in no particular order. The query must
    /// be quick, since other calls wait for the same batch.
    pub(crate) async fn rows<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        params: Vec<Param>,
    ) -> Result<Vec<T>> {
        read_rows(&self.raw_rows(sql.into(), params).await?)
    }

    /// Does the same as [`Self::rows`], for a query whose columns are not always the same.
    pub(crate) async fn raw_rows(&self, sql: Sql, params: Vec<Param>) -> Result<Vec<Row>> {
        let stopped = || StoreError::Unavailable("the reader has stopped".to_owned());
        let (reply, rows) = oneshot::channel();
        self.0.send((sql, PendingRead { params, reply })).await.map_err(|_| stopped())?;
        rows.await.map_err(|_| stopped())?
    }

    /// Does the same as [`Self::rows`], for a query that has at most one row.
    pub(crate) async fn first<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        params: Vec<Param>,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, params).await?.pop())
    }
}

/// Runs the reads that share one statement, and sends each its rows.
async fn run(db: &Database, sql: Sql, reads: Vec<PendingRead>) {
    let (params, replies): (_, Vec<_>) =
        reads.into_iter().map(|read| (read.params, read.reply)).unzip();
    let mut results = db.rows_for_each(sql, params).await.map(Vec::into_iter);
    for reply in replies {
        let rows = results.as_mut().map(|results| results.next().unwrap_or_default());
        _ = reply.send(rows.map_err(|error| error.clone()));
    }
}
