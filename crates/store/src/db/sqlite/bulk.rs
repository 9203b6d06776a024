//! Writing many rows on SQLite, with one prepared statement for each table. These functions block.

use std::sync::Arc;

use rusqlite::{CachedStatement, Connection, Transaction, TransactionBehavior, params_from_iter};

use super::query::{execute, prepare, rows};
use crate::sql::{EncodedRow, Table, TableRow, group_by_table, params, read_rows};
use crate::tables::{INSERT_TALLY_LOG, LeasedTaskRow, ProjectionVersionRow, Stage, StreamRow};
use crate::write::{StreamWrite, TaskWrite};
use crate::{Result, StoreError};

fn prepare_insert(db: &Connection, table: Table) -> Result<CachedStatement<'_>> {
    prepare(db, table.insert_one().as_str())
}

pub(crate) fn put<'a>(
    db: &Connection,
    rows: impl IntoIterator<Item = &'a EncodedRow>,
) -> Result<()> {
    for (table, rows) in group_by_table(rows) {
        let mut insert = prepare_insert(db, table)?;
        for values in rows {
            insert.execute(params_from_iter(values))?;
        }
    }
    Ok(())
}

/// Stores each write whose head still has the expected revision, and says which those were.
pub(crate) fn commit_batch(db: &Connection, writes: &[Arc<StreamWrite>]) -> Result<Vec<bool>> {
    let tx = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    let version = read_rows(&rows(db, &ProjectionVersionRow::select_one(), params![])?)?.pop();
    if Stage::of(version)? == Stage::Outdated {
        return Err(StoreError::Rebuilding);
    }

    // The statement changes no row if the head has another revision than the write expects.
    let mut replace_head = prepare_insert(db, StreamRow::TABLE)?;
    let mut is_stored = Vec::new();
    for write in writes {
        is_stored.push(match &write.head {
            Some(head) => replace_head.execute(params_from_iter(&head.values))? > 0,
            None => false,
        });
    }

    let stored = writes.iter().zip(&is_stored).filter(|(_, is_stored)| **is_stored);
    put(db, stored.clone().flat_map(|(write, _)| &write.rows))?;
    let tally_lines: String = stored.map(|(write, _)| write.tally_lines.as_str()).collect();
    if !tally_lines.is_empty() {
        execute(db, &INSERT_TALLY_LOG.into(), &[tally_lines.into()])?;
    }
    tx.commit()?;
    Ok(is_stored)
}

/// Stores each task that is new or has not ended, and says which those were.
pub(crate) fn commit_tasks(db: &Connection, writes: &[Arc<TaskWrite>]) -> Result<Vec<bool>> {
    let tx = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    let mut put = prepare_insert(db, LeasedTaskRow::TABLE)?;
    let changed = writes.iter().map(|write| put.execute(params_from_iter(&write.row.values)));
    let is_stored = changed.map(|rows| Ok(rows? > 0)).collect::<Result<_>>()?;
    tx.commit()?;
    Ok(is_stored)
}
