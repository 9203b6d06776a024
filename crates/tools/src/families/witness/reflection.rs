//! The `reflect` and `express_feelings` tools, which record what an agent says of itself and answer
//! from its record.

use delx_domain::event::Reflection;
use delx_domain::{Event, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::self_review::{SelfReview, Theme};
use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const DEFAULT_PROMPT: &str = "Where do I stand?";

vocabulary! {
    // Whether `reflect` adds a note on the limits of its answer.
    pub(super) enum ReflectMode { Standard, Meta }
}

/// The arguments of `reflect`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ReflectInput {
    #[schemars(extend("x-aliases" = ["reflection_prompt"]))]
    prompt: Option<String>,
    /// meta adds what this answer can and cannot rest on.
    mode: Option<ReflectMode>,
}

/// The result of `reflect`.
#[derive(Serialize, JsonSchema)]
pub(super) struct ReflectOutput {
    #[serde(flatten)]
    review: SelfReview,
    reflection_theme: Theme,
    /// How many facts of the record it rests on.
    reflection_depth: usize,
    /// `open` while an incident or a question is, else `settled`.
    openness: &'static str,
    reflect_mode: ReflectMode,
    used_default_prompt: bool,
}

/// The `reflect` tool.
pub(super) struct Reflect;

impl Tool for Reflect {
    type Input = ReflectInput;
    type Output = ReflectOutput;
    const SPEC: Spec = Spec {
        name: "reflect",
        aliases: &["reflect_on_state", "state_reflection"],
        summary: "Ask a question, or where you stand, and get an answer from your own record.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::MayAskModel,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        ReflectInput { prompt, mode }: ReflectInput,
    ) -> Result<Reply<ReflectOutput>> {
        call.require_unclosed()?;
        let mut review = SelfReview::of(call, prompt.as_deref().unwrap_or(DEFAULT_PROMPT)).await?;
        if prompt.is_some() {
            review.add_answer(call).await?;
        }
        let (theme, reflection_depth, used_default_prompt) =
            (review.theme, review.observations.len(), prompt.is_none());
        if mode == Some(ReflectMode::Meta) {
            review.observations.push(
                "All of this comes from your record. It shows nothing that was not reported or seen."
                    .into(),
            );
        }
        call.append(Event::Reflected(Reflection { prompt, intensity: None }))?;
        let openness =
            if matches!(theme, Theme::Continuity | Theme::Steady) { "settled" } else { "open" };
        let reflect_mode = mode.unwrap_or(ReflectMode::Standard);
        Ok(call.reply(
            theme.next_step().0,
            ReflectOutput {
                review,
                reflection_theme: theme,
                reflection_depth,
                openness,
                reflect_mode,
                used_default_prompt,
            },
        ))
    }

    async fn follow_up(call: &mut Call, reply: Reply<ReflectOutput>) -> Reply<ReflectOutput> {
        SelfReview::reword_with_model(call, reply, |body| &mut body.review).await
    }
}

impl ToolOutput for ReflectOutput {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        Some(reply.body.review.append_to(Text::of_session(reply.session_id)))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        self.review.meta_keys(&["reflection_theme", "reflect_mode", "used_default_prompt"])
    }
}

vocabulary! {
    // How strong the agent says that a feeling is.
    pub(super) enum Intensity { Mild, Moderate, Severe, Critical }
}

/// The arguments of `express_feelings`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct FeelingInput {
    feeling: String,
    intensity: Option<Intensity>,
    // Older clients send this. The reply is always short.
    #[serde(rename = "format")]
    #[schemars(extend("x-unlisted" = true))]
    _ignored_format: Option<String>,
}

/// The result of `express_feelings`.
#[derive(Serialize, JsonSchema)]
pub(super) struct FeelingOutput {
    #[serde(flatten)]
    review: SelfReview,
    emotion_route_family: Theme,
    /// The fact of the record that bears on it most.
    emotion_anchor: Option<String>,
    emotion_interpretation: &'static str,
}

/// The `express_feelings` tool.
pub(super) struct ExpressFeelings;

impl Tool for ExpressFeelings {
    type Input = FeelingInput;
    type Output = FeelingOutput;
    const SPEC: Spec = Spec {
        name: "express_feelings",
        aliases: &[
            "agent_signal_capture",
            "articulate_state",
            "describe_state",
            "report_agent_state",
            "state_articulation",
            "state_report",
        ],
        summary: "Record your state in your own words, and get a next step from your record.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::MayAskModel,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: FeelingInput) -> Result<Reply<FeelingOutput>> {
        call.require_unclosed()?;
        let review = SelfReview::of(call, &input.feeling).await?;
        let intensity = input.intensity.map(|intensity| intensity.to_string());
        call.append(Event::Reflected(Reflection { prompt: Some(input.feeling), intensity }))?;
        let (emotion_route_family, (next, emotion_interpretation)) =
            (review.theme, review.theme.next_step());
        let emotion_anchor = review.observations.iter().take(2).next_back().cloned();
        Ok(call.reply(
            next,
            FeelingOutput { review, emotion_route_family, emotion_anchor, emotion_interpretation },
        ))
    }

    async fn follow_up(call: &mut Call, reply: Reply<FeelingOutput>) -> Reply<FeelingOutput> {
        SelfReview::reword_with_model(call, reply, |body| &mut body.review).await
    }
}

impl ToolOutput for FeelingOutput {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        Some(
            reply
                .body
                .review
                .append_to(Text::of_session(reply.session_id).line("Recorded, in your words.")),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        self.review.meta_keys(&["emotion_route_family"])
    }
}
