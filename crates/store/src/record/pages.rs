//! Reading lists of events within a limit on bytes. One event can hold a megabyte, so a limit on
//! their number does not bound memory.
//!
//! A query returns the small payloads, and only the size of each large one. Large payloads are then
//! read until the page is full, so an ordinary page still takes one round trip.

use delx_domain::Position;
use delx_domain::chain::StoredEvent;
use futures_util::future::try_join_all;

use super::state::Record;
use crate::Result;
use crate::sql::{FromRow, Param, Row, Sql, params, sql};
use crate::tables::EventRow;

/// The most bytes of large payloads in an ordinary page.
pub(crate) const PAGE_BYTES: usize = 512 << 10;
/// The same limit for the events that a report is drawn from, which are often whole logs.
pub(crate) const REPORT_BYTES: usize = 2 << 20;

/// Selects a [`PeekedEvent`]. A payload of more than 8 KiB is a large one.
const SELECT_PEEKED: &str = "SELECT position, format, type, session, at, salt, digest, hash,
    CASE WHEN octet_length(payload) <= 8192 THEN payload END AS payload,
    CAST(CASE WHEN octet_length(payload) > 8192 THEN octet_length(payload) END AS bigint)
        AS unread_bytes";

/// The first events of a list.
pub struct EventPage {
    pub events: Vec<StoredEvent>,
    /// Whether the list goes on after these events.
    pub has_more: bool,
}

/// An event whose payload has been read only if it is small.
pub struct PeekedEvent {
    row: EventRow,
    /// The size of the payload, if it is large.
    unread_bytes: Option<usize>,
}

impl PeekedEvent {
    pub fn is_large(&self) -> bool {
        self.unread_bytes.is_some()
    }
}

impl FromRow for PeekedEvent {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self { row: EventRow::from_row(row)?, unread_bytes: row.get("unread_bytes")? })
    }
}

/// How many of the leading `sizes` fit in `max_bytes`. The first always does, so that every page
/// makes progress.
pub(crate) fn count_within(sizes: impl IntoIterator<Item = usize>, max_bytes: usize) -> usize {
    let mut total = 0;
    let fits = |(index, size): &(usize, usize)| {
        total += size;
        *index == 0 || total <= max_bytes
    };
    sizes.into_iter().enumerate().take_while(fits).count()
}

impl Record {
    /// Reads the first `limit` events of a query, or fewer if their large payloads come to more
    /// than `max_bytes`. `from` is the query after its columns, with parameters as in
    /// [`Self::rows`]. It must be ordered, and select one event more than `limit` if `has_more` is
    /// to show that the list goes on.
    pub(crate) async fn query_page(
        &self,
        from: impl Into<Sql>,
        rest: Vec<Param>,
        limit: usize,
        max_bytes: usize,
    ) -> Result<EventPage> {
        let peeked: Vec<PeekedEvent> = self.rows(sql![SELECT_PEEKED, from], rest).await?;
        let sizes = peeked.iter().map(|event| event.unread_bytes.unwrap_or(0));
        let count = count_within(sizes, max_bytes).min(limit);
        let has_more = count < peeked.len();
        let reads = peeked.into_iter().take(count).map(|event| self.read_whole(event));
        Ok(EventPage { events: try_join_all(reads).await?, has_more })
    }

    /// Does the same as [`Self::event_at`], but leaves a large payload unread.
    pub async fn peek_event_at(&self, position: Position) -> Result<Option<PeekedEvent>> {
        let from = "FROM delx.events WHERE fleet = $1 AND agent = $2 AND position = $3";
        self.batched_first(sql![SELECT_PEEKED, from], params![position]).await
    }

    /// Reads the rest of an event, if its payload was left unread.
    pub async fn read_whole(&self, peeked: PeekedEvent) -> Result<StoredEvent> {
        if peeked.is_large()
            && let Some(whole) = self.event_at(peeked.row.position).await?
        {
            return Ok(whole);
        }
        Ok(peeked.row.into_event(&self.head))
    }
}
