//! What is particular to Postgres: bulk reads and writes as one array per column.

mod pool;

use std::collections::BTreeMap;
use std::sync::Arc;

use delx_domain::projection::VERSION;
use futures_util::TryStreamExt;
pub(crate) use pool::{Patience, Pool, Transaction};
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{Arguments, AssertSqlSafe, Either, Executor, PgConnection, Postgres};

use super::{Param, Part, Row, params};
use crate::tables::{Table, TableRow};
use crate::{Result, StoreError};

pub(crate) type Statement = Query<'static, Postgres, PgArguments>;

#[derive(Default)]
pub(crate) struct Answer {
    rows: Vec<Row>,
    changed: u64,
}

/// The pool, or a transaction.
pub(crate) trait Runner {
    fn run(self, statement: Statement) -> impl Future<Output = Result<Answer>> + Send;
}

async fn fetch(connection: &mut PgConnection, statement: Statement) -> Result<Answer> {
    let (mut replies, mut answer) = (connection.fetch_many(statement), Answer::default());
    while let Some(reply) = replies.try_next().await? {
        match reply {
            Either::Left(done) => answer.changed += done.rows_affected(),
            Either::Right(row) => answer.rows.push(Row::Postgres(row)),
        }
    }
    Ok(answer)
}

fn query(sql: &'static str, params: Vec<Param>) -> Statement {
    params.into_iter().fold(sqlx::query(sql), |query, param| match param {
        Param::Int(value) => query.bind(value),
        Param::Text(value) => query.bind(value),
        Param::Bytes(value) => query.bind(value),
    })
}

pub(super) async fn rows(
    db: impl Runner,
    sql: &'static str,
    params: Vec<Param>,
) -> Result<Vec<Row>> {
    Ok(db.run(query(sql, params)).await?.rows)
}

pub(super) async fn execute(db: impl Runner, sql: &'static str, params: Vec<Param>) -> Result<u64> {
    Ok(db.run(query(sql, params)).await?.changed)
}

/// From the rows of `delx.schema_version`.
pub(super) fn schema_version(rows: &[Row]) -> Result<i64> {
    rows.first().ok_or_else(|| StoreError::corrupt("the schema has no version"))?.get(0)
}

/// The parameters of a statement over lists of rows.
#[derive(Default)]
struct Arrays(PgArguments);

impl Arrays {
    /// Binds an array for each column of `rows`, and returns a query that yields the rows again,
    /// with columns named `c1`, `c2` and so on.
    fn select(&mut self, rows: &[impl AsRef<[Param]>]) -> Result<String> {
        let (mut arrays, mut columns) = (Vec::new(), Vec::new());
        for (index, kind) in rows.first().map_or(&[][..], AsRef::as_ref).iter().enumerate() {
            macro_rules! column {
                ($variant:ident) => {{
                    let cells = rows.iter().map(|row| match &row.as_ref()[index] {
                        Param::$variant(value) => value.as_ref(),
                        _ => None,
                    });
                    self.0.add(cells.collect::<Vec<_>>())
                }};
            }
            let bound = match kind {
                Param::Int(_) => column!(Int),
                Param::Text(_) => column!(Text),
                Param::Bytes(_) => column!(Bytes),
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

fn by_table<'a>(rows: impl Iterator<Item = &'a TableRow>) -> BTreeMap<Table, Vec<&'a [Param]>> {
    let mut tables = BTreeMap::<_, Vec<_>>::new();
    for (table, row) in rows {
        tables.entry(*table).or_default().push(row.as_slice());
    }
    tables
}

/// The rows of `sql` for each list of parameters, which it runs for in order.
pub(super) async fn rows_for_each(
    db: impl Runner,
    sql: &str,
    mut params: Vec<Vec<Param>>,
) -> Result<Vec<Vec<Row>>> {
    (0..).zip(&mut params).for_each(|(nth, list)| list.push(Param::Int(Some(nth))));
    let mut arrays = Arrays::default();
    // OFFSET keeps the planner from merging the probes into one join over a whole table.
    let sql = format!(
        "SELECT found.*, asked.c{nth} FROM ({asked}) AS asked,
             LATERAL (SELECT * FROM ({one}) AS one OFFSET 0) AS found",
        nth = params.first().map_or(0, Vec::len),
        asked = arrays.select(&params)?,
        one = sql.replace('$', "asked.c"),
    );
    let mut found: Vec<Vec<Row>> = params.iter().map(|_| Vec::new()).collect();
    for row in arrays.run(db, sql).await? {
        if let Some(rows) = found.get_mut(row.index(row.width() - 1)?) {
            rows.push(row);
        }
    }
    Ok(found)
}

pub(super) async fn put(tx: &mut Transaction, rows: &[TableRow]) -> Result<()> {
    for (table, rows) in by_table(rows.iter()) {
        let mut arrays = Arrays::default();
        let sql = table.put_statement(&arrays.select(&rows)?);
        arrays.run(&mut *tx, sql).await?;
    }
    Ok(())
}

/// Whoever holds a head's lock is about to overtake the write that waits for it, and may be an
/// import that takes minutes. Neither a batch nor a connection must be held up for that long.
macro_rules! brief_wait {
    () => {
        "set_config('lock_timeout', '25ms', true)"
    };
}
pub(super) use brief_wait;

/// One statement, so one trip, and no lock is held while this process has the next move.
pub(super) async fn put_each(db: impl Runner, parts: &[Arc<Part>]) -> Result<Vec<bool>> {
    let heads: Vec<_> = parts.iter().flat_map(|part| &part.head).map(|(_, row)| row).collect();
    let tallies = (0..).zip(parts).map(|(nth, part)| {
        params![part.stream.fleet, &part.stream.agent, part.tallies.as_str(), Param::Int(Some(nth))]
    });
    let mut arrays = Arrays::default();
    arrays.0.reserve(64, parts.len() * 2048);
    // Postgres evaluates each of these once for the batch.
    let conditions = format!(
        " WHERE (SELECT {}) IS NOT NULL AND (SELECT version FROM delx.projections) = {VERSION}",
        brief_wait!()
    );
    let mut sql = format!(
        "WITH heads AS ({} RETURNING fleet, agent),
         parts AS (
             SELECT c3 AS changes, c4 AS nth, (c1, c2) IN (TABLE heads) AS is_stored FROM ({}) AS sent
         ),
         tallies AS (
             INSERT INTO delx.tally_log (lines) SELECT string_agg(changes, '') FROM parts
             WHERE is_stored AND changes <> '' HAVING count(*) > 0
         )",
        Table::Streams.put_statement(&(arrays.select(&heads)? + &conditions)),
        arrays.select(&tallies.collect::<Vec<_>>())?,
    );
    for (table, rows) in by_table(parts.iter().flat_map(|part| &part.rows)) {
        let sent = arrays.select(&rows)?;
        let source = format!("SELECT * FROM ({sent}) AS sent WHERE (c1, c2) IN (TABLE heads)");
        sql += &format!(", put_{table:?} AS ({})", table.put_statement(&source));
    }
    let overtaken = arrays.run(db, sql + " SELECT nth FROM parts WHERE NOT is_stored").await?;
    let overtaken = overtaken.iter().map(|row| row.index(0)).collect::<Result<Vec<_>>>()?;
    Ok((0..parts.len()).map(|nth| !overtaken.contains(&nth)).collect())
}
