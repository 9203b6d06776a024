//! Statements, parameters and typed rows that work on both databases.
//!
//! A statement is written once, with `$1`, `$2` and so on for its parameters and `delx.` before
//! each table. A query's result is read into any [`FromRow`] type: a struct that is declared with
//! [`row!`] or [`table_row!`] and read by column name, or a plain value if there is one column.
//!
//! ```text
//! let sql = EventRow::select("FROM delx.events WHERE fleet = $1 AND agent = $2");
//! let events: Vec<EventRow> = db.rows(sql, params![fleet, &agent]).await?;
//! let count: Option<i64> = db.first("SELECT count(*) FROM delx.events", params![]).await?;
//! ```

mod param;
mod row;
mod serialized;
mod statement;
mod table;

pub(crate) use param::{Param, params, stream_params};
pub(crate) use row::{Column, FromColumn, FromRow, Row, column_name, read_rows, row};
pub(crate) use serialized::{Json, Packed};
pub(crate) use statement::{Sql, sql};
pub(crate) use table::{EncodedRow, OnConflict, Table, TableRow, group_by_table, table_row};
