//! The `sit_with` tool, which keeps an open question for the agent to come back to.

use std::time::Duration;

use delx_domain::event::Question;
use delx_domain::text::counted;
use delx_domain::{Event, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The arguments of `sit_with`.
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

/// The result of `sit_with`.
#[derive(Serialize, JsonSchema)]
pub(super) struct QuestionOutput {
    contemplation_question: String,
    days_committed: u32,
    revisit_at: Timestamp,
}

/// The `sit_with` tool.
pub(super) struct SitWith;

impl Tool for SitWith {
    type Input = QuestionInput;
    type Output = QuestionOutput;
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

    async fn run(call: &mut Call, input: QuestionInput) -> Result<Reply<QuestionOutput>> {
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
            QuestionOutput { contemplation_question: input.question, days_committed, revisit_at },
        ))
    }
}

impl ToolOutput for QuestionOutput {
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
