//! An open database of either kind, and the statements that run outside a transaction.

use std::sync::Arc;

use super::migrate;
use super::postgres::{self, StatementTimeout};
use super::sqlite::{self, SqliteFile};
use super::transaction::Transaction;
use crate::sql::{EncodedRow, FromRow, Param, Row, Sql, params, read_rows};
use crate::tables::{ProjectionVersionRow, Stage};
use crate::write::{StreamWrite, TaskWrite};
use crate::{Location, OpenMode, Result};

/// The connections to one database. Clones share them.
#[derive(Clone)]
pub(crate) enum Database {
    Postgres(postgres::Pool),
    Sqlite(Arc<SqliteFile>),
}

impl Database {
    /// Connects, and brings the schema up to date if `mode` allows it.
    pub(crate) async fn open(location: &Location, mode: OpenMode) -> Result<Self> {
        Ok(match location {
            Location::Postgres(url) => Self::Postgres(migrate::open_postgres(url, mode).await?),
            Location::Embedded(folder) => {
                Self::Sqlite(Arc::new(migrate::open_sqlite(folder, mode).await?))
            }
        })
    }

    /// A handle whose checks and reads never wait for this one's connections. Closing this one
    /// closes both.
    pub(crate) fn with_own_connection(&self) -> Self {
        match self {
            Self::Postgres(pool) => Self::Postgres(pool.with_own_connection()),
            Self::Sqlite(file) => Self::Sqlite(Arc::new(file.with_own_readers())),
        }
    }

    /// Runs a query that only reads.
    pub(crate) async fn rows<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        params: Vec<Param>,
    ) -> Result<Vec<T>> {
        let sql = sql.into();
        read_rows(&match self {
            Self::Postgres(pool) => postgres::rows(pool, sql, params).await?,
            Self::Sqlite(file) => {
                file.readers.run(move |db| sqlite::rows(db, &sql, params)).await?
            }
        })
    }

    /// Runs a query that only reads, and returns its first row.
    pub(crate) async fn first<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        params: Vec<Param>,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, params).await?.into_iter().next())
    }

    /// Runs a quick query once for each list of parameters, in one round trip.
    pub(super) async fn rows_for_each(
        &self,
        sql: Sql,
        params: Vec<Vec<Param>>,
    ) -> Result<Vec<Vec<Row>>> {
        match self {
            Self::Postgres(pool) => postgres::rows_for_each(pool, &sql, params).await,
            Self::Sqlite(file) => {
                file.point_readers.run(move |db| sqlite::rows_for_each(db, &sql, &params)).await
            }
        }
    }

    /// Runs one writing statement by itself, and returns how many rows it changed.
    pub(crate) async fn execute(&self, sql: impl Into<Sql>, params: Vec<Param>) -> Result<u64> {
        let sql = sql.into();
        match self {
            Self::Postgres(pool) => postgres::execute(pool, sql, params).await,
            Self::Sqlite(file) => {
                file.writer.run(move |db| sqlite::execute(db, &sql, &params)).await
            }
        }
    }

    /// Runs a deletion that may have too large a backlog for a call's statement timeout.
    pub(crate) async fn purge(&self, sql: impl Into<Sql>, params: Vec<Param>) -> Result<()> {
        let mut tx = self.begin_bulk().await?;
        tx.execute(sql, params).await?;
        tx.commit().await
    }

    /// Reads how far the projections are from being complete and of this version.
    pub(crate) async fn stage(&self) -> Result<Stage> {
        Stage::of(self.first(ProjectionVersionRow::select_one(), params![]).await?)
    }

    /// Begins a writing transaction.
    pub(crate) async fn begin(&self) -> Result<Transaction> {
        self.begin_with(StatementTimeout::CALL).await
    }

    /// Begins a writing transaction whose statements may take longer than those of a call.
    pub(crate) async fn begin_bulk(&self) -> Result<Transaction> {
        self.begin_with(StatementTimeout::BULK).await
    }

    async fn begin_with(&self, timeout: StatementTimeout) -> Result<Transaction> {
        Ok(match self {
            Self::Postgres(pool) => Transaction::Postgres(pool.begin("", timeout).await?),
            Self::Sqlite(file) => Transaction::Sqlite(file.writer.begin("BEGIN IMMEDIATE").await?),
        })
    }

    /// Begins a transaction that only reads, and sees the database as of one instant.
    pub(crate) async fn snapshot(&self) -> Result<Transaction> {
        Ok(match self {
            Self::Postgres(pool) => {
                let mode = "ISOLATION LEVEL REPEATABLE READ, READ ONLY";
                Transaction::Postgres(pool.begin(mode, StatementTimeout::BULK).await?)
            }
            Self::Sqlite(file) => Transaction::Sqlite(file.readers.begin("BEGIN").await?),
        })
    }

    /// Stores, in one transaction, each write whose head still has the expected revision. It
    /// returns for each write whether it was stored. None is if the store has another projection
    /// version.
    ///
    /// Each write must have a head. They must be of different streams, and sorted by stream.
    pub(crate) async fn commit_batch(&self, writes: &[Arc<StreamWrite>]) -> Result<Vec<bool>> {
        match self {
            Self::Postgres(pool) => postgres::commit_batch(pool, writes).await,
            Self::Sqlite(file) => {
                let writes = writes.to_vec();
                file.commit(move |db| sqlite::commit_batch(db, &writes)).await
            }
        }
    }

    /// Stores, in one transaction, each task that is new or has not ended, and says which those
    /// were. They must be different tasks.
    pub(crate) async fn commit_tasks(&self, writes: Vec<Arc<TaskWrite>>) -> Result<Vec<bool>> {
        match self {
            Self::Postgres(pool) => postgres::commit_tasks(pool, &writes).await,
            Self::Sqlite(file) => file.commit(move |db| sqlite::commit_tasks(db, &writes)).await,
        }
    }

    /// Writes one row by itself, and says whether its table's condition let it be stored.
    pub(crate) async fn put_if_allowed(&self, row: &EncodedRow) -> Result<bool> {
        Ok(self.execute(row.table.insert_one(), row.values.clone()).await? > 0)
    }

    /// Checks that the database answers, and that its schema is still this release's. A later
    /// release that has migrated it writes rows which this one cannot read.
    pub(crate) async fn check(&self) -> Result<()> {
        migrate::require_current(match self {
            Self::Postgres(pool) => pool.check_writable().await?,
            Self::Sqlite(file) => {
                file.files.check()?;
                file.readers.run(sqlite::schema_version).await?
            }
        })
    }

    /// Checks every page and index of an embedded store. Postgres has its own tools for that.
    pub(crate) async fn check_files(&self) -> Result<()> {
        match self {
            Self::Postgres(_) => Ok(()),
            Self::Sqlite(file) => file.readers.run(sqlite::check_integrity).await,
        }
    }

    /// Removes the bytes that deleted rows have left in an embedded store's files.
    pub(crate) async fn scrub(&self) -> Result<()> {
        match self {
            Self::Postgres(_) => Ok(()),
            Self::Sqlite(file) => file.scrub().await,
        }
    }

    pub(crate) async fn close(&self) {
        match self {
            Self::Postgres(pool) => pool.close().await,
            Self::Sqlite(file) => file.close().await,
        }
    }
}
