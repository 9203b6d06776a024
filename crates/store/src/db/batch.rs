//! The rows of several writes, sorted into their tables.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::Param;
use crate::tables::Table;

/// In the tables' order.
pub(crate) struct Batch<'a>(pub(super) BTreeMap<Table, Vec<Cow<'a, [Param]>>>);

impl<'a> FromIterator<&'a (Table, Vec<Param>)> for Batch<'a> {
    fn from_iter<Rows: IntoIterator<Item = &'a (Table, Vec<Param>)>>(rows: Rows) -> Self {
        let mut tables = BTreeMap::<Table, Vec<_>>::new();
        for (table, row) in rows {
            tables.entry(*table).or_default().push(Cow::from(row));
        }
        for (table, rows) in &mut tables {
            if let Some(key_width) = table.summed_after() {
                sum_up(rows, key_width);
            }
        }
        Self(tables)
    }
}

/// Leaves one row for each key, in key order, so that two batches lock them in the same order.
fn sum_up(rows: &mut Vec<Cow<'_, [Param]>>, key_width: usize) {
    rows.sort_unstable_by(|a, b| a[..key_width].cmp(&b[..key_width]));
    rows.dedup_by(|row, kept| {
        let is_same = row[..key_width] == kept[..key_width];
        if is_same {
            for pair in kept.to_mut().iter_mut().zip(row.iter()).skip(key_width) {
                if let (Param::Int(Some(sum)), Param::Int(Some(more))) = pair {
                    *sum += more;
                }
            }
        }
        is_same
    });
}
