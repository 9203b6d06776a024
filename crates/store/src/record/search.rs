//! Searching an agent's events. `delx_domain::search` says how the index is laid out.

use delx_domain::Position;
use delx_domain::search::{Hit, Layer, Term, indexed_through};
use futures_util::future::try_join_all;

use super::state::Record;
use crate::Result;
use crate::blocking::blocking;
use crate::sql::params;
use crate::tables::SegmentRow;
use crate::upcast::UpcastEvents;

/// How many segments are read first, which is enough for a common word. Each further page is four
/// times as large as the one before.
const FIRST_PAGE_SIZE: i64 = 16;

/// Which of the events that hold a term a search returns.
#[derive(Clone, Copy)]
pub struct SearchFilter {
    pub layer: Option<Layer>,
    pub first: Position,
    pub last: Position,
    /// The most events to return for each term.
    pub limit: usize,
}

impl SearchFilter {
    fn matching(self, hits: &[Hit]) -> impl Iterator<Item = Position> {
        let matches = move |(position, layer): &&Hit| {
            (self.first..=self.last).contains(position)
                && self.layer.is_none_or(|wanted| wanted == *layer)
        };
        hits.iter().filter(matches).map(|(position, _)| *position)
    }
}

impl Record {
    /// Returns for each term the positions of the newest events that hold it, newest first.
    pub async fn search_terms(
        &self,
        terms: &[Term],
        filter: SearchFilter,
    ) -> Result<Vec<Vec<Position>>> {
        // The events after the last whole segment have no stored index, so they are indexed here.
        // They can be megabytes of logs, which other calls must not wait for.
        let mut tail_hits = vec![Vec::new(); terms.len()];
        let (mut position, upcast) = (indexed_through(self.stored_position), self.store.upcast);
        while position < self.stored_position {
            let page = self.events_after(position).await?;
            let Some(last) = page.last() else { break };
            position = last.header.position;
            let index = blocking(move || Ok(UpcastEvents::read(page, upcast).index())).await?;
            for (hits, term) in tail_hits.iter_mut().zip(terms) {
                hits.extend(filter.matching(&index.hits(*term)));
            }
        }
        let searches = terms.iter().zip(tail_hits);
        try_join_all(searches.map(|(term, found)| self.search_term(*term, found, filter))).await
    }

    /// Adds the term's hits in the stored segments to those already `found` after them.
    async fn search_term(
        &self,
        term: Term,
        mut found: Vec<Position>,
        filter: SearchFilter,
    ) -> Result<Vec<Position>> {
        let sql = SegmentRow::select(
            "FROM delx.segments
             WHERE fleet = $1 AND agent = $2 AND bucket = $3 AND segment_end BETWEEN $4 AND $5
                 AND terms LIKE '%' || $6 || '%'
             ORDER BY segment_end DESC LIMIT $7",
        );
        let (mut last_end, mut page_size) =
            (indexed_through(self.stored_position), FIRST_PAGE_SIZE);
        while found.len() < filter.limit && last_end >= filter.first {
            let params =
                params![term.bucket(), filter.first, last_end, term.label().to_string(), page_size];
            let segments: Vec<SegmentRow> = self.rows(sql.clone(), params).await?;
            for SegmentRow { segment_end, terms, .. } in &segments {
                found.extend(filter.matching(&term.hits_in(terms, *segment_end)));
                last_end = last_end.min(segment_end - 1);
            }
            if (segments.len() as i64) < page_size {
                break;
            }
            page_size *= 4;
        }
        found.sort_unstable_by_key(|position| -position);
        found.truncate(filter.limit);
        Ok(found)
    }
}
