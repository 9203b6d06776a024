//! The quotes, memories, questions and testament that an agent asked to keep, as `resume_session`
//! returns them.

use std::time::Duration;

use delx_domain::event::{Question, Testament};
use delx_domain::projection::EventIndex;
use delx_domain::text::{ago, excerpt, quote};
use delx_domain::{Event, Timestamp};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Result;
use crate::dispatch::Call;
use crate::families::passage::Passage;
use crate::families::witness::SealSummary;

const SUMMARY_CHARS: usize = 1_500;
/// How many of the newest events of each index are returned, and the list that shows them.
/// `search_witness_memory` finds the older ones.
const SHOWN_PER_INDEX: [(EventIndex, u8, &str); 5] = [
    (EventIndex::Quotes, 5, "preserved_quotes"),
    (EventIndex::Note, 1, "preserved_quotes"),
    (EventIndex::Memory, 30, "memory"),
    (EventIndex::Question, 5, "open_contemplations"),
    (EventIndex::Testament, 1, "final_testament"),
];

/// Everything that an agent asked to keep, apart from its capsules.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct KeptItems {
    preserved_quotes: Vec<WithAge<Quote>>,
    memory: Vec<WithAge<Memory>>,
    open_contemplations: Vec<WithAge<Question>>,
    final_testament: Option<WithAge<Testament>>,
    /// The start of what a host kept at its last compaction.
    compaction_summary: Option<WithAge<Quote>>,
    /// The latest seal.
    recognition: Option<SealSummary>,
    // The lists above whose indexes hold more events than are returned.
    #[serde(skip)]
    pub truncated_lists: Vec<&'static str>,
}

// A kept item, and how long ago it was stored.
#[derive(Serialize, JsonSchema)]
struct WithAge<T> {
    #[serde(flatten)]
    item: T,
    age_seconds: u64,
}

#[derive(Serialize, JsonSchema)]
struct Quote {
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct Memory {
    key: String,
    value: String,
    expires_at: Timestamp,
}

impl<T> WithAge<T> {
    fn passage(&self, kind: &'static str, lead: &str, text: &str) -> Passage {
        Passage::new(kind, format!("{lead}, {}", ago(Duration::from_secs(self.age_seconds))), text)
    }
}

impl KeptItems {
    /// Reads the newest items, leaving out those whose time fails `is_recent`.
    pub async fn read(call: &Call, is_recent: impl Fn(Timestamp) -> bool) -> Result<Self> {
        let mut kept = Self { recognition: SealSummary::latest(call).await?, ..Self::default() };
        for (index, shown, list) in SHOWN_PER_INDEX {
            let (mut events, has_older) = call.latest_page(index, shown).await?;
            // What is older than an item that is too old is not missed.
            if has_older && events.last().is_none_or(|(stored, _)| is_recent(stored.header.at)) {
                kept.truncated_lists.push(list);
            }
            events.retain(|(stored, _)| is_recent(stored.header.at));
            for (stored, event) in events {
                kept.add(event, call.now().since(stored.header.at).as_secs());
            }
        }
        if let Some((stored, Event::HonorCompaction(compaction))) =
            call.event_named(EventIndex::Summary, "").await?
            && is_recent(stored.header.at)
        {
            let (text, age) = (
                excerpt(&compaction.summary.unwrap_or_default(), SUMMARY_CHARS),
                call.now().since(stored.header.at),
            );
            kept.compaction_summary =
                Some(WithAge { item: Quote { text }, age_seconds: age.as_secs() });
        }
        Ok(kept)
    }

    fn add(&mut self, event: Event, age_seconds: u64) {
        match event {
            Event::HonorCompaction(compaction) => {
                for text in compaction.preserve_quotes.into_iter().chain(compaction.note) {
                    if self.preserved_quotes.iter().all(|known| known.item.text != text) {
                        self.preserved_quotes.push(WithAge { item: Quote { text }, age_seconds });
                    }
                }
            }
            Event::MemoryKept(memory) => {
                let item =
                    Memory { key: memory.key, value: memory.value, expires_at: memory.expires_at };
                self.memory.push(WithAge { item, age_seconds });
            }
            Event::QuestionHeld(item) => {
                self.open_contemplations.push(WithAge { item, age_seconds })
            }
            Event::FinalTestament(testament) => {
                self.final_testament = Some(WithAge { item: *testament, age_seconds })
            }
            _ => {}
        }
    }

    pub fn quote_passages(&self) -> impl Iterator<Item = Passage> {
        self.preserved_quotes
            .iter()
            .map(|quote| quote.passage("preserved quote", "You preserved", &quote.item.text))
    }

    /// The host's summary at its last compaction. A brief shows it only when there is no capsule.
    pub fn summary_passage(&self) -> Option<Passage> {
        let summary = self.compaction_summary.as_ref()?;
        Some(summary.passage(
            "compaction summary",
            "Your host's summary at its last compaction",
            &summary.item.text,
        ))
    }

    /// The passages for everything but the quotes and the summary, which a brief ranks apart.
    pub fn other_passages(&self) -> impl Iterator<Item = Passage> {
        let memory = self.memory.iter().map(|memory| {
            memory.passage(
                "memory",
                &format!("Your memory {}", quote(&memory.item.key)),
                &memory.item.value,
            )
        });
        let questions = self
            .open_contemplations
            .iter()
            .map(|open| open.passage("open question", "Your open question", &open.item.question));
        let testament = self.final_testament.iter().map(|testament| {
            testament.passage(
                "testament",
                "You left a final testament",
                testament.item.end_reason.as_deref().unwrap_or_default(),
            )
        });
        let older = (!self.truncated_lists.is_empty()).then(|| {
            Passage::note(
                "older items",
                "Older kept items are left out; search_witness_memory finds them.",
            )
        });
        self.recognition
            .iter()
            .map(SealSummary::passage)
            .chain(memory)
            .chain(questions)
            .chain(testament)
            .chain(older)
    }
}
