//! The tool by which an agent rates a session.

use delx_domain::Event;
use delx_domain::event::Feedback;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The `provide_feedback` tool.
pub(super) struct ProvideFeedback;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    #[schemars(range(min = 1, max = 5))]
    rating: u8,
    #[schemars(extend("x-aliases" = ["feedback", "comment"]))]
    comments: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    feedback_recorded: bool,
    rating: u8,
    has_comments: bool,
    primary_next_tool: &'static str,
}

impl Tool for ProvideFeedback {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "provide_feedback",
        aliases: &[],
        summary: "Rate a session from 1 to 5. It is no substitute for reporting an outcome.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, Input { rating, comments }: Input) -> Result<Reply<Output>> {
        let has_comments = comments.is_some();
        call.append(Event::FeedbackGiven(Feedback { rating, comments }))?;
        let next =
            if call.session()?.closed.is_none() { "close_session" } else { "resume_session" };
        Ok(call.reply(
            next,
            Output { feedback_recorded: true, rating, has_comments, primary_next_tool: next },
        ))
    }
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        Some(
            Text::of_session(reply.session_id)
                .line(format!("Recorded a rating of {}/5.", reply.body.rating)),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["feedback_recorded", "rating", "has_comments", "primary_next_tool"]
    }
}
