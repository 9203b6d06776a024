//! Running one statement on Postgres.

use futures_util::TryStreamExt;
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Either, Executor, PgConnection, Postgres};

use crate::sql::{Param, Row, Sql};
use crate::{Result, StoreError};

/// A statement with its parameters bound.
pub(crate) type Statement = Query<'static, Postgres, PgArguments>;

/// What a statement returned, and how many rows it changed.
#[derive(Default)]
pub(crate) struct QueryResult {
    pub(super) rows: Vec<Row>,
    rows_changed: u64,
}

/// Something that runs a statement under a deadline: the pool, or a transaction.
pub(crate) trait Runner {
    fn run(self, statement: Statement) -> impl Future<Output = Result<QueryResult>> + Send;
}

pub(super) async fn fetch(
    connection: &mut PgConnection,
    statement: Statement,
) -> Result<QueryResult> {
    let (mut messages, mut result) = (connection.fetch_many(statement), QueryResult::default());
    while let Some(message) = messages.try_next().await? {
        match message {
            Either::Left(done) => result.rows_changed += done.rows_affected(),
            Either::Right(row) => result.rows.push(Row::Postgres(row)),
        }
    }
    Ok(result)
}

fn bind(sql: &Sql, params: Vec<Param>) -> Statement {
    let unbound = sqlx::query(AssertSqlSafe(sql.as_str()));
    params.into_iter().fold(unbound, |query, param| match param {
        Param::Int(value) => query.bind(value),
        Param::Text(value) => query.bind(value),
        Param::Bytes(value) => query.bind(value),
    })
}

pub(crate) async fn rows(db: impl Runner, sql: Sql, params: Vec<Param>) -> Result<Vec<Row>> {
    Ok(db.run(bind(&sql, params)).await?.rows)
}

pub(crate) async fn execute(db: impl Runner, sql: Sql, params: Vec<Param>) -> Result<u64> {
    Ok(db.run(bind(&sql, params)).await?.rows_changed)
}

/// Reads the version from the rows of `delx.schema_version`.
pub(crate) fn schema_version(rows: &[Row]) -> Result<i64> {
    rows.first().ok_or_else(|| StoreError::corrupt("the schema has no version"))?.get("version")
}
