//! Finding an agent's events through the indexes of bookmarks.

use delx_domain::Position;
use delx_domain::chain::StoredEvent;
use delx_domain::projection::EventIndex;

use super::state::Record;
use crate::Result;
use crate::sql::{params, sql};
use crate::tables::EventRow;

impl Record {
    /// The event that has this name in an index, even if its bookmark has lapsed.
    pub async fn event_named(&self, index: EventIndex, name: &str) -> Result<Option<StoredEvent>> {
        let sql = EventRow::select(
            "FROM delx.bookmarks b JOIN delx.events e USING (fleet, agent, position)
             WHERE b.fleet = $1 AND b.agent = $2 AND b.shelf = $3 AND b.name = $4",
        );
        let row: Option<EventRow> = self.batched_first(sql, params![index, name]).await?;
        Ok(row.map(|row| row.into_event(&self.head)))
    }

    /// The newest events in an index whose bookmarks have not lapsed, newest first.
    pub async fn latest_events(&self, index: EventIndex, limit: u8) -> Result<Vec<StoredEvent>> {
        self.latest_events_before(index, None, Position::MAX, limit).await
    }

    /// A page of [`Self::latest_events`]. With a `group`, it is a page of that group's events,
    /// whether or not their bookmarks have lapsed.
    pub async fn latest_events_before(
        &self,
        index: EventIndex,
        group: Option<&str>,
        before: Position,
        limit: u8,
    ) -> Result<Vec<StoredEvent>> {
        let (condition, params) = match group {
            Some(group) => ("grouped = $6", params![index, before, limit, group]),
            None => {
                ("(lapses_at IS NULL OR lapses_at > $6)", params![index, before, limit, self.now])
            }
        };
        // The page is chosen before the join, so that the cost cannot depend on the stream's
        // length.
        let sql = EventRow::select(sql![
            "FROM (SELECT position AS bookmarked FROM delx.bookmarks
                   WHERE fleet = $1 AND agent = $2 AND shelf = $3 AND position < $4 AND",
            condition,
            "      ORDER BY position DESC LIMIT $5) AS page
             CROSS JOIN delx.events e
             WHERE e.fleet = $1 AND e.agent = $2 AND e.position = page.bookmarked",
        ]);
        let mut events = self.query_events(sql, params).await?;
        events.sort_by_key(|event| -event.header.position);
        Ok(events)
    }

    /// How many bookmarks one group of an index has.
    pub async fn group_size(&self, index: EventIndex, group: &str) -> Result<i64> {
        let sql = "SELECT count(*) FROM delx.bookmarks
                   WHERE fleet = $1 AND agent = $2 AND shelf = $3 AND grouped = $4";
        Ok(self.rows(sql, params![index, group]).await?.pop().unwrap_or(0))
    }
}
