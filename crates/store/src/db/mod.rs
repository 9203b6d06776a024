//! The two databases behind one narrow interface.
//!
//! Statements are written once, with `$n` parameters and `delx.` before each table. SQLite has no
//! schemas, so that prefix is dropped for it.

mod gather;
mod open;
mod postgres;
mod sqlite;
mod value;

use std::sync::Arc;

use delx_domain::StreamKey;
pub(crate) use gather::{Gatherer, top_up};
pub use open::Opening;
pub(crate) use open::SQLITE_FILE;
use postgres::Patience;
pub(crate) use sqlite::blocking;
pub(crate) use value::{Param, Row, pack, params};

use crate::tables::TableRow;
use crate::{QueueId, Result};

#[derive(Clone)]
pub(crate) enum Database {
    Postgres(postgres::Pool),
    Sqlite(Arc<sqlite::Embedded>),
}

pub(crate) enum Transaction {
    Postgres(postgres::Transaction),
    Sqlite(sqlite::Lease),
}

/// How many times a stream's head has been written. 0 for a stream that does not exist.
pub(crate) type Revision = i64;

/// What a call writes for one stream. It stands only if no other write has come since its read.
pub(crate) struct Part {
    pub(crate) stream: StreamKey,
    pub(crate) read_at: Revision,
    /// At the next revision. An agent with no events has no head.
    pub(crate) head: Option<TableRow>,
    pub(crate) rows: Vec<TableRow>,
    /// Lines for the log of tallies.
    pub(crate) tallies: String,
    /// The queued call that this write is the result of.
    pub(crate) dequeues: Option<QueueId>,
}

impl Database {
    /// A handle on the same database that never waits for this one's connections. It connects only
    /// when it is used.
    pub(crate) fn with_own_connection(&self) -> Self {
        match self {
            Self::Postgres(pool) => Self::Postgres(pool.with_own_connection()),
            Self::Sqlite(file) => Self::Sqlite(Arc::new(sqlite::Embedded::new(file.writer.path()))),
        }
    }

    pub(crate) async fn rows(&self, sql: &'static str, params: Vec<Param>) -> Result<Vec<Row>> {
        match self {
            Self::Postgres(pool) => postgres::rows(pool, sql, params).await,
            Self::Sqlite(file) => file.readers.run(|db| sqlite::rows(db, sql, params)).await,
        }
    }

    /// The rows of a quick statement for each list of parameters, in one trip.
    async fn rows_for_each(
        &self,
        sql: &'static str,
        params: Vec<Vec<Param>>,
    ) -> Result<Vec<Vec<Row>>> {
        match self {
            Self::Postgres(pool) => postgres::rows_for_each(pool, sql, params).await,
            Self::Sqlite(file) => {
                file.gatherers.run(move |db| sqlite::rows_for_each(db, sql, &params)).await
            }
        }
    }

    pub(crate) async fn first(&self, sql: &'static str, params: Vec<Param>) -> Result<Option<Row>> {
        Ok(self.rows(sql, params).await?.into_iter().next())
    }

    /// Runs one writing statement by itself, and says how many rows it changed.
    pub(crate) async fn execute(&self, sql: &'static str, params: Vec<Param>) -> Result<u64> {
        match self {
            Self::Postgres(pool) => postgres::execute(pool, sql, params).await,
            Self::Sqlite(file) => {
                file.writer.run(move |db| sqlite::execute(db, sql, &params)).await
            }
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
        match self {
            Self::Postgres(pool) => Ok(Transaction::Postgres(pool.begin("", patience).await?)),
            Self::Sqlite(file) => Transaction::on(&file.writer, "BEGIN IMMEDIATE").await,
        }
    }

    /// A transaction that only reads, and sees one instant throughout.
    pub(crate) async fn snapshot(&self) -> Result<Transaction> {
        match self {
            Self::Postgres(pool) => Ok(Transaction::Postgres(
                pool.begin("ISOLATION LEVEL REPEATABLE READ, READ ONLY", Patience::BULK).await?,
            )),
            Self::Sqlite(file) => Transaction::on(&file.readers, "BEGIN").await,
        }
    }

    /// Stores, in one commit, each part that still stands, and says which did. Each has a head,
    /// and they come in key order. None is stored once the store has another projection version.
    pub(crate) async fn put_each(&self, parts: &[Arc<Part>]) -> Result<Vec<bool>> {
        match self {
            Self::Postgres(pool) => postgres::put_each(pool, parts).await,
            Self::Sqlite(file) => file.put_each(parts).await,
        }
    }

    /// Looks at every page and index of an embedded store. Postgres has its own tools for that.
    pub(crate) async fn check_files(&self) -> Result<()> {
        match self {
            Self::Postgres(_) => Ok(()),
            Self::Sqlite(file) => file.readers.run(sqlite::check_pages).await,
        }
    }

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

/// A writing transaction on SQLite holds the only lock there is, so it has no other to take.
impl Transaction {
    async fn on(pool: &sqlite::Pool, begin: &'static str) -> Result<Self> {
        let lease = pool.lease().await?;
        lease.script(begin).await?;
        Ok(Self::Sqlite(lease))
    }

    /// From here on, a lock that is not soon had is a conflict.
    pub(crate) async fn wait_only_briefly(&mut self) -> Result<()> {
        match self {
            Self::Postgres(tx) => tx.script(concat!("SELECT ", postgres::brief_wait!())).await,
            Self::Sqlite(_) => Ok(()),
        }
    }

    /// Every writer locks heads in key order, so two never deadlock.
    pub(crate) async fn lock_head(&mut self, stream: &StreamKey) -> Result<Revision> {
        let sql = match self {
            Self::Postgres(_) => {
                "SELECT revision FROM delx.streams WHERE fleet = $1 AND agent = $2 FOR UPDATE"
            }
            Self::Sqlite(_) => "SELECT revision FROM delx.streams WHERE fleet = $1 AND agent = $2",
        };
        let rows = self.rows(sql, params![stream.fleet, &stream.agent]).await?;
        rows.first().map_or(Ok(0), |row| row.get(0))
    }

    /// Waits for every write of a projection that is under way, and holds back new ones.
    pub(crate) async fn lock_projections(&mut self) -> Result<()> {
        if let Self::Postgres(tx) = self {
            tx.script("LOCK TABLE delx.streams IN EXCLUSIVE MODE").await?;
        }
        self.lock_tallies().await
    }

    /// Comes after any head.
    pub(crate) async fn lock_tallies(&mut self) -> Result<()> {
        match self {
            Self::Postgres(tx) => {
                tx.script("SELECT pg_advisory_xact_lock(hashtext('delx tallies'))").await
            }
            Self::Sqlite(_) => Ok(()),
        }
    }

    pub(crate) async fn rows(&mut self, sql: &'static str, params: Vec<Param>) -> Result<Vec<Row>> {
        match self {
            Self::Postgres(tx) => postgres::rows(tx, sql, params).await,
            Self::Sqlite(tx) => tx.run(|db| sqlite::rows(db, sql, params)).await,
        }
    }

    /// The rows of a quick statement for each list of parameters, in one trip.
    pub(crate) async fn rows_for_each(
        &mut self,
        sql: &'static str,
        params: Vec<Vec<Param>>,
    ) -> Result<Vec<Vec<Row>>> {
        match self {
            Self::Postgres(tx) => postgres::rows_for_each(tx, sql, params).await,
            Self::Sqlite(tx) => tx.run(move |db| sqlite::rows_for_each(db, sql, &params)).await,
        }
    }

    pub(crate) async fn execute(&mut self, sql: &'static str, params: Vec<Param>) -> Result<u64> {
        match self {
            Self::Postgres(tx) => postgres::execute(tx, sql, params).await,
            Self::Sqlite(tx) => tx.run(move |db| sqlite::execute(db, sql, &params)).await,
        }
    }

    pub(crate) async fn put(&mut self, rows: Vec<TableRow>) -> Result<()> {
        match self {
            Self::Postgres(tx) => postgres::put(tx, &rows).await,
            Self::Sqlite(tx) => {
                tx.run(move |db| rows.iter().try_for_each(|row| sqlite::put(db, row).map(drop)))
                    .await
            }
        }
    }

    pub(crate) async fn commit(self) -> Result<()> {
        match self {
            Self::Postgres(tx) => tx.commit().await,
            Self::Sqlite(tx) => tx.script("COMMIT").await,
        }
    }
}
