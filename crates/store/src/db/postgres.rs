//! What is particular to Postgres: row locks, and bulk writes as one array per column.

use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, PgConnection, PgExecutor, Postgres};

use super::gather::renumber;
use super::{Param, Row};
use crate::Result;
use crate::tables::Table;

fn query(sql: &'static str, params: Vec<Param>) -> Query<'static, Postgres, PgArguments> {
    params.into_iter().fold(sqlx::query(sql), |query, param| match param {
        Param::Int(value) => query.bind(value),
        Param::Text(value) => query.bind(value),
        Param::Bytes(value) => query.bind(value),
    })
}

pub(super) async fn rows(
    db: impl PgExecutor<'_>,
    sql: &'static str,
    params: Vec<Param>,
) -> Result<Vec<Row>> {
    Ok(query(sql, params).map(Row::Postgres).fetch_all(db).await?)
}

pub(super) async fn execute(
    db: impl PgExecutor<'_>,
    sql: &'static str,
    params: Vec<Param>,
) -> Result<u64> {
    Ok(query(sql, params).execute(db).await?.rows_affected())
}

/// A statement over `rows`, which `write` is given as a table expression.
fn over_rows<'q>(
    rows: &[&[Param]],
    write: impl FnOnce(&str) -> String,
) -> Query<'q, Postgres, PgArguments> {
    let first = rows.first().copied().unwrap_or_default();
    // A subquery hides each array's length, so that Postgres keeps one plan for every batch.
    let arrays: Vec<_> = (1..=first.len()).map(|number| format!("(SELECT ${number})")).collect();
    let query = sqlx::query(AssertSqlSafe(write(&format!("unnest({})", arrays.join(", ")))));
    first.iter().enumerate().fold(query, |query, (index, kind)| {
        macro_rules! column {
            ($variant:ident) => {{
                let cells = rows.iter().map(|row| match &row[index] {
                    Param::$variant(value) => value.as_ref(),
                    _ => None,
                });
                query.bind(cells.collect::<Vec<_>>())
            }};
        }
        match kind {
            Param::Int(_) => column!(Int),
            Param::Text(_) => column!(Text),
            Param::Bytes(_) => column!(Bytes),
        }
    })
}

/// Runs `sql` once for each list of parameters, in order. A row ends with the index of its list.
pub(super) async fn rows_for_each(
    db: impl PgExecutor<'_>,
    sql: &str,
    params: &[&[Param]],
) -> Result<Vec<Row>> {
    let names: String = (1..=params.first().map_or(0, |first| first.len()))
        .map(|number| format!("p{number}, "))
        .collect();
    let one = renumber(sql, |number| format!("asked.p{number}"));
    // OFFSET keeps the planner from merging the probes into one join over a whole table.
    let query = over_rows(params, |asked| {
        format!(
            "SELECT found.*, asked.nth - 1 FROM {asked} WITH ORDINALITY AS asked ({names}nth),
                 LATERAL (SELECT * FROM ({one}) AS one OFFSET 0) AS found"
        )
    });
    Ok(query.map(Row::Postgres).fetch_all(db).await?)
}

pub(super) async fn put(db: &mut PgConnection, table: Table, rows: &[&[Param]]) -> Result<()> {
    over_rows(rows, |rows| table.put_statement(&format!("SELECT * FROM {rows}")))
        .execute(db)
        .await?;
    Ok(())
}
