//! What is particular to Postgres: row locks, and bulk writes as one array per column.

use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, PgConnection, PgExecutor, Postgres};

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

/// `streams` is sorted, and every writer locks in that order, so two never deadlock.
pub(super) async fn lock_heads(
    db: &mut PgConnection,
    streams: Vec<(i64, String)>,
) -> Result<Vec<Row>> {
    // LATERAL pins the plan to one index probe per stream, in the order given.
    let sql = "SELECT wanted.fleet, wanted.agent, head.position
               FROM unnest($1, $2) AS wanted (fleet, agent), LATERAL (
                   SELECT position FROM delx.streams
                   WHERE fleet = wanted.fleet AND agent = wanted.agent FOR UPDATE
               ) AS head";
    let (fleets, agents): (Vec<_>, Vec<_>) = streams.into_iter().unzip();
    Ok(sqlx::query(sql).bind(fleets).bind(agents).map(Row::Postgres).fetch_all(db).await?)
}

pub(super) async fn put(db: &mut PgConnection, table: Table, rows: &[&[Param]]) -> Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let arrays: Vec<_> = (1..=first.len()).map(|number| format!("${number}")).collect();
    let sql = table.put_statement(&format!("SELECT * FROM unnest({})", arrays.join(", ")));
    let mut query = sqlx::query(AssertSqlSafe(sql));
    for (index, kind) in first.iter().enumerate() {
        macro_rules! column {
            ($variant:ident) => {{
                let cells = rows.iter().map(|row| match &row[index] {
                    Param::$variant(value) => value.as_ref(),
                    _ => None,
                });
                query.bind(cells.collect::<Vec<_>>())
            }};
        }
        query = match kind {
            Param::Int(_) => column!(Int),
            Param::Text(_) => column!(Text),
            Param::Bytes(_) => column!(Bytes),
        };
    }
    query.execute(db).await?;
    Ok(())
}
