//! Postgres and SQLite behind one narrow interface: [`Database`] and [`Transaction`].
//!
//! The two databases share their SQL. They differ in connections, locking and bulk writes, which
//! are in `postgres/` and `sqlite/`.

mod database;
mod migrate;
mod postgres;
mod read_batcher;
mod sqlite;
mod transaction;

pub(crate) use self::postgres::DEFAULT_CONNECTIONS;
pub(crate) use database::Database;
pub(crate) use read_batcher::ReadBatcher;
pub(crate) use sqlite::create_private;
pub(crate) use transaction::Transaction;
