//! What is particular to SQLite: one file, one writer at a time, and no schema names.

mod bulk;
mod checkpoint;
mod file;
mod pool;
mod query;

pub(super) use bulk::put;
pub(super) use file::SqliteFile;
pub(super) use pool::PooledConnection;
pub(super) use query::{check_integrity, execute, is_wal, rows, rows_for_each, schema_version};
