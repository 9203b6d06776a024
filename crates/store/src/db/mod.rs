//! The two databases behind one narrow interface.
//!
//! Statements are written once, with `$n` parameters and `delx.` before each table. SQLite has no
//! schemas, so that prefix is dropped for it.

mod open;
mod postgres;
mod sqlite;
mod value;

use sqlx::{PgPool, Postgres, Sqlite, SqlitePool};
pub(crate) use value::{Param, Row, params};

use crate::Result;
use crate::tables::Table;

#[derive(Clone)]
pub(crate) enum Database {
    Postgres(PgPool),
    /// SQLite takes one writer at a time, so writes queue for one connection instead of spinning.
    Sqlite {
        readers: SqlitePool,
        writer: SqlitePool,
    },
}

pub(crate) enum Transaction {
    Postgres(sqlx::Transaction<'static, Postgres>),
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

    pub(crate) async fn begin(&self) -> Result<Transaction> {
        Ok(match self {
            Self::Postgres(pool) => Transaction::Postgres(pool.begin().await?),
            Self::Sqlite { writer, .. } => {
                Transaction::Sqlite(writer.begin_with("BEGIN IMMEDIATE").await?)
            }
        })
    }

    pub(crate) async fn close(&self) {
        match self {
            Self::Postgres(pool) => pool.close().await,
            Self::Sqlite { readers, writer } => {
                readers.close().await;
                writer.close().await;
            }
        }
    }
}

impl Transaction {
    /// Locks the heads of these streams, and returns `fleet, agent, position` for those that exist.
    pub(crate) async fn lock_heads(&mut self, streams: Vec<(i64, String)>) -> Result<Vec<Row>> {
        match self {
            Self::Postgres(tx) => postgres::lock_heads(tx, streams).await,
            Self::Sqlite(tx) => sqlite::read_heads(tx, &streams).await,
        }
    }

    pub(crate) async fn put(&mut self, table: Table, rows: &[&[Param]]) -> Result<()> {
        match self {
            Self::Postgres(tx) => postgres::put(tx, table, rows).await,
            Self::Sqlite(tx) => sqlite::put(tx, table, rows).await,
        }
    }

    pub(crate) async fn commit(self) -> Result<()> {
        match self {
            Self::Postgres(tx) => tx.commit().await?,
            Self::Sqlite(tx) => tx.commit().await?,
        }
        Ok(())
    }
}
