//! What is particular to Postgres: row locks, and bulk writes as one array per column.

use std::borrow::Cow;

use delx_domain::{Position, StreamKey};
use futures_util::TryStreamExt;
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{Arguments, AssertSqlSafe, Either, Executor, PgConnection, Postgres};

use super::gather::renumber;
use super::{Batch, Param, Row, params};
use crate::Result;
use crate::tables::Table;

pub(super) type Statement = Query<'static, Postgres, PgArguments>;

#[derive(Default)]
pub(super) struct Answer {
    rows: Vec<Row>,
    changed: u64,
}

/// The pool, or a transaction.
pub(super) trait Runner {
    fn run(self, statement: Statement) -> impl Future<Output = Result<Answer>> + Send;
}

pub(super) async fn fetch(connection: &mut PgConnection, statement: Statement) -> Result<Answer> {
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

/// The parameters of a statement over lists of rows.
#[derive(Default)]
struct Arrays(PgArguments);

impl Arrays {
    /// Binds an array for each column of `rows`, and returns their names.
    fn bind(&mut self, rows: &[impl AsRef<[Param]>]) -> Result<Vec<String>> {
        let mut arrays = Vec::new();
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
            // A subquery hides each array's length, so that Postgres keeps one plan for every batch.
            arrays.push(format!("(SELECT ${})", self.0.len()));
        }
        Ok(arrays)
    }

    /// A table expression that yields `rows`, each with its place among them counted from 1.
    fn numbered(&mut self, rows: &[impl AsRef<[Param]>]) -> Result<String> {
        Ok(format!("unnest({}) WITH ORDINALITY", self.bind(rows)?.join(", ")))
    }

    /// A query that yields `rows`. In this form Postgres builds no store for each column.
    fn select(&mut self, rows: &[impl AsRef<[Param]>]) -> Result<String> {
        Ok(format!("SELECT unnest({})", self.bind(rows)?.join("), unnest(")))
    }

    async fn run(self, db: impl Runner, sql: String) -> Result<Vec<Row>> {
        Ok(db.run(sqlx::query_with(AssertSqlSafe(sql), self.0)).await?.rows)
    }
}

/// Runs `sql` once for each list of parameters, in order. A row ends with the index of its list.
pub(super) async fn rows_for_each(
    db: impl Runner,
    sql: &str,
    params: &[&[Param]],
) -> Result<Vec<Row>> {
    let names: String = (1..=params.first().map_or(0, |first| first.len()))
        .map(|number| format!("p{number}, "))
        .collect();
    let one = renumber(sql, |number| format!("asked.p{number}"));
    let mut arrays = Arrays::default();
    // OFFSET keeps the planner from merging the probes into one join over a whole table.
    let sql = format!(
        "SELECT found.*, asked.nth - 1 FROM {} AS asked ({names}nth),
             LATERAL (SELECT * FROM ({one}) AS one OFFSET 0) AS found",
        arrays.numbered(params)?
    );
    arrays.run(db, sql).await
}

pub(super) async fn put(db: impl Runner, table: Table, rows: &[Cow<'_, [Param]>]) -> Result<()> {
    let mut arrays = Arrays::default();
    let sql = table.put_statement(&arrays.select(rows)?);
    arrays.run(db, sql).await.map(drop)
}

/// One statement, so one trip, and no lock is held while this process has the next move.
pub(super) async fn put_unless_moved(
    db: impl Runner,
    expected: &[(&StreamKey, Position)],
    batch: &Batch<'_>,
) -> Result<Vec<usize>> {
    let heads: Vec<_> =
        expected.iter().map(|(key, position)| params![key.fleet, &key.agent, *position]).collect();
    let mut arrays = Arrays::default();
    let mut sql = format!(
        "WITH moved AS MATERIALIZED (
             SELECT nth - 1 FROM {} AS expected (fleet, agent, position, nth)
             WHERE position <> coalesce((
                 SELECT position FROM delx.streams
                 WHERE fleet = expected.fleet AND agent = expected.agent FOR UPDATE
             ), 0)
         )",
        arrays.numbered(&heads)?
    );
    for (table, rows) in &batch.0 {
        let source = arrays.select(rows)? + " WHERE NOT EXISTS (SELECT FROM moved)";
        sql += &format!(", put_{table:?} AS ({})", table.put_statement(&source));
    }
    let moved = arrays.run(db, sql + " SELECT * FROM moved").await?;
    moved.iter().map(|row| row.index(0)).collect()
}
