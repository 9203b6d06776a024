//! What is particular to SQLite: no schema names, and bulk writes as lists of values.

use std::borrow::Cow;

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{AssertSqlSafe, Sqlite, SqliteConnection, SqliteExecutor};

use super::gather::renumber;
use super::{Param, Row};
use crate::Result;
use crate::tables::Table;

/// Each length of list is a prepared statement of its own, so lengths are powers of two.
const ROWS_PER_STATEMENT: usize = 32;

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

/// Runs `sql` once for each list of parameters. A row ends with the index of its list.
pub(super) async fn rows_for_each(
    db: impl SqliteExecutor<'_>,
    sql: &str,
    params: &[&[Param]],
) -> Result<Vec<Row>> {
    let width = params.first().map_or(0, |first| first.len());
    // Padded with nulls, which match nothing, so that there are few statements to prepare.
    let copies = params.len().next_power_of_two();
    let copy = |index| {
        // Beside a partial index, a bare parameter makes SQLite plan afresh for each new value.
        let one = renumber(sql, |number| format!("ifnull(?{}, NULL)", index * width + number));
        format!("SELECT *, {index} FROM ({one})")
    };
    let mut params = params.concat();
    params.resize(copies * width, Param::Int(None));
    rows(db, &(0..copies).map(copy).collect::<Vec<_>>().join(" UNION ALL "), params).await
}

pub(super) async fn put(
    db: &mut SqliteConnection,
    table: Table,
    rows: &[Cow<'_, [Param]>],
) -> Result<()> {
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        let (width, count) = (chunk[0].len(), chunk.len().next_power_of_two());
        let values = vec![format!("({})", vec!["?"; width].join(", ")); count].join(", ");
        // Padded with rows of nulls, which are passed over.
        let source = format!("SELECT * FROM (VALUES {values}) WHERE column1 IS NOT NULL");
        let mut params = chunk.concat();
        params.resize(width * count, Param::Int(None));
        execute(&mut *db, &table.put_statement(&source), params).await?;
    }
    Ok(())
}
