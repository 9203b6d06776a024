//! What is particular to Postgres: its connection pool, and bulk statements over arrays.

mod bulk;
mod options;
mod pool;
mod query;

pub(super) use bulk::{SET_SHORT_LOCK_TIMEOUT, commit_batch, commit_tasks, put, rows_for_each};
pub(crate) use pool::DEFAULT_CONNECTIONS;
pub(super) use pool::{Pool, StatementTimeout, Transaction};
pub(super) use query::{execute, rows, schema_version};
