//! The tools that take an agent's account of itself, and answer it from its record.

use delx_domain::event::Reflection;
use delx_domain::{Event, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mirror::{Mirror, Theme};
use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const DEFAULT_PROMPT: &str = "Where do I stand?";

vocabulary! {
    pub(super) enum Mode { Standard, Meta }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct ReflectInput {
    #[schemars(extend("x-aliases" = ["reflection_prompt"]))]
    prompt: Option<String>,
    /// meta adds what this answer can and cannot rest on.
    mode: Option<Mode>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Reflected {
    #[serde(flatten)]
    mirror: Mirror,
    reflection_theme: Theme,
    /// How many facts of the record it rests on.
    reflection_depth: usize,
    /// `open` while an incident or a question is, else `settled`.
    openness: &'static str,
    reflect_mode: Mode,
    used_default_prompt: bool,
}

pub(super) struct Reflect;

impl Tool for Reflect {
    type Input = ReflectInput;
    type Output = Reflected;
    const SPEC: Spec = Spec {
        name: "reflect",
        aliases: &["reflect_on_state", "state_reflection"],
        summary: "Ask where you stand, and get an answer from your own record.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::Plans,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        ReflectInput { prompt, mode }: ReflectInput,
    ) -> Result<Reply<Reflected>> {
        call.require_unclosed()?;
        let mut mirror = Mirror::of(call, prompt.as_deref().unwrap_or(DEFAULT_PROMPT)).await?;
        let (theme, reflection_depth, used_default_prompt) =
            (mirror.theme, mirror.observations.len(), prompt.is_none());
        if mode == Some(Mode::Meta) {
            mirror.observations.push(
                "All of this comes from what you reported. It shows nothing that you left unsaid."
                    .into(),
            );
        }
        call.append(Event::Reflected(Reflection { prompt, intensity: None }))?;
        let openness =
            if matches!(theme, Theme::Continuity | Theme::Steady) { "settled" } else { "open" };
        let reflect_mode = mode.unwrap_or(Mode::Standard);
        Ok(call.reply(
            theme.advice().0,
            Reflected {
                mirror,
                reflection_theme: theme,
                reflection_depth,
                openness,
                reflect_mode,
                used_default_prompt,
            },
        ))
    }

    async fn follow_up(call: &mut Call, reply: Reply<Reflected>) -> Reply<Reflected> {
        Mirror::consult(call, reply, |body| &mut body.mirror).await
    }
}

impl ToolOutput for Reflected {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        Some(reply.body.mirror.lines(Text::of_session(reply.session_id)))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        self.mirror.meta_keys(&["reflection_theme", "reflect_mode", "used_default_prompt"])
    }
}

vocabulary! {
    pub(super) enum Intensity { Mild, Moderate, Severe, Critical }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct FeelingInput {
    feeling: String,
    intensity: Option<Intensity>,
    #[serde(rename = "format")]
    #[schemars(extend("x-unlisted" = true))]
    _always_short: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Heard {
    #[serde(flatten)]
    mirror: Mirror,
    emotion_route_family: Theme,
    /// The fact of the record that bears on it most.
    emotion_anchor: Option<String>,
    emotion_interpretation: &'static str,
}

pub(super) struct ExpressFeelings;

impl Tool for ExpressFeelings {
    type Input = FeelingInput;
    type Output = Heard;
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
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::Plans,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: FeelingInput) -> Result<Reply<Heard>> {
        call.require_unclosed()?;
        let mirror = Mirror::of(call, &input.feeling).await?;
        let intensity = input.intensity.map(|intensity| intensity.to_string());
        call.append(Event::Reflected(Reflection { prompt: Some(input.feeling), intensity }))?;
        let (emotion_route_family, (next, emotion_interpretation)) =
            (mirror.theme, mirror.theme.advice());
        let emotion_anchor = mirror.observations.iter().take(2).next_back().cloned();
        Ok(call.reply(
            next,
            Heard { mirror, emotion_route_family, emotion_anchor, emotion_interpretation },
        ))
    }

    async fn follow_up(call: &mut Call, reply: Reply<Heard>) -> Reply<Heard> {
        Mirror::consult(call, reply, |body| &mut body.mirror).await
    }
}

impl ToolOutput for Heard {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        Some(
            reply
                .body
                .mirror
                .lines(Text::of_session(reply.session_id).line("Recorded, in your words.")),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        self.mirror.meta_keys(&["emotion_route_family"])
    }
}
