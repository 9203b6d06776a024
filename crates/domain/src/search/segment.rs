//! The index of a run of events, and the text in which it is stored.
//!
//! A row for each word of each event would cost several times what the event does. So a stream is
//! indexed a segment at a time, in a few rows that each hold a share of the terms, and search
//! reads the events past the last whole segment for itself.

use std::collections::BTreeMap;
use std::fmt::Write;

use strum::VariantArray;

use super::{Layer, Term, indexed_terms};
use crate::Position;
use crate::chain::Link;

/// Events in a segment. The stored rows depend on it.
pub const SEGMENT: Position = 128;
const BUCKETS: u64 = 32;

/// An event that holds a term.
pub type Hit = (Position, Layer);

/// Where the last whole segment of a stream this long ends.
pub fn indexed_through(length: Position) -> Position {
    length - length % SEGMENT
}

impl Term {
    /// Which of a segment's rows holds this term.
    pub fn bucket(self) -> i64 {
        (self.0 % BUCKETS) as i64
    }

    /// What starts this term's line in a row, and occurs nowhere else.
    pub fn label(self) -> String {
        format!("\n{:x}=", self.0 / BUCKETS)
    }

    /// Its hits in a row of the segment that ends at `end`, newest first.
    pub fn hits_in(self, row: &str, end: Position) -> Vec<Hit> {
        let line = row.split_once(&self.label()).and_then(|(_, rest)| rest.lines().next());
        let hit = |text: &str| {
            let (back, layer) = text.split_at_checked(text.len().checked_sub(1)?)?;
            let layer = Layer::VARIANTS.get(layer.parse::<usize>().ok()?)?;
            Some((end - back.parse::<Position>().ok()?, *layer))
        };
        line.unwrap_or_default().split(' ').filter_map(hit).collect()
    }
}

pub struct Index(BTreeMap<Term, Vec<Hit>>);

impl Index {
    /// An event that cannot be read is left out, so that it cannot stop its stream.
    pub fn of(links: &[Link]) -> Self {
        let mut hits = BTreeMap::<_, Vec<_>>::new();
        for link in links.iter().rev() {
            let event = link.event().ok().flatten();
            let Some((layer, terms)) = event.as_ref().and_then(indexed_terms) else { continue };
            for term in terms {
                hits.entry(term).or_default().push((link.header.position, layer));
            }
        }
        Self(hits)
    }

    /// Newest first.
    pub fn hits(&self, term: Term) -> &[Hit] {
        self.0.get(&term).map_or(&[], Vec::as_slice)
    }

    /// The row of each bucket, for a segment that ends at `end`. A hit is written as its distance
    /// from there, and then one digit for its layer.
    pub fn rows(&self, end: Position) -> BTreeMap<i64, String> {
        let mut rows = BTreeMap::<_, String>::new();
        for (term, hits) in &self.0 {
            let row = rows.entry(term.bucket()).or_default();
            row.push_str(&term.label());
            for (position, layer) in hits {
                _ = write!(row, "{}{} ", end - position, *layer as u8);
            }
        }
        rows
    }
}
