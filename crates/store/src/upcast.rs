//! The one place where a stored event is read for the fold and for the search index.

use delx_domain::Event;
use delx_domain::chain::{Header, StoredEvent};
use delx_domain::search::SegmentIndex;

/// Brings an event that an earlier release stored up to today's rules, in memory only.
///
/// It must be a pure function, and must leave an event that this release wrote as it is, since a
/// live write folds its own events without it. A change to it needs a new projection version.
pub type Upcast = fn(&mut Event);

/// Consecutive events of one stream, as projections see them.
pub(crate) struct UpcastEvents(Vec<(Header, Option<Event>)>);

impl UpcastEvents {
    /// A payload that cannot be read counts as erased, so that one damaged event cannot keep a
    /// whole store from being rebuilt. `delx verify` names it.
    pub(crate) fn read(links: Vec<StoredEvent>, upcast: Upcast) -> Self {
        let read = |link: StoredEvent| {
            let mut event = link.event().unwrap_or_else(|_| {
                let Header { stream, position, .. } = link.header;
                tracing::warn!(%stream, position, "an event cannot be read, and counts as erased");
                None
            });
            event.iter_mut().for_each(upcast);
            (link.header, event)
        };
        Self(links.into_iter().map(read).collect())
    }

    /// The event is `None` where its payload has been erased.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Header, Option<&Event>)> {
        self.0.iter().map(|(header, event)| (header, event.as_ref()))
    }

    pub(crate) fn index(&self) -> SegmentIndex {
        SegmentIndex::of(self.iter().filter_map(|(header, event)| Some((header.position, event?))))
    }
}
