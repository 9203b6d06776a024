//! The two databases behind one narrow interface.
//!
//! Statements are written once, with `$n` parameters and `delx.` before each table. SQLite has no
//! schemas, so that prefix is dropped for it.

mod batch;
mod gather;
mod open;
mod pool;
mod postgres;
mod sqlite;
mod value;

pub(crate) use batch::Batch;
use delx_domain::{Position, StreamKey};
pub(crate) use gather::{Gatherer, top_up};
pub(crate) use open::SQLITE_FILE;
use pool::Patience;
use sqlx::{Sqlite, SqlitePool};
pub(crate) use value::{Param, Row, params};

use crate::Result;

#[derive(Clone)]
pub(crate) enum Database {
    Postgres(pool::Pool),
    /// SQLite takes one writer at a time, so writes queue for one connection instead of spinning.
    Sqlite {
        readers: SqlitePool,
        /// For the point reads of calls, which must not wait behind a report.
        gatherers: SqlitePool,
        writer: SqlitePool,
    },
}

pub(crate) enum Transaction {
    Postgres(pool::Transaction),
    Sqlite(sqlx::Transaction<'static, Sqlite>),
}

impl Database {
    pub(crate) async fn rows(&self, sql: &'static str, params: Vec<Param>) -> Result<Vec<Row>> {
        match self {
            Self::Postgres(pool) => postgres::rows(pool, sql, params).await,
            Self::Sqlite { readers, .. } => sqlite::rows(readers, sql, params).await,
        }
    }

    pub(crate) async fn first(&self, sql: &'static str, params: Vec<Param>) -> Result<Option<Row>> {
        Ok(self.rows(sql, params).await?.into_iter().next())
    }

    /// Runs one writing statement by itself, and says how many rows it changed.
    pub(crate) async fn execute(&self, sql: &'static str, params: Vec<Param>) -> Result<u64> {
        match self {
            Self::Postgres(pool) => postgres::execute(pool, sql, params).await,
            Self::Sqlite { writer, .. } => sqlite::execute(writer, sql, params).await,
        }
    }

    /// Runs a deletion whose backlog may take longer than a call's statement is allowed.
    pub(crate) async fn purge(&self, sql: &'static str, params: Vec<Param>) -> Result<()> {
        let mut tx = self.begin_bulk().await?;
        tx.execute(sql, params).await?;
        tx.commit().await
    }

    pub(crate) async fn begin(&self) -> Result<Transaction> {
        self.begin_with(Patience::CALL).await
    }

    /// For work whose statements may take longer than a call's are allowed.
    pub(crate) async fn begin_bulk(&self) -> Result<Transaction> {
        self.begin_with(Patience::BULK).await
    }

    async fn begin_with(&self, patience: Patience) -> Result<Transaction> {
        Ok(match self {
            Self::Postgres(pool) => Transaction::Postgres(pool.begin("", patience).await?),
            Self::Sqlite { writer, .. } => {
                Transaction::Sqlite(writer.begin_with("BEGIN IMMEDIATE").await?)
            }
        })
    }

    /// A transaction that only reads, and sees one instant throughout.
    pub(crate) async fn snapshot(&self) -> Result<Transaction> {
        Ok(match self {
            Self::Postgres(pool) => Transaction::Postgres(
                pool.begin("ISOLATION LEVEL REPEATABLE READ, READ ONLY", Patience::BULK).await?,
            ),
            Self::Sqlite { readers, .. } => Transaction::Sqlite(readers.begin().await?),
        })
    }

    /// Stores `batch` if each stream is at its expected position. Otherwise it stores nothing, and
    /// returns the index of each that has moved. Streams come in key order.
    pub(crate) async fn put_unless_moved(
        &self,
        expected: &[(&StreamKey, Position)],
        batch: Batch<'_>,
    ) -> Result<Vec<usize>> {
        if let Self::Postgres(pool) = self {
            return postgres::put_unless_moved(pool, expected, &batch).await;
        }
        let (streams, expected): (Vec<_>, Vec<_>) = expected.iter().copied().unzip();
        let mut tx = self.begin().await?;
        let found = tx.lock_heads(&streams).await?;
        let moved: Vec<_> = (0..found.len()).filter(|&nth| found[nth] != expected[nth]).collect();
        if moved.is_empty() {
            tx.put(batch).await?;
            tx.commit().await?;
        }
        Ok(moved)
    }

    pub(crate) async fn check(&self) -> Result<()> {
        match self {
            Self::Postgres(pool) => pool.probe().await,
            Self::Sqlite { .. } => {
                self.first("SELECT id FROM delx.fleets LIMIT 1", params![]).await.map(drop)
            }
        }
    }

    /// Rewrites SQLite's files without the bytes that deleted rows left in them.
    pub(crate) async fn scrub(&self) -> Result<()> {
        if matches!(self, Self::Sqlite { .. }) {
            // The copy that this makes is as large as the store.
            let sql = "PRAGMA temp_store = file; VACUUM; PRAGMA temp_store = memory";
            self.execute(sql, params![]).await?;
            self.execute("PRAGMA wal_checkpoint(TRUNCATE)", params![]).await?;
        }
        Ok(())
    }

    pub(crate) async fn close(&self) {
        match self {
            Self::Postgres(pool) => pool.close().await,
            Self::Sqlite { readers, gatherers, writer } => {
                gatherers.close().await;
                readers.close().await;
                writer.close().await;
            }
        }
    }
}

impl Transaction {
    /// Locks the heads of these streams, and says where each stands. Every writer passes them
    /// sorted, so two never deadlock.
    pub(crate) async fn lock_heads(&mut self, streams: &[&StreamKey]) -> Result<Vec<Position>> {
        const HEAD: &str = "SELECT position FROM delx.streams WHERE fleet = $1 AND agent = $2";
        let keys: Vec<_> = streams.iter().map(|key| params![key.fleet, &key.agent]).collect();
        let keys: Vec<_> = keys.iter().map(Vec::as_slice).collect();
        let rows = match self {
            Self::Postgres(tx) => {
                postgres::rows_for_each(tx, &format!("{HEAD} FOR UPDATE"), &keys).await?
            }
            // An immediate transaction already holds the only write lock.
            Self::Sqlite(tx) => sqlite::rows_for_each(&mut **tx, HEAD, &keys).await?,
        };
        let position = |rows: Vec<Row>| rows.first().map_or(Ok(0), |row| row.get(0));
        gather::sort_out(rows, keys.len())?.into_iter().map(position).collect()
    }

    pub(crate) async fn rows(&mut self, sql: &'static str, params: Vec<Param>) -> Result<Vec<Row>> {
        match self {
            Self::Postgres(tx) => postgres::rows(tx, sql, params).await,
            Self::Sqlite(tx) => sqlite::rows(&mut **tx, sql, params).await,
        }
    }

    pub(crate) async fn execute(&mut self, sql: &'static str, params: Vec<Param>) -> Result<u64> {
        match self {
            Self::Postgres(tx) => postgres::execute(tx, sql, params).await,
            Self::Sqlite(tx) => sqlite::execute(&mut **tx, sql, params).await,
        }
    }

    pub(crate) async fn put(&mut self, batch: Batch<'_>) -> Result<()> {
        for (table, rows) in batch.0 {
            match self {
                Self::Postgres(tx) => postgres::put(tx, table, &rows).await?,
                Self::Sqlite(tx) => sqlite::put(tx, table, &rows).await?,
            }
        }
        Ok(())
    }

    pub(crate) async fn commit(self) -> Result<()> {
        match self {
            Self::Postgres(tx) => tx.commit().await?,
            Self::Sqlite(tx) => tx.commit().await?,
        }
        Ok(())
    }
}
