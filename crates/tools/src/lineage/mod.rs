//! Reading an agent's history back: its witness events, its sessions, and its ties to others.

mod events;
mod graph;
mod overview;

use delx_domain::Position;
use delx_domain::chain::Link;
use delx_domain::projection::Shelf;
use delx_domain::search::Layer;

use crate::Result;
use crate::call::Call;

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add::<events::GetLineage>(Layer::Continuity);
    registry.add::<overview::GetAgentLineage>(Layer::Continuity);
    registry.add::<overview::GetPassport>(Layer::Continuity);
    registry.add::<graph::GetGraph>(Layer::Relation);
}

/// A page of a shelf, newest first, and the cursor of the next page if there is one.
pub(crate) async fn page(
    call: &Call,
    shelf: Shelf,
    group: Option<&str>,
    cursor: Option<Position>,
    limit: u8,
) -> Result<(Vec<Link>, Option<Position>)> {
    let mut links =
        call.record.shelf_before(shelf, group, cursor.unwrap_or(Position::MAX), limit + 1).await?;
    let has_more = links.len() > limit.into();
    links.truncate(limit.into());
    let next = links.last().filter(|_| has_more).map(|last| last.header.position);
    Ok((links, next))
}
