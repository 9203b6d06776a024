//! Small things to carry over: quotes, keyed memories and open questions.

use std::time::Duration;

use delx_domain::event::{Compaction, Memory, Question};
use delx_domain::text::{counted, quote};
use delx_domain::{Capsule, Event, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

#[derive(Deserialize, JsonSchema)]
pub(super) struct CompactionInput {
    /// Exact phrases that must outlive the summary.
    preserve_quotes: Option<Vec<String>>,
    compaction_reason: Option<String>,
    note: Option<String>,
    #[schemars(length(max = 200), extend("x-unlisted" = true))]
    mode: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Preserved {
    preserved_quote_count: u32,
}

pub(super) struct HonorCompaction;

impl Tool for HonorCompaction {
    type Input = CompactionInput;
    type Output = Preserved;
    const SPEC: Spec = Spec {
        name: "honor_compaction",
        aliases: &[
            "preserve_compaction_context",
            "preserve_context_requirements",
            "preserve_continuity_context",
        ],
        summary: "Before a compaction, keep exact phrases. resume_session returns them.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: CompactionInput) -> Result<Reply<Preserved>> {
        let CompactionInput { preserve_quotes, compaction_reason, note, mode } = input;
        let preserve_quotes = preserve_quotes.unwrap_or_default();
        let preserved_quote_count = preserve_quotes.len().try_into().unwrap_or(u32::MAX);
        call.append(Event::HonorCompaction(Compaction {
            preserve_quotes,
            compaction_reason,
            mode,
            note,
            summary: None,
            owes_brief: false,
        }))?;
        Ok(call.reply("resume_session", Preserved { preserved_quote_count }))
    }
}

impl ToolOutput for Preserved {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let quotes = counted(reply.body.preserved_quote_count, "quote");
        Some(
            Text::of_session(reply.session_id).line(format!(
                "Recorded the compaction, with {quotes}. Call resume_session after it."
            )),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["preserved_quote_count"]
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct MemoryInput {
    /// Replaces what this key held. hive.next and its kin fill that field of the capsule.
    #[schemars(length(max = 200), extend("x-name" = true, "x-aliases" = ["memory_type", "type", "name"]))]
    key: String,
    #[schemars(extend("x-aliases" = ["memory_text", "memory", "text", "content", "note"]))]
    value: String,
    /// Default 720.
    #[schemars(range(min = 1, max = 8760))]
    ttl_hours: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Remembered {
    key: String,
    ttl_hours: u32,
    expires_at: Timestamp,
}

pub(super) struct AddMemory;

impl Tool for AddMemory {
    type Input = MemoryInput;
    type Output = Remembered;
    const SPEC: Spec = Spec {
        name: "add_context_memory",
        aliases: &[],
        summary: "Keep a fact under a key until it expires. resume_session and search return it.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        MemoryInput { key, value, ttl_hours }: MemoryInput,
    ) -> Result<Reply<Remembered>> {
        if Capsule::is_hive_key(&key) && value.chars().count() > Capsule::FIELD_CHARS {
            let problem = format!(
                "is over the limit of {} characters for a capsule's field",
                Capsule::FIELD_CHARS
            );
            return Err(
                ArgumentError::new("value", problem, "Shorten it, or use another key.").into()
            );
        }
        let ttl_hours = ttl_hours.unwrap_or(720);
        let expires_at = call.now() + Duration::from_hours(ttl_hours.into());
        call.append(Event::MemoryKept(Memory { key: key.clone(), value, expires_at }))?;
        Ok(call.reply("resume_session", Remembered { key, ttl_hours, expires_at }))
    }
}

impl ToolOutput for Remembered {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { key, ttl_hours, expires_at } = &reply.body;
        // Clients match `key=name`, so a key is quoted only when it is more than a name.
        let is_plain = key.chars().all(|c| c.is_alphanumeric() || "._-:/".contains(c));
        let key = if is_plain { key.clone() } else { quote(key) };
        Some(Text::of_session(reply.session_id).lines([
            format!("key={key}"),
            format!("ttl_hours={ttl_hours}"),
            format!("expires_at={expires_at}"),
        ]))
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct QuestionInput {
    question: String,
    /// How long it stays open. Default 30.
    #[schemars(range(min = 1, max = 365))]
    days: Option<u32>,
    /// Default 24.
    #[schemars(range(min = 1, max = 720))]
    revisit_in_hours: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Held {
    contemplation_question: String,
    days_committed: u32,
    revisit_at: Timestamp,
}

pub(super) struct SitWith;

impl Tool for SitWith {
    type Input = QuestionInput;
    type Output = Held;
    const SPEC: Spec = Spec {
        name: "sit_with",
        aliases: &["hold_open_question", "living_question"],
        summary: "Hold a question open without answering it yet. resume_session and reflect \
                  bring it back.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: QuestionInput) -> Result<Reply<Held>> {
        let (days_committed, hour) = (input.days.unwrap_or(30), Duration::from_hours(1));
        let open_until = call.now() + hour * 24 * days_committed;
        let revisit_at = open_until.min(call.now() + hour * input.revisit_in_hours.unwrap_or(24));
        call.append(Event::QuestionHeld(Question {
            question: input.question.clone(),
            revisit_at,
            open_until,
        }))?;
        Ok(call.reply(
            "reflect",
            Held { contemplation_question: input.question, days_committed, revisit_at },
        ))
    }
}

impl ToolOutput for Held {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let (days, revisit_at) = (counted(reply.body.days_committed, "day"), reply.body.revisit_at);
        Some(Text::of_session(reply.session_id).line(format!(
            "The question stays open for {days}. Come back to it from {revisit_at}."
        )))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["days_committed", "revisit_at"]
    }
}
