//! What is particular to SQLite: one file, one writer at a time, and no schema names.

mod checkpoint;
mod pool;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use checkpoint::Checkpointer;
pub(crate) use pool::{Lease, Pool, blocking};
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior, params_from_iter};
use strum::VariantArray;

use super::{Param, Part, Row};
use crate::rebuild::{SELECT_STAGE, Stage};
use crate::tables::{LOG_TALLIES, Table, TableRow};
use crate::{Result, StoreError};

pub(crate) struct Embedded {
    pub(super) readers: Pool,
    /// For the point reads of calls, which must not wait behind a report.
    pub(super) gatherers: Pool,
    /// One connection, so that writes queue for it instead of spinning on the file's lock.
    pub(super) writer: Pool,
    checkpointer: Checkpointer,
}

impl Embedded {
    pub(super) fn new(file: &Path) -> Self {
        let readers = || Pool::new(file, 2, OpenFlags::SQLITE_OPEN_READ_ONLY, String::new());
        // A call changes a few bytes in each of several pages, and each is logged and copied whole,
        // so they are small. A statement keeps those that it changes, by default in a file.
        let settings = format!(
            "PRAGMA page_size = 2048; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA foreign_keys = ON; PRAGMA cache_size = -3000; PRAGMA temp_store = memory;
             PRAGMA wal_autocheckpoint = {}",
            checkpoint::MOST_PAGES
        );
        let access = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        Self {
            readers: readers(),
            gatherers: readers(),
            writer: Pool::new(file, 1, access, settings),
            checkpointer: Checkpointer::new(file),
        }
    }

    pub(super) async fn put_each(&self, parts: &[Arc<Part>]) -> Result<Vec<bool>> {
        let parts = parts.to_vec();
        let commit = move |db: &Connection| Ok((put_each(db, &parts)?, checkpoint::is_due(db)));
        let (stored, is_checkpoint_due) = self.writer.run(commit).await?;
        if is_checkpoint_due {
            self.checkpointer.start(&self.writer);
        }
        Ok(stored)
    }

    pub(super) async fn scrub(&self) -> Result<()> {
        let lease = self.writer.lease().await?;
        // The copy that this makes is as large as the store.
        lease.script("PRAGMA temp_store = file; VACUUM; PRAGMA temp_store = memory").await?;
        lease.run(checkpoint::empty_log).await
    }

    /// The writer goes last, and so folds the log into the main file.
    pub(super) async fn close(&self) {
        self.gatherers.close().await;
        self.readers.close().await;
        self.checkpointer.close().await;
        self.writer.close().await;
    }
}

pub(super) fn check_pages(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Corrupt(verdict)) }
}

fn in_dialect(sql: &str) -> String {
    sql.replace("delx.", "").replace('$', "?")
}

/// The rows of `sql` for each list of parameters, all as of one instant.
pub(super) fn rows_for_each(
    db: &Connection,
    sql: &str,
    params: &[Vec<Param>],
) -> Result<Vec<Vec<Row>>> {
    let is_alone = db.is_autocommit() && params.len() > 1;
    let _snapshot = is_alone.then(|| db.unchecked_transaction()).transpose()?;
    let mut statement = db.prepare_cached(&in_dialect(sql))?;
    let width = statement.column_count();
    let read = |row: &rusqlite::Row| (0..width).map(|index| row.get(index)).collect();
    let answer = |params: &Vec<Param>| {
        let rows = statement.query_map(params_from_iter(params), read)?;
        rows.map(|values| Ok(Row::Sqlite(values?))).collect()
    };
    params.iter().map(answer).collect()
}

pub(super) fn rows(db: &Connection, sql: &str, params: Vec<Param>) -> Result<Vec<Row>> {
    Ok(rows_for_each(db, sql, &[params])?.pop().unwrap_or_default())
}

pub(super) fn execute(db: &Connection, sql: &str, params: &[Param]) -> Result<u64> {
    Ok(db.prepare_cached(&in_dialect(sql))?.execute(params_from_iter(params))? as u64)
}

/// False for a head that another write has overtaken.
pub(super) fn put(db: &Connection, (table, row): &TableRow) -> Result<bool> {
    static STATEMENTS: LazyLock<HashMap<Table, String>> = LazyLock::new(|| {
        let statement = |table: Table| {
            let values = format!("VALUES ({})", vec!["?"; table.width()].join(", "));
            in_dialect(&table.put_statement(&values))
        };
        Table::VARIANTS.iter().map(|table| (*table, statement(*table))).collect()
    });
    Ok(db.prepare_cached(&STATEMENTS[table])?.execute(params_from_iter(row))? > 0)
}

fn put_each(db: &Connection, parts: &[Arc<Part>]) -> Result<Vec<bool>> {
    let tx = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    if Stage::read(&rows(db, SELECT_STAGE, Vec::new())?)? == Stage::Outdated {
        return Err(StoreError::Rebuilding);
    }
    let (mut stored, mut tallies) = (Vec::new(), String::new());
    for part in parts {
        let is_current = part.head.as_ref().map_or(Ok(false), |head| put(db, head))?;
        if is_current {
            part.rows.iter().try_for_each(|row| put(db, row).map(drop))?;
            tallies += &part.tallies;
        }
        stored.push(is_current);
    }
    if !tallies.is_empty() {
        execute(db, LOG_TALLIES, &[tallies.into()])?;
    }
    tx.commit()?;
    Ok(stored)
}
