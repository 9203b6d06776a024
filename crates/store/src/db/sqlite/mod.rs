//! What is particular to SQLite: one file, one writer at a time, and no schema names.

mod bulk;
mod checkpoint;
mod file;
mod files;
mod pool;
mod query;

pub(super) use bulk::{commit_batch, commit_tasks, put};
pub(super) use file::SqliteFile;
pub(crate) use files::create_private;
pub(super) use files::make_private;
pub(super) use pool::PooledConnection;
pub(super) use query::{check_integrity, execute, is_wal, rows, rows_for_each, schema_version};
