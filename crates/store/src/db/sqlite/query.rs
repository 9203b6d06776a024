//! Running one statement on SQLite. These functions block.

use std::sync::Arc;

use rusqlite::{CachedStatement, Connection, params_from_iter};

use crate::sql::{Param, Row, Sql};
use crate::{Result, StoreError};

/// Prepares a statement that is written in the shared dialect. SQLite has no schema `delx`, and
/// writes numbered parameters as `?1`.
pub(super) fn prepare<'db>(db: &'db Connection, sql: &str) -> Result<CachedStatement<'db>> {
    Ok(db.prepare_cached(&sql.replace("delx.", "").replace('$', "?"))?)
}

/// Runs `sql` once for each list of parameters. All the runs see the database as of one instant.
pub(crate) fn rows_for_each(
    db: &Connection,
    sql: &Sql,
    params: &[Vec<Param>],
) -> Result<Vec<Vec<Row>>> {
    let needs_snapshot = db.is_autocommit() && params.len() > 1;
    let _snapshot = needs_snapshot.then(|| db.unchecked_transaction()).transpose()?;
    let mut statement = prepare(db, sql.as_str())?;
    let names: Arc<[String]> = statement.column_names().map(str::to_owned).collect();
    let copy_values = |row: &rusqlite::Row| (0..names.len()).map(|index| row.get(index)).collect();
    let run = |params: &Vec<Param>| {
        let rows = statement.query_map(params_from_iter(params), copy_values)?;
        rows.map(|values| Ok(Row::Sqlite { names: names.clone(), values: values? })).collect()
    };
    params.iter().map(run).collect()
}

pub(crate) fn rows(db: &Connection, sql: &Sql, params: Vec<Param>) -> Result<Vec<Row>> {
    Ok(rows_for_each(db, sql, &[params])?.pop().unwrap_or_default())
}

pub(crate) fn execute(db: &Connection, sql: &Sql, params: &[Param]) -> Result<u64> {
    Ok(prepare(db, sql.as_str())?.execute(params_from_iter(params))? as u64)
}

pub(crate) fn schema_version(db: &Connection) -> Result<i64> {
    Ok(db.pragma_query_value(None, "user_version", |row| row.get("user_version"))?)
}

/// Whether the file is in write-ahead log mode, in which a writer does not block readers.
pub(crate) fn is_wal(db: &Connection) -> Result<bool> {
    let mode: String =
        db.pragma_query_value(None, "journal_mode", |row| row.get("journal_mode"))?;
    Ok(mode == "wal")
}

pub(crate) fn check_integrity(db: &Connection) -> Result<()> {
    let verdict: String =
        db.query_row("PRAGMA integrity_check(1)", [], |row| row.get("integrity_check"))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Corrupt(verdict)) }
}
