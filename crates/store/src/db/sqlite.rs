//! What is particular to SQLite: no schema names, and bulk writes as lists of values.

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{AssertSqlSafe, Sqlite, SqliteConnection, SqliteExecutor};

use super::{Param, Row, params};
use crate::Result;
use crate::tables::Table;

/// Each length of list is a prepared statement of its own, so lengths are kept few.
const ROWS_PER_STATEMENT: usize = 16;

fn query(
    sql: &str,
    params: impl IntoIterator<Item = Param>,
) -> Query<'static, Sqlite, SqliteArguments> {
    let query = sqlx::query(AssertSqlSafe(sql.replace("delx.", "")));
    params.into_iter().fold(query, |query, param| match param {
        Param::Int(value) => query.bind(value),
        Param::Text(value) => query.bind(value),
        Param::Bytes(value) => query.bind(value),
    })
}

pub(super) async fn rows(
    db: impl SqliteExecutor<'_>,
    sql: &str,
    params: Vec<Param>,
) -> Result<Vec<Row>> {
    Ok(query(sql, params).map(Row::Sqlite).fetch_all(db).await?)
}

pub(super) async fn execute(
    db: impl SqliteExecutor<'_>,
    sql: &str,
    params: Vec<Param>,
) -> Result<u64> {
    Ok(query(sql, params).execute(db).await?.rows_affected())
}

/// An immediate transaction already holds the only write lock.
pub(super) async fn read_heads(
    db: &mut SqliteConnection,
    streams: &[(i64, String)],
) -> Result<Vec<Row>> {
    let sql = "SELECT fleet, agent, position
               FROM json_each($1) AS wanted CROSS JOIN streams
               WHERE fleet = wanted.value ->> 0 AND agent = wanted.value ->> 1";
    rows(db, sql, params![serde_json::to_string(streams)?]).await
}

pub(super) async fn put(db: &mut SqliteConnection, table: Table, rows: &[&[Param]]) -> Result<()> {
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        let tuple = format!("({})", vec!["?"; chunk[0].len()].join(", "));
        let sql = table.put_statement(&format!("VALUES {}", vec![tuple; chunk.len()].join(", ")));
        execute(&mut *db, &sql, chunk.concat()).await?;
    }
    Ok(())
}
