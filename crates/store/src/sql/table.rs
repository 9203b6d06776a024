//! Writing typed rows in bulk: a table's description, and the INSERT that is made from it.

use std::collections::BTreeMap;

use delx_domain::StreamKey;

use super::param::{Param, stream_params};
use super::statement::Sql;

/// What an INSERT does when a row with the same key exists.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum OnConflict {
    /// The statement fails, which the caller sees as [`crate::StoreError::Conflict`].
    Fail,
    /// The new row replaces the old one.
    Replace,
    /// Each column outside the key is added to the old row's.
    Add,
    /// The new row, `excluded`, replaces the old one only if this condition holds. Otherwise the
    /// statement changes nothing.
    ReplaceIf(&'static str),
}

/// The description of a table from which its INSERT is made.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub(crate) name: &'static str,
    /// Whether each row belongs to one stream. Such a table starts with the columns `fleet` and
    /// `agent`, which are part of its key and are left out of `key` and `columns`.
    pub(crate) per_stream: bool,
    pub(crate) key: &'static [&'static str],
    /// The columns in the order of the row's fields, including those of `key`.
    pub(crate) columns: &'static [&'static str],
    pub(crate) on_conflict: OnConflict,
}

impl Table {
    fn stream_columns(&self) -> &'static [&'static str] {
        if self.per_stream { &["fleet", "agent"] } else { &[] }
    }

    /// The statement that inserts one row, whose values are its parameters.
    pub(crate) fn insert_one(&self) -> Sql {
        let numbers = 1..=self.stream_columns().len() + self.columns.len();
        let values = Vec::from_iter(numbers.map(|number| format!("${number}"))).join(", ");
        Sql(self.insert_statement(&format!("VALUES ({values})")))
    }

    /// The statement that inserts the rows of `source`, which is a `VALUES` list or a `SELECT`.
    pub(crate) fn insert_statement(&self, source: &str) -> String {
        let name = self.name;
        let columns = [self.stream_columns(), self.columns].concat().join(", ");
        let insert = format!("INSERT INTO delx.{name} ({columns}) {source}");
        let condition = match self.on_conflict {
            OnConflict::Fail => return insert,
            OnConflict::Replace | OnConflict::Add => String::new(),
            OnConflict::ReplaceIf(condition) => format!(" WHERE {condition}"),
        };
        let assignment = |column: &&str| match self.on_conflict {
            OnConflict::Add => format!("{column} = {name}.{column} + excluded.{column}"),
            _ => format!("{column} = excluded.{column}"),
        };
        let updated = self.columns.iter().filter(|column| !self.key.contains(column));
        let assignments = updated.map(assignment).collect::<Vec<_>>().join(", ");
        let key = [self.stream_columns(), self.key].concat().join(", ");
        format!("{insert} ON CONFLICT ({key}) DO UPDATE SET {assignments}{condition}")
    }
}

/// A row that is ready to be written: its table, and a value for each column.
pub(crate) struct EncodedRow {
    pub(crate) table: Table,
    pub(crate) values: Vec<Param>,
}

/// The typed row of a table that is written in bulk. [`table_row!`] implements it.
pub(crate) trait TableRow: Sized {
    const TABLE: Table;

    /// The fields' values, in the order of [`Table::columns`].
    fn into_values(self) -> Vec<Param>;

    /// Encodes a row of a table that is not [`Table::per_stream`].
    fn encode(self) -> EncodedRow {
        const { assert!(!Self::TABLE.per_stream) };
        EncodedRow { table: Self::TABLE, values: self.into_values() }
    }

    /// Encodes a row that belongs to `stream`.
    fn encode_for(self, stream: &StreamKey) -> EncodedRow {
        const { assert!(Self::TABLE.per_stream) };
        EncodedRow { table: Self::TABLE, values: stream_params(stream, self.into_values()) }
    }
}

/// Groups the rows that can share one INSERT. The groups always come in the same order.
pub(crate) fn group_by_table<'a>(
    rows: impl IntoIterator<Item = &'a EncodedRow>,
) -> Vec<(Table, Vec<&'a [Param]>)> {
    let mut groups = BTreeMap::new();
    for EncodedRow { table, values } in rows {
        let (_, group) =
            groups.entry((table.name, table.on_conflict)).or_insert((*table, Vec::new()));
        group.push(values.as_slice());
    }
    groups.into_values().collect()
}

/// Declares the typed row of a table that is written in bulk. The struct is read as with
/// [`super::row!`], and also gets [`TableRow`]. The first line gives the rest of its [`Table`].
macro_rules! table_row {
    (
        table: $table:literal, per_stream: $per_stream:literal, key: [$($key:ident),*],
        on_conflict: $on_conflict:ident $(($condition:literal))?;

        $(#[$meta:meta])*
        $vis:vis struct $name:ident {
            $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty,)+
        }
    ) => {
        $crate::sql::row! {
            $(#[$meta])*
            $vis struct $name {
                $($(#[$field_meta])* $field_vis $field: $type,)+
            }
        }

        impl $crate::sql::TableRow for $name {
            const TABLE: $crate::sql::Table = $crate::sql::Table {
                name: $table,
                per_stream: $per_stream,
                key: &[$($crate::sql::column_name!($key)),*],
                columns: &[$($crate::sql::column_name!($field)),+],
                on_conflict: $crate::sql::OnConflict::$on_conflict $(($condition))?,
            };

            fn into_values(self) -> Vec<$crate::sql::Param> {
                $crate::sql::params![$(self.$field),+]
            }
        }
    };
}
pub(crate) use table_row;
