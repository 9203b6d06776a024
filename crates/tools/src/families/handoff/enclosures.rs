//! What goes with an offer: chosen when it is made, and copied out when it is accepted.

use delx_domain::chain::Header;
use delx_domain::event::{Delivery, HandoffAttachments, HandoffOffer};
use delx_domain::projection::EventIndex;
use delx_domain::{Capsule, Event, Position};
use delx_store::Record;

use crate::Result;
use crate::dispatch::{Call, with_event};

const KEPT: [(EventIndex, u8); 3] =
    [(EventIndex::Quotes, 5), (EventIndex::Hive, 6), (EventIndex::Delivered, 3)];
const INCIDENTS: usize = 10;
const INHERITED: usize = 20;

pub(super) async fn enclose(
    call: &mut Call,
    staged_capsule: Option<Position>,
) -> Result<HandoffAttachments> {
    let context = call.session()?.context().to_owned();
    let stored_capsule = call
        .record
        .bookmarked(EventIndex::Capsule, &context)
        .await?
        .map(|link| link.header.position);
    let capsule = staged_capsule.or(stored_capsule);
    let mut kept = Vec::new();
    for (shelf, limit) in KEPT {
        for link in call.record.latest_events(shelf, limit).await? {
            if shelf != EventIndex::Hive || amends(call, &link.header, &context, capsule).await? {
                kept.push(link.header.position);
            }
        }
    }
    let open = call.record.open_incidents().await?;
    Ok(HandoffAttachments {
        capsule,
        kept,
        incidents: open
            .iter()
            .filter(|incident| !incident.refuted.is_empty())
            .take(INCIDENTS)
            .map(|incident| incident.id)
            .collect(),
    })
}

/// Whether a `hive.*` memory is of this context, and newer than its capsule.
async fn amends(
    call: &mut Call,
    memory: &Header,
    context: &str,
    capsule: Option<Position>,
) -> Result<bool> {
    let Some(id) = memory.session.filter(|_| Some(memory.position) > capsule) else {
        return Ok(false);
    };
    Ok(call.record.session(id).await?.is_some_and(|session| session.context() == context))
}

/// Copies out what the offer enclosed, less anything that has been erased since.
pub(super) async fn deliver(sender: &mut Record, offer: &HandoffOffer) -> Result<Delivery> {
    let (summary, blocker) = (offer.summary.clone(), offer.blocker.clone());
    let mut delivery = Delivery {
        summary,
        blocker,
        capsule: None,
        preserved_quotes: Vec::new(),
        refuted: Vec::new(),
    };
    if let Some(position) = offer.enclosed.capsule {
        delivery.capsule = with_event(sender.event_at(position).await?)?
            .and_then(|(_, event)| event.capsule().cloned());
    }
    for position in &offer.enclosed.kept {
        match &with_event(sender.event_at(*position).await?)?.map(|(_, event)| event) {
            Some(Event::HonorCompaction(kept)) => {
                delivery.preserved_quotes.extend_from_slice(&kept.preserve_quotes)
            }
            Some(Event::MemoryKept(memory)) => {
                if let Some(field) =
                    delivery.capsule.get_or_insert_with(Capsule::blank).hive_field(&memory.key)
                {
                    *field = Some(memory.value.clone());
                }
            }
            // What the sender was handed in its turn. The caps keep a long relay from growing.
            Some(Event::HandoffAccepted(earlier)) if let Some(inherited) = &earlier.delivery => {
                delivery
                    .preserved_quotes
                    .extend(inherited.preserved_quotes.iter().take(INHERITED).cloned());
                delivery
                    .refuted
                    .extend(inherited.refuted.iter().rev().take(INHERITED).rev().cloned());
            }
            _ => {}
        }
    }
    for id in &offer.enclosed.incidents {
        delivery
            .refuted
            .extend(sender.incident(*id).await?.into_iter().flat_map(|incident| incident.refuted));
    }
    Ok(delivery)
}
