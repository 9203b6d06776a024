//! The index of a run of events, and the text in which it is stored.
//!
//! A row for each word of each event would cost several times what the event does. So a stream is
//! indexed a segment at a time, in a few rows that each hold a share of the terms, and the
//! events after the last whole segment are indexed in memory at each search.

use std::fmt::{self, Display, Write};

use strum::VariantArray;

use super::document::{Layer, indexed_terms};
use super::term::Term;
use crate::{Event, Position};

/// How many events one segment holds. The stored rows depend on it.
pub const SEGMENT_SIZE: Position = 128;
const BUCKETS: u64 = 32;

/// The position and the layer of an event that holds a term.
pub type Hit = (Position, Layer);

/// The last position of the last whole segment, in a stream of `length` events.
pub fn indexed_through(length: Position) -> Position {
    length - length % SEGMENT_SIZE
}

impl Term {
    /// Which of a segment's rows holds this term.
    pub fn bucket(self) -> i64 {
        (self.0 % BUCKETS) as i64
    }

    /// The text that starts this term's line in a row, and occurs nowhere else in the row.
    pub fn label(self) -> impl Display {
        fmt::from_fn(move |f| write!(f, "\n{:x}=", self.0 / BUCKETS))
    }

    /// This term's hits in a row of the segment that ends at `end`, newest first.
    pub fn hits_in(self, row: &str, end: Position) -> Vec<Hit> {
        let line =
            row.split_once(&self.label().to_string()).and_then(|(_, rest)| rest.lines().next());
        let hit = |text: &str| {
            let (back, layer) = text.split_at_checked(text.len().checked_sub(1)?)?;
            let layer = Layer::VARIANTS.get(layer.parse::<usize>().ok()?)?;
            Some((end - back.parse::<Position>().ok()?, *layer))
        };
        line.unwrap_or_default().split(' ').filter_map(hit).collect()
    }
}

/// The search index of a run of events, in memory. It is sorted by term, and then newest first.
pub struct SegmentIndex(Vec<(Term, Hit)>);

impl SegmentIndex {
    pub fn of<'a>(events: impl Iterator<Item = (Position, &'a Event)>) -> Self {
        let mut hits = Vec::new();
        for (position, event) in events {
            let Some((layer, terms)) = indexed_terms(event) else { continue };
            hits.extend(terms.into_iter().map(|term| (term, (position, layer))));
        }
        Self::sorted(hits)
    }

    /// Joins the indexes of separate runs of events.
    pub fn merged(parts: Vec<Self>) -> Self {
        Self::sorted(parts.into_iter().flat_map(|part| part.0).collect())
    }

    fn sorted(mut hits: Vec<(Term, Hit)>) -> Self {
        hits.sort_unstable_by_key(|(term, (position, _))| (*term, -position));
        Self(hits)
    }

    /// The events that hold a term, newest first.
    pub fn hits(&self, term: Term) -> Vec<Hit> {
        let rest = &self.0[self.0.partition_point(|(other, _)| *other < term)..];
        rest.iter().take_while(|(other, _)| *other == term).map(|(_, hit)| *hit).collect()
    }

    /// The row of each bucket, for a segment that ends at `end`. A hit is written as its distance
    /// from there, and then one digit for its layer.
    pub fn rows(&self, end: Position) -> impl Iterator<Item = (i64, String)> {
        let mut rows = vec![String::new(); BUCKETS as usize];
        for hits in self.0.chunk_by(|(a, _), (b, _)| a == b) {
            let term = hits[0].0;
            let row = &mut rows[term.bucket() as usize];
            _ = write!(row, "{}", term.label());
            for (_, (position, layer)) in hits {
                _ = write!(row, "{}", end - position);
                row.extend([char::from(b'0' + *layer as u8), ' ']);
            }
        }
        (0..).zip(rows).filter(|(_, row)| !row.is_empty())
    }
}
