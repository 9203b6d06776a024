//! Reading and writing many rows on Postgres in one statement, with one array for each column.

use std::sync::Arc;

use delx_domain::projection::VERSION;
use sqlx::postgres::PgArguments;
use sqlx::{Arguments, AssertSqlSafe};

use super::pool::Transaction;
use super::query::Runner;
use crate::Result;
use crate::sql::{EncodedRow, Param, Row, Sql, TableRow, group_by_table, params, read_rows};
use crate::tables::{LeasedTaskRow, StreamRow};
use crate::write::{StreamWrite, TaskWrite};

/// Limits the transaction's waits for a lock. Whoever holds a head's lock is about to change its
/// revision, so a write that waited would conflict anyway. The holder may also be an import that
/// takes minutes, and neither a batch nor a connection must be held up for that long.
pub(crate) const SET_SHORT_LOCK_TIMEOUT: &str = "SELECT set_config('lock_timeout', '25ms', true)";

/// The parameters of a statement over lists of rows.
#[derive(Default)]
struct ArrayParams(PgArguments);

impl ArrayParams {
    /// Binds an array for each column of `rows`. It returns a query that yields the rows again,
    /// with columns named `c1`, `c2` and so on.
    fn bind(&mut self, rows: &[impl AsRef<[Param]>]) -> Result<String> {
        let (mut arrays, mut columns) = (Vec::new(), Vec::new());
        for (index, kind) in rows.first().map_or(&[][..], AsRef::as_ref).iter().enumerate() {
            macro_rules! bind_column {
                ($variant:ident) => {{
                    let values = rows.iter().map(|row| match &row.as_ref()[index] {
                        Param::$variant(value) => value.as_ref(),
                        _ => None,
                    });
                    self.0.add(values.collect::<Vec<_>>())
                }};
            }
            let bound = match kind {
                Param::Int(_) => bind_column!(Int),
                Param::Text(_) => bind_column!(Text),
                Param::Bytes(_) => bind_column!(Bytes),
            };
            bound.map_err(sqlx::Error::Encode)?;
            arrays.push(format!("${} AS a{index}", self.0.len()));
            columns.push(format!("unnest(a{index}) AS c{}", index + 1));
        }
        // The subquery hides the arrays' length, so that Postgres keeps one plan for every batch.
        let (arrays, columns) = (arrays.join(", "), columns.join(", "));
        Ok(format!("SELECT {columns} FROM (SELECT {arrays} OFFSET 0) AS arrays"))
    }

    async fn run(self, db: impl Runner, sql: String) -> Result<Vec<Row>> {
        Ok(db.run(sqlx::query_with(AssertSqlSafe(sql), self.0)).await?.rows)
    }
}

/// Runs `sql` once for each list of parameters, and returns the rows of each run in that order.
pub(crate) async fn rows_for_each(
    db: impl Runner,
    sql: &Sql,
    mut params: Vec<Vec<Param>>,
) -> Result<Vec<Vec<Row>>> {
    // Each list gets its index as a last parameter, which comes back with each of its rows.
    (0..).zip(&mut params).for_each(|(index, list)| list.push(Param::Int(Some(index))));
    let mut arrays = ArrayParams::default();
    // OFFSET keeps the planner from merging the lookups into one join over a whole table.
    let sql = format!(
        "SELECT found.*, asked.c{last} AS batch_index FROM ({asked}) AS asked,
             LATERAL (SELECT * FROM ({one}) AS one OFFSET 0) AS found",
        last = params.first().map_or(0, Vec::len),
        asked = arrays.bind(&params)?,
        one = sql.as_str().replace('$', "asked.c"),
    );
    let mut results: Vec<Vec<Row>> = params.iter().map(|_| Vec::new()).collect();
    for row in arrays.run(db, sql).await? {
        if let Some(rows) = results.get_mut(row.get::<usize>("batch_index")?) {
            rows.push(row);
        }
    }
    Ok(results)
}

/// Writes rows with one statement for each table.
pub(crate) async fn put(tx: &mut Transaction, rows: &[EncodedRow]) -> Result<()> {
    for (table, rows) in group_by_table(rows) {
        let mut arrays = ArrayParams::default();
        let sql = table.insert_statement(&arrays.bind(&rows)?);
        arrays.run(&mut *tx, sql).await?;
    }
    Ok(())
}

/// Stores each write whose head still has the expected revision, and says which those were.
///
/// The whole batch is one statement. So it takes one round trip, and Postgres never holds a lock
/// while it waits for this process. The statement's first part, `heads`, writes the heads and
/// returns the streams whose head it wrote. Every other part writes rows of those streams only.
pub(crate) async fn commit_batch(
    db: impl Runner,
    writes: &[Arc<StreamWrite>],
) -> Result<Vec<bool>> {
    let heads: Vec<_> =
        writes.iter().flat_map(|write| &write.head).map(|row| &row.values).collect();
    let summaries = (0_i64..).zip(writes).map(|(index, write)| {
        params![write.stream.fleet, &write.stream.agent, write.tally_lines.as_str(), index]
    });
    let mut arrays = ArrayParams::default();
    // Postgres evaluates each of these two conditions once for the batch.
    let head_source = format!(
        "{} WHERE ({SET_SHORT_LOCK_TIMEOUT}) IS NOT NULL
             AND (SELECT version FROM delx.projections) = {VERSION}",
        arrays.bind(&heads)?
    );
    let mut sql = format!(
        "WITH heads AS ({} RETURNING fleet, agent),
         writes AS (
             SELECT c3 AS tally_lines, c4 AS batch_index, (c1, c2) IN (TABLE heads) AS is_stored
             FROM ({}) AS sent
         ),
         tallies AS (
             INSERT INTO delx.tally_log (lines) SELECT string_agg(tally_lines, '') FROM writes
             WHERE is_stored AND tally_lines <> '' HAVING count(*) > 0
         )",
        StreamRow::TABLE.insert_statement(&head_source),
        arrays.bind(&summaries.collect::<Vec<_>>())?,
    );
    let tables = group_by_table(writes.iter().flat_map(|write| &write.rows));
    for (index, (table, rows)) in tables.into_iter().enumerate() {
        let sent = arrays.bind(&rows)?;
        let source = format!("SELECT * FROM ({sent}) AS sent WHERE (c1, c2) IN (TABLE heads)");
        sql += &format!(", put_{index} AS ({})", table.insert_statement(&source));
    }
    sql += " SELECT batch_index FROM writes WHERE NOT is_stored";
    let conflicted: Vec<usize> = read_rows(&arrays.run(db, sql).await?)?;
    Ok((0..writes.len()).map(|index| !conflicted.contains(&index)).collect())
}

/// Stores each task that is new or has not ended, in one statement, and says which those were.
pub(crate) async fn commit_tasks(db: impl Runner, writes: &[Arc<TaskWrite>]) -> Result<Vec<bool>> {
    let mut arrays = ArrayParams::default();
    let rows = arrays.bind(&Vec::from_iter(writes.iter().map(|write| &write.row.values)))?;
    let source = format!("{rows} WHERE ({SET_SHORT_LOCK_TIMEOUT}) IS NOT NULL");
    let sql = LeasedTaskRow::TABLE.insert_statement(&source) + " RETURNING id";
    let stored: Vec<String> = read_rows(&arrays.run(db, sql).await?)?;
    Ok(writes.iter().map(|write| stored.contains(&write.id)).collect())
}
