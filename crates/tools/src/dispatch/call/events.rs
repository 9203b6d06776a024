//! Reading an agent's earlier events through the indexes of its record.

use delx_domain::chain::StoredEvent;
use delx_domain::projection::EventIndex;
use delx_domain::{Event, Position};

use super::Call;
use crate::Result;

impl Call {
    /// The newest events of one index, newest first. Erased events are left out.
    pub async fn latest_events(
        &self,
        index: EventIndex,
        limit: u8,
    ) -> Result<Vec<(StoredEvent, Event)>> {
        let stored = self.record.latest_events(index, limit).await?;
        stored.into_iter().filter_map(|stored| with_event(Some(stored)).transpose()).collect()
    }

    /// The event that an index holds under `name`, unless it was erased.
    pub async fn event_named(
        &self,
        index: EventIndex,
        name: impl ToString,
    ) -> Result<Option<(StoredEvent, Event)>> {
        let name = name.to_string();
        with_event(self.record.event_named(index, &name).await?)
    }

    /// One page of an index, newest first, and the cursor of the next page if there is one.
    pub async fn event_page(
        &self,
        index: EventIndex,
        group: Option<&str>,
        cursor: Option<Position>,
        limit: u8,
    ) -> Result<(Vec<StoredEvent>, Option<Position>)> {
        let before = cursor.unwrap_or(Position::MAX);
        let mut page = self.record.latest_events_before(index, group, before, limit + 1).await?;
        let has_more = page.len() > limit.into();
        page.truncate(limit.into());
        let next = page.last().filter(|_| has_more).map(|last| last.header.position);
        Ok((page, next))
    }
}

/// Pairs a stored event with its decoded payload. It is `None` if the payload was erased.
pub(crate) fn with_event(stored: Option<StoredEvent>) -> Result<Option<(StoredEvent, Event)>> {
    let Some(stored) = stored else { return Ok(None) };
    Ok(stored.event()?.map(|event| (stored, event)))
}
