//! Writing and reading an agent's search index. `delx_domain::search` says how it is laid out.

use std::io;

use delx_domain::Position;
use delx_domain::search::{Hit, Layer, SEGMENT_SIZE, SegmentIndex, Term, indexed_through};
use futures_util::future::try_join_all;
use tokio::task::spawn_blocking;

use super::Record;
use crate::Result;
use crate::db::params;
use crate::upcast::UpcastEvents;

/// Enough for a common word. Each further page is four times the one before.
const FIRST_PAGE: i64 = 16;

/// Which of a term's events a search wants.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub layer: Option<Layer>,
    pub first: Position,
    pub last: Position,
    /// For each term.
    pub limit: usize,
}

impl Wanted {
    fn among(self, hits: &[Hit]) -> impl Iterator<Item = Position> {
        let is_wanted = move |(position, layer): &&Hit| {
            (self.first..=self.last).contains(position)
                && self.layer.is_none_or(|wanted| wanted == *layer)
        };
        hits.iter().filter(is_wanted).map(|(position, _)| *position)
    }
}

impl Record {
    /// For each term, the positions of the newest events that hold it.
    pub async fn find(&self, terms: &[Term], wanted: Wanted) -> Result<Vec<Vec<Position>>> {
        let tail = self.events_after(indexed_through(self.stored)).await?;
        let upcast = self.store.upcast;
        // It can be megabytes of logs, which other calls must not wait for.
        let tail = spawn_blocking(move || UpcastEvents::read(tail, upcast).index())
            .await
            .map_err(io::Error::from)?;
        try_join_all(terms.iter().map(|term| self.find_one(*term, &tail, wanted))).await
    }

    async fn find_one(
        &self,
        term: Term,
        tail: &SegmentIndex,
        wanted: Wanted,
    ) -> Result<Vec<Position>> {
        let sql = "SELECT segment_end, terms FROM delx.segments
                   WHERE fleet = $1 AND agent = $2 AND bucket = $3 AND segment_end BETWEEN $4 AND $5
                       AND terms LIKE '%' || $6 || '%'
                   ORDER BY segment_end DESC LIMIT $7";
        let mut found: Vec<_> = wanted.among(&tail.hits(term)).collect();
        let (mut before, mut page) = (indexed_through(self.stored), FIRST_PAGE);
        while found.len() < wanted.limit && before >= wanted.first {
            let params =
                params![term.bucket(), wanted.first, before, term.label().to_string(), page];
            let rows = self.rows(sql, params).await?;
            for row in &rows {
                let end = row.get(0)?;
                found.extend(wanted.among(&term.hits_in(row.get(1)?, end)));
                before = before.min(end - 1);
            }
            if (rows.len() as i64) < page {
                break;
            }
            page *= 4;
        }
        found.sort_unstable_by_key(|position| -position);
        found.truncate(wanted.limit);
        Ok(found)
    }

    /// Stages the index of each segment that the staged events complete.
    pub(super) async fn index_segments(&mut self) -> Result<()> {
        let start = indexed_through(self.stored);
        if indexed_through(self.head.position) > start {
            let mut links = Box::pin(self.events_after(start)).await?;
            links.retain(|link| link.header.position <= self.stored);
            links.extend_from_slice(&self.appended);
            for (nth, segment) in (1..).zip(links.chunks_exact(SEGMENT_SIZE as usize)) {
                let events = UpcastEvents::read(segment.to_vec(), self.store.upcast);
                self.staged.segment(&events, start + nth * SEGMENT_SIZE);
            }
        }
        Ok(())
    }
}
