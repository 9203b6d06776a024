//! The capsule, quotes and refuted actions that go with an offer. They are chosen when the offer is
//! made, and copied when it is accepted.

use delx_domain::chain::Header;
use delx_domain::event::{Delivery, HandoffAttachments, HandoffOffer};
use delx_domain::projection::EventIndex;
use delx_domain::{Capsule, Event, Position};
use delx_store::Record;

use crate::Result;
use crate::dispatch::{Call, with_event};
use crate::reply::json_bytes;

/// How many of the newest events of each index are attached.
const ATTACHED_PER_INDEX: [(EventIndex, u8); 3] =
    [(EventIndex::Quotes, 5), (EventIndex::Hive, 6), (EventIndex::Delivered, 3)];
const MAX_INCIDENTS: usize = 10;
/// How many quotes, and how many refuted actions, are passed on from each handoff that the sender
/// accepted. The limit keeps a long chain of handoffs from growing.
const MAX_INHERITED: usize = 20;
/// The most bytes of such quotes from all those handoffs together.
const MAX_INHERITED_BYTES: usize = 256 << 10;

/// Chooses what an offer from the call's session will deliver. `staged_capsule` is a capsule that
/// this same call sealed.
pub(super) async fn choose_attachments(
    call: &mut Call,
    staged_capsule: Option<Position>,
) -> Result<HandoffAttachments> {
    call.wait_for_bulk_read().await;
    let context = call.session()?.context().to_owned();
    let stored_capsule = call
        .record
        .event_named(EventIndex::Capsule, &context)
        .await?
        .map(|stored| stored.header.position);
    let capsule = staged_capsule.or(stored_capsule);
    let (mut kept, mut is_truncated) = (Vec::new(), false);
    for (index, limit) in ATTACHED_PER_INDEX {
        let page = call.record.event_page(index, None, Position::MAX, limit.into()).await?;
        is_truncated |= page.has_more;
        for stored in page.events {
            if index != EventIndex::Hive
                || amends_capsule(call, &stored.header, &context, capsule).await?
            {
                kept.push(stored.header.position);
            }
        }
    }
    let mut open = call.record.open_incidents().await?;
    open.retain(|incident| !incident.refuted.is_empty());
    if is_truncated || open.len() > MAX_INCIDENTS {
        call.warn_truncated(
            "Only your latest quotes, accepted handoffs and incidents go with this offer. Put \
             anything older that matters in the capsule or the summary.",
        );
    }
    Ok(HandoffAttachments {
        capsule,
        kept,
        incidents: open.iter().take(MAX_INCIDENTS).map(|incident| incident.id).collect(),
    })
}

/// Whether a `hive.*` memory belongs to this context, and is newer than the context's capsule.
async fn amends_capsule(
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

/// Copies an offer's attachments from the sender's record, leaving out any that have been erased
/// since. It also says whether any of what the sender inherited is left out.
pub(super) async fn read_attachments(
    sender: &mut Record,
    offer: &HandoffOffer,
) -> Result<(Delivery, bool)> {
    let (mut inherited_bytes, mut is_truncated) = (0, false);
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
            // The sender passes on what an earlier handoff delivered to it.
            Some(Event::HandoffAccepted(earlier)) if let Some(inherited) = &earlier.delivery => {
                is_truncated |= inherited.refuted.len() > MAX_INHERITED;
                for (index, quote) in inherited.preserved_quotes.iter().enumerate() {
                    let bytes = inherited_bytes + json_bytes(quote);
                    if index == MAX_INHERITED || bytes > MAX_INHERITED_BYTES {
                        is_truncated = true;
                        break;
                    }
                    inherited_bytes = bytes;
                    delivery.preserved_quotes.push(quote.clone());
                }
                delivery
                    .refuted
                    .extend(inherited.refuted.iter().rev().take(MAX_INHERITED).rev().cloned());
            }
            _ => {}
        }
    }
    for id in &offer.enclosed.incidents {
        delivery
            .refuted
            .extend(sender.incident(*id).await?.into_iter().flat_map(|incident| incident.refuted));
    }
    Ok((delivery, is_truncated))
}
