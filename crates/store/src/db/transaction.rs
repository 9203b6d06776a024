//! A transaction on either database, and the locks that it can take.

use delx_domain::{FleetId, StreamKey};

use super::{postgres, sqlite};
use crate::Result;
use crate::sql::{EncodedRow, FromRow, Param, Sql, params, read_rows, sql, stream_params};
use crate::tables::{ProjectionVersionRow, Revision, Stage};

/// An open transaction. Dropping it without [`Self::commit`] rolls it back.
///
/// A writing transaction on SQLite already holds the database's only write lock, so the methods
/// that take a lock have nothing to take there.
pub(crate) enum Transaction {
    Postgres(postgres::Transaction),
    Sqlite(sqlite::PooledConnection),
}

impl Transaction {
    pub(crate) async fn rows<T: FromRow>(
        &mut self,
        sql: impl Into<Sql>,
        params: Vec<Param>,
    ) -> Result<Vec<T>> {
        let sql = sql.into();
        read_rows(&match self {
            Self::Postgres(tx) => postgres::rows(tx, sql, params).await?,
            Self::Sqlite(tx) => tx.run(move |db| sqlite::rows(db, &sql, params)).await?,
        })
    }

    pub(crate) async fn first<T: FromRow>(
        &mut self,
        sql: impl Into<Sql>,
        params: Vec<Param>,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, params).await?.into_iter().next())
    }

    /// Runs a quick query once for each list of parameters, in one round trip, and returns all the
    /// rows together.
    pub(crate) async fn rows_for_each<T: FromRow>(
        &mut self,
        sql: impl Into<Sql>,
        params: Vec<Vec<Param>>,
    ) -> Result<Vec<T>> {
        let sql = sql.into();
        let results = match self {
            Self::Postgres(tx) => postgres::rows_for_each(tx, &sql, params).await?,
            Self::Sqlite(tx) => tx.run(move |db| sqlite::rows_for_each(db, &sql, &params)).await?,
        };
        results.iter().flatten().map(T::from_row).collect()
    }

    /// Runs a writing statement, and returns how many rows it changed.
    pub(crate) async fn execute(&mut self, sql: impl Into<Sql>, params: Vec<Param>) -> Result<u64> {
        let sql = sql.into();
        match self {
            Self::Postgres(tx) => postgres::execute(tx, sql, params).await,
            Self::Sqlite(tx) => tx.run(move |db| sqlite::execute(db, &sql, &params)).await,
        }
    }

    /// Writes rows of any tables, each by the rule of its [`crate::sql::Table`].
    pub(crate) async fn put(&mut self, rows: Vec<EncodedRow>) -> Result<()> {
        match self {
            Self::Postgres(tx) => postgres::put(tx, &rows).await,
            Self::Sqlite(tx) => tx.run(move |db| sqlite::put(db, &rows)).await,
        }
    }

    pub(crate) async fn commit(self) -> Result<()> {
        match self {
            Self::Postgres(tx) => tx.commit().await,
            Self::Sqlite(tx) => tx.script("COMMIT").await,
        }
    }

    /// Reads how far the projections are from being complete and of this version. The version
    /// cannot change while the transaction holds a lock on a head or on the tallies.
    pub(crate) async fn stage(&mut self) -> Result<Stage> {
        Stage::of(self.first(ProjectionVersionRow::select_one(), params![]).await?)
    }

    /// Makes any later wait for a lock end quickly, with [`crate::StoreError::Conflict`].
    pub(crate) async fn set_short_lock_timeout(&mut self) -> Result<()> {
        match self {
            Self::Postgres(tx) => tx.script(postgres::SET_SHORT_LOCK_TIMEOUT).await,
            Self::Sqlite(_) => Ok(()),
        }
    }

    /// Locks a stream's head, and returns its revision. Lock several heads in the order of their
    /// keys, or two transactions can deadlock.
    pub(crate) async fn lock_head(&mut self, stream: &StreamKey) -> Result<Revision> {
        let select = "SELECT revision FROM delx.streams WHERE fleet = $1 AND agent = $2";
        let sql = match self {
            Self::Postgres(_) => sql![select, "FOR UPDATE"],
            Self::Sqlite(_) => select.into(),
        };
        Ok(self.first(sql, stream_params(stream, params![])).await?.unwrap_or(0))
    }

    pub(crate) async fn lock_failed_spans(&mut self, fleet: FleetId) -> Result<()> {
        if let Self::Postgres(_) = self {
            let lock = "SELECT pg_advisory_xact_lock(hashtext('delx failed spans ' || $1))";
            self.execute(lock, params![fleet]).await?;
        }
        Ok(())
    }

    /// Waits for every write of a projection that is under way, and holds back new ones.
    pub(crate) async fn lock_projections(&mut self) -> Result<()> {
        if let Self::Postgres(tx) = self {
            tx.script("LOCK TABLE delx.streams IN EXCLUSIVE MODE").await?;
        }
        self.lock_tallies().await
    }

    /// Locks the tallies of every fleet. Take this after all locks on heads, or two transactions
    /// can deadlock.
    pub(crate) async fn lock_tallies(&mut self) -> Result<()> {
        match self {
            Self::Postgres(tx) => {
                tx.script("SELECT pg_advisory_xact_lock(hashtext('delx tallies'))").await
            }
            Self::Sqlite(_) => Ok(()),
        }
    }
}
