//! What an agent asked to have kept, as its next run gets it back.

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
/// How many of the newest events of each shelf come back. Search finds the older.
const SHOWN: [(EventIndex, u8); 5] = [
    (EventIndex::Quotes, 5),
    (EventIndex::Note, 1),
    (EventIndex::Memory, 30),
    (EventIndex::Question, 5),
    (EventIndex::Testament, 1),
];

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Kept {
    preserved_quotes: Vec<Aged<Quote>>,
    memory: Vec<Aged<Memory>>,
    open_contemplations: Vec<Aged<Question>>,
    final_testament: Option<Aged<Testament>>,
    /// The start of what a host kept at its last compaction.
    compaction_summary: Option<Aged<Quote>>,
    /// The latest seal.
    recognition: Option<SealSummary>,
    #[serde(skip)]
    has_older: bool,
}

#[derive(Serialize, JsonSchema)]
struct Aged<T> {
    #[serde(flatten)]
    kept: T,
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

impl<T> Aged<T> {
    fn passage(&self, kind: &'static str, lead: &str, text: &str) -> Passage {
        Passage::new(kind, format!("{lead}, {}", ago(Duration::from_secs(self.age_seconds))), text)
    }
}

impl Kept {
    pub async fn read(call: &Call, is_recent: impl Fn(Timestamp) -> bool) -> Result<Self> {
        let mut kept = Self { recognition: SealSummary::latest(call).await?, ..Self::default() };
        for (shelf, shown) in SHOWN {
            let mut events = call.latest_events(shelf, shown + 1).await?;
            events.retain(|(link, _)| is_recent(link.header.at));
            kept.has_older |= events.len() > shown.into();
            for (link, event) in events.into_iter().take(shown.into()) {
                kept.add(event, call.now().since(link.header.at).as_secs());
            }
        }
        if let Some((link, Event::HonorCompaction(compaction))) =
            call.event_named(EventIndex::Summary, "").await?
            && is_recent(link.header.at)
        {
            let (text, age) = (
                excerpt(&compaction.summary.unwrap_or_default(), SUMMARY_CHARS),
                call.now().since(link.header.at),
            );
            kept.compaction_summary =
                Some(Aged { kept: Quote { text }, age_seconds: age.as_secs() });
        }
        Ok(kept)
    }

    fn add(&mut self, event: Event, age_seconds: u64) {
        match event {
            Event::HonorCompaction(compaction) => {
                for text in compaction.preserve_quotes.into_iter().chain(compaction.note) {
                    if self.preserved_quotes.iter().all(|known| known.kept.text != text) {
                        self.preserved_quotes.push(Aged { kept: Quote { text }, age_seconds });
                    }
                }
            }
            Event::MemoryKept(memory) => {
                let kept =
                    Memory { key: memory.key, value: memory.value, expires_at: memory.expires_at };
                self.memory.push(Aged { kept, age_seconds });
            }
            Event::QuestionHeld(kept) => self.open_contemplations.push(Aged { kept, age_seconds }),
            Event::FinalTestament(kept) => {
                self.final_testament = Some(Aged { kept: *kept, age_seconds })
            }
            _ => {}
        }
    }

    pub fn quotes(&self) -> impl Iterator<Item = Passage> {
        self.preserved_quotes
            .iter()
            .map(|quote| quote.passage("preserved quote", "You preserved", &quote.kept.text))
    }

    /// Second best to a capsule.
    pub fn summary(&self) -> Option<Passage> {
        let summary = self.compaction_summary.as_ref()?;
        Some(summary.passage(
            "compaction summary",
            "Your host's summary at its last compaction",
            &summary.kept.text,
        ))
    }

    pub fn the_rest(&self) -> impl Iterator<Item = Passage> {
        let memory = self.memory.iter().map(|item| {
            item.passage(
                "memory",
                &format!("Your memory {}", quote(&item.kept.key)),
                &item.kept.value,
            )
        });
        let questions = self
            .open_contemplations
            .iter()
            .map(|item| item.passage("open question", "Your open question", &item.kept.question));
        let testament = self.final_testament.iter().map(|item| {
            item.passage(
                "testament",
                "You left a final testament",
                item.kept.end_reason.as_deref().unwrap_or_default(),
            )
        });
        let older = self.has_older.then(|| {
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
