//! Keeping strangers' offers from burying a real one in the public fleet, where anyone can make
//! any number of agents. One address may add only a few offers a day to a crowded inbox, and a
//! list starts with the senders that the receiver is most likely to want.

use std::collections::{HashMap, HashSet};

use delx_domain::event::HandoffTerms;
use delx_domain::projection::EventIndex;
use delx_domain::{AgentId, Event, FleetId, Position, StreamKey, Timestamp, handoff_state};
use delx_store::Record;
use futures_util::future::try_join_all;

use crate::Result;
use crate::dispatch::{Call, daily_limit_error};

/// How many of the newest open offers are ranked and listed.
const MAX_LISTED: u16 = 1_000;
/// An inbox with this many open offers is crowded.
const CROWDED_OFFERS: u16 = 20;
/// How many offers a day one address may add to a crowded inbox. Its anonymous senders share one
/// such allowance, and those with a token share another.
const DAILY_OFFERS_FROM_STRANGERS: u32 = 10;
/// The same allowance for each sender that the receiver knows.
const DAILY_OFFERS_FROM_KNOWN: u32 = 50;
/// How many of the newest entries of an index are searched for agents that the receiver knows.
const ENTRIES_SEARCHED: u8 = 100;
/// Up to this many equally ranked offers are listed newest first.
const FEW_OFFERS: usize = 5;

/// An open offer, as its receiver's record has it.
pub(super) struct OpenOffer {
    pub terms: HandoffTerms,
    pub received_at: Timestamp,
}

/// An agent's open offers, in the order in which lists show them.
pub(super) struct Inbox {
    pub offers: Vec<OpenOffer>,
    /// Whether there are older open offers than these.
    pub has_older: bool,
}

impl Inbox {
    pub async fn of(call: &Call) -> Result<Self> {
        let page =
            call.record.event_page(EventIndex::Inbox, None, Position::MAX, MAX_LISTED).await?;
        let mut offers = Vec::new();
        for stored in page.events {
            if let Some(Event::HandoffReceived(notice)) = stored.event()? {
                offers.push(OpenOffer { terms: notice.terms, received_at: stored.header.at });
            }
        }
        if call.record.key().fleet == FleetId::PUBLIC && offers.len() > 1 {
            offers = ranked(call, offers).await?;
        }
        Ok(Self { offers, has_older: page.has_more })
    }
}

/// Orders offers that come newest first. Known senders lead. After that, every sender gets one
/// place before any gets a second, and senders with a token come before those without.
async fn ranked(call: &Call, offers: Vec<OpenOffer>) -> Result<Vec<OpenOffer>> {
    let known = known_agents(&call.record).await?;
    let has_token = async |offer: &OpenOffer| {
        let key = StreamKey { fleet: FleetId::PUBLIC, agent: offer.terms.from_agent_id.clone() };
        call.service.store().is_claimed(&key).await
    };
    let mut reads = Vec::new();
    for offer in &offers {
        reads.push(has_token(offer));
    }
    let tokens = try_join_all(reads).await?;

    let mut listed_of_sender = HashMap::<AgentId, usize>::new();
    let mut with_rank = Vec::new();
    for (offer, has_token) in offers.into_iter().zip(tokens) {
        let sender = &offer.terms.from_agent_id;
        let listed = listed_of_sender.entry(sender.clone()).or_default();
        let rank = (*listed > 0, !known.contains(sender), *listed, !has_token);
        *listed += 1;
        with_rank.push((rank, offer));
    }
    with_rank.sort_by_key(|(rank, _)| *rank);

    // Many equals are taken from both ends in turn, so that a flood hides neither the offer that
    // came before it nor the one that came after.
    let mut places = Vec::new();
    for equals in with_rank.chunk_by(|a, b| a.0 == b.0) {
        let count = equals.len();
        places.extend((0..count).map(|index| match count {
            ..=FEW_OFFERS => index,
            _ => index.min(count - 1 - index),
        }));
    }
    let mut placed: Vec<_> = with_rank.into_iter().zip(places).collect();
    placed.sort_by_key(|((rank, _), place)| (*rank, *place));
    Ok(placed.into_iter().map(|((_, offer), _)| offer).collect())
}

/// The agents that this one has lately chosen to deal with: it accepted their work, offered them
/// its own, or made a dyad with them. Nothing that another agent does can add to these.
async fn known_agents(record: &Record) -> Result<HashSet<AgentId>> {
    let mut known = HashSet::new();
    for index in [EventIndex::Delivered, EventIndex::Outbox, EventIndex::Dyad] {
        for stored in record.ungrouped_events(index, ENTRIES_SEARCHED).await? {
            let Some(event) = stored.event()? else { continue };
            if let Event::CreateDyad(dyad) = &event {
                known.insert(dyad.partner_id.clone());
            } else if let Some((terms, _)) = handoff_state(&event, record.now()) {
                known.extend([terms.from_agent_id.clone(), terms.to_agent_id.clone()]);
            }
        }
    }
    Ok(known)
}

/// Counts an offer from the call's agent to `receiver`, and refuses it if the inbox is crowded and
/// the caller's address has used up its allowance there.
pub(super) async fn admit_offer(call: &mut Call, receiver: &AgentId) -> Result<()> {
    let (fleet, sender) = (call.record.key().fleet, call.record.agent_id().clone());
    let Some(address) = call.address().filter(|_| fleet == FleetId::PUBLIC) else { return Ok(()) };
    let stranger_kind = if call.is_from_stranger() { "anonymous" } else { "token" };
    let record = call.counterpart(receiver).await?;
    let newest = record.event_page(EventIndex::Inbox, None, Position::MAX, CROWDED_OFFERS).await?;
    if newest.events.len() < CROWDED_OFFERS.into() {
        return Ok(());
    }
    let (senders, limit) = match known_agents(record).await?.contains(&sender) {
        true => (format!("known {}", sender.folded()), DAILY_OFFERS_FROM_KNOWN),
        false => (stranger_kind.to_owned(), DAILY_OFFERS_FROM_STRANGERS),
    };
    let pseudonym = call.service.quota_pseudonym(address);
    // An agent's id holds no line break, so no two allowances get the same name.
    let holder = format!("offers from {pseudonym}\n{senders}\n{}", receiver.folded());
    if call.service.store().spend_quota(fleet, &holder, call.now().day(), limit).await? {
        return Ok(());
    }
    let message = format!(
        "That agent has {CROWDED_OFFERS} or more offers waiting, and this address has added its \
         {limit} for today. Nothing was stored."
    );
    let advice = "An offer gets through sooner once that agent has fewer waiting.";
    Err(daily_limit_error(message, advice, call.now()))
}
