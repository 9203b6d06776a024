//! Bookmarks: how the events that a later call reads back are found without walking the stream.

use std::time::Duration;

use crate::chain::Header;
use crate::event::Terms;
use crate::{Capsule, Event, EventType, Position, Timestamp};

/// How long an accepted handoff keeps showing when its receiver resumes.
const DELIVERY_SHOWN: Duration = Duration::from_hours(14 * 24);

vocabulary! {
    /// A later bookmark of the same shelf and name replaces the earlier.
    pub enum Shelf {
        // Named by context.
        Capsule,
        // Named by position, and grouped by session or by dyad.
        Lineage, Quotes, Question, Ritual,
        // Only the latest.
        Testament, Soul, Summary, Note,
        // Named by key.
        Memory, Hive,
        // Named by seal; `Superseded` points at the seal that took its place.
        Seal, Superseded,
        // Named by dyad.
        Dyad,
        // Named by handoff, and pointing at its latest event. A bookmark lapses when it ends.
        Outbox, Inbox, Delivered,
    }
}

impl Shelf {
    /// Where a memory of this key is kept, and under what name.
    pub fn of_memory(key: &str) -> (Self, String) {
        if Capsule::is_hive_key(key) {
            (Self::Hive, key.to_lowercase())
        } else {
            (Self::Memory, key.to_owned())
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub position: Position,
    pub group: Option<String>,
    /// After this it is found by name alone, and no longer listed.
    pub lapses_at: Option<Timestamp>,
}

impl Bookmark {
    pub(super) fn at(header: &Header) -> Self {
        Self { position: header.position, group: None, lapses_at: None }
    }
}

/// A capsule's bookmark is not among these, since it needs the session's context.
pub(super) fn bookmarks(
    header: &Header,
    event: Option<&Event>,
) -> Vec<((Shelf, String), Bookmark)> {
    let mark = |shelf, name: &dyn ToString, group: Option<String>, lapses_at| {
        ((shelf, name.to_string()), Bookmark { position: header.position, group, lapses_at })
    };
    let named = |shelf, name: &dyn ToString| mark(shelf, name, None, None);
    let lapsing = |shelf, name: &dyn ToString, at| mark(shelf, name, None, Some(at));
    let ritual =
        |dyad_id: &String| mark(Shelf::Ritual, &header.position, Some(dyad_id.clone()), None);
    let handoff = |terms: &Terms, until| {
        let shelf = if terms.from_agent_id == header.agent { Shelf::Outbox } else { Shelf::Inbox };
        lapsing(shelf, &terms.transfer_id, until)
    };
    // Long past, so that no replica's clock can still take an ended handoff for an open one.
    let ended = Timestamp::from_millis(0);

    let mut marks = match event {
        Some(Event::RecognitionSeal(seal)) => {
            let earlier = seal.supersedes.map(|id| named(Shelf::Superseded, &id));
            earlier.into_iter().chain([named(Shelf::Seal, &seal.seal_id)]).collect()
        }
        Some(Event::HonorCompaction(kept)) if !kept.preserve_quotes.is_empty() => {
            vec![named(Shelf::Quotes, &header.position)]
        }
        Some(Event::HonorCompaction(kept)) if kept.note.is_some() => vec![named(Shelf::Note, &"")],
        None if header.event_type == EventType::RecognitionSeal => {
            vec![named(Shelf::Seal, &header.position)]
        }
        Some(Event::MemoryKept(memory)) => {
            let (shelf, name) = Shelf::of_memory(&memory.key);
            vec![lapsing(shelf, &name, memory.expires_at)]
        }
        Some(Event::QuestionHeld(held)) => {
            vec![lapsing(Shelf::Question, &header.position, held.open_until)]
        }
        Some(Event::FinalTestament(_)) => vec![named(Shelf::Testament, &"")],
        Some(Event::SoulRevised(_)) => vec![named(Shelf::Soul, &"")],
        Some(Event::CreateDyad(dyad)) => vec![named(Shelf::Dyad, &dyad.dyad_id)],
        Some(Event::RecordDyadRitual(act)) => vec![ritual(&act.dyad_id)],
        Some(Event::Mentioned(mention)) => match (&mention.dyad_id, mention.event_type) {
            // Grouped, so that a search for a dyad's maker passes over its partner.
            (Some(id), EventType::CreateDyad) => {
                vec![mark(Shelf::Dyad, id, Some("partner".into()), None)]
            }
            (Some(id), _) => vec![ritual(id)],
            (None, _) => Vec::new(),
        },
        Some(Event::TransferWitness(offer)) => vec![handoff(&offer.terms, offer.terms.open_until)],
        Some(Event::HandoffReceived(notice)) => {
            vec![handoff(&notice.terms, notice.terms.open_until)]
        }
        Some(Event::HandoffRevoked(revocation)) => vec![handoff(&revocation.terms, ended)],
        Some(Event::HandoffAccepted(acceptance)) => {
            let shown = |_| {
                lapsing(Shelf::Delivered, &acceptance.terms.transfer_id, header.at + DELIVERY_SHOWN)
            };
            acceptance
                .delivery
                .iter()
                .map(shown)
                .chain([handoff(&acceptance.terms, ended)])
                .collect()
        }
        _ => Vec::new(),
    };
    if matches!(event, Some(Event::HonorCompaction(kept)) if kept.summary.is_some()) {
        marks.push(named(Shelf::Summary, &""));
    }
    // An erased event of the agent's own stays in its lineage, as the bare fact that it happened.
    if header.event_type.is_lineage()
        || matches!(event, Some(Event::Mentioned(_) | Event::HandoffReceived(_)))
    {
        marks.push(mark(
            Shelf::Lineage,
            &header.position,
            header.session.map(|id| id.to_string()),
            None,
        ));
    }
    marks
}
