//! Finding an agent's events by their bookmarks.

use delx_domain::Position;
use delx_domain::chain::StoredEvent;
use delx_domain::projection::EventIndex;

use super::Record;
use crate::Result;
use crate::db::params;
use crate::history::select_links;

impl Record {
    /// Found even when its bookmark has lapsed.
    pub async fn bookmarked(&self, shelf: EventIndex, name: &str) -> Result<Option<StoredEvent>> {
        let sql = select_links!(
            "FROM delx.bookmarks b JOIN delx.events e USING (fleet, agent, position)
             WHERE b.fleet = $1 AND b.agent = $2 AND b.shelf = $3 AND b.name = $4"
        );
        Ok(self.links(&self.probe(sql, params![<&str>::from(shelf), name]).await?)?.pop())
    }

    /// The newest events on a shelf that have not lapsed, newest first.
    pub async fn shelf(&self, shelf: EventIndex, limit: u8) -> Result<Vec<StoredEvent>> {
        self.shelf_before(shelf, None, Position::MAX, limit).await
    }

    /// A page of [`Self::shelf`], or of one group on it.
    pub async fn shelf_before(
        &self,
        shelf: EventIndex,
        group: Option<&str>,
        before: Position,
        limit: u8,
    ) -> Result<Vec<StoredEvent>> {
        // The page is chosen before the join, so that the cost cannot depend on the stream's length.
        const WHOLE: &str = select_links!(
            "FROM (SELECT position FROM delx.bookmarks
                   WHERE fleet = $1 AND agent = $2 AND shelf = $3 AND position < $4
                       AND (lapses_at IS NULL OR lapses_at > $6)
                   ORDER BY position DESC LIMIT $5) AS page
             CROSS JOIN delx.events e WHERE e.fleet = $1 AND e.agent = $2 AND e.position = page.position"
        );
        const GROUP: &str = select_links!(
            "FROM (SELECT position FROM delx.bookmarks
                   WHERE fleet = $1 AND agent = $2 AND shelf = $3 AND position < $4 AND grouped = $6
                   ORDER BY position DESC LIMIT $5) AS page
             CROSS JOIN delx.events e WHERE e.fleet = $1 AND e.agent = $2 AND e.position = page.position"
        );
        let page = params![<&str>::from(shelf), before, i64::from(limit)];
        let rows = match group {
            Some(group) => self.rows(GROUP, [page, params![group]].concat()).await?,
            None => self.rows(WHOLE, [page, params![self.now]].concat()).await?,
        };
        let mut links = self.links(&rows)?;
        links.sort_by_key(|link| -link.header.position);
        Ok(links)
    }

    pub async fn group_size(&self, shelf: EventIndex, group: &str) -> Result<i64> {
        let sql = "SELECT count(*) FROM delx.bookmarks WHERE fleet = $1 AND agent = $2 AND \
                   shelf = $3 AND grouped = $4";
        self.rows(sql, params![<&str>::from(shelf), group])
            .await?
            .first()
            .map_or(Ok(0), |row| row.get(0))
    }
}
