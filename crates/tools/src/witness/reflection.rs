//! Answering an agent's account of itself from its own record, in plain and functional words.

use delx_domain::event::Reflection;
use delx_domain::projection::Shelf;
use delx_domain::redact::redact;
use delx_domain::text::{ago, counted, excerpt, quote};
use delx_domain::{Event, vocabulary};
use delx_planner::wording::sounds_like_failure;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Recognition;
use crate::call::Call;
use crate::recovery::Engine;
use crate::reply::{Reply, Report, Text};
use crate::tool::Tool;
use crate::{About, Effect, Result, Spec, Tier};

const DEFAULT_PROMPT: &str = "Where do I stand?";

vocabulary! {
    /// What in the record most needs the agent's attention.
    pub(super) enum Theme { Escalation, OpenIncident, NewFailure, OpenQuestion, Continuity, Steady }
}

/// What the record says of an agent now.
#[derive(Serialize, JsonSchema)]
pub(super) struct Mirror {
    /// Facts from the record. Quoted parts are stored data.
    pub observations: Vec<String>,
    pub suggestion: String,
    reasoning_engine: Engine,
    #[serde(skip)]
    pub theme: Theme,
    #[serde(skip)]
    said: String,
}

impl Mirror {
    pub async fn of(call: &mut Call, said: &str) -> Result<Self> {
        let (open, now) = (call.record.open_incidents().await?, call.now());
        let agent = call.record.agent();
        let (sessions, resolved) =
            (counted(agent.sessions, "session"), counted(agent.resolved, "incident"));
        let mut observations = vec![format!(
            "Over {sessions} you have resolved {resolved}, with {} open now.",
            open.len()
        )];
        observations.extend(open.first().map(|incident| {
            let (reports, tries) = (
                counted(incident.occurrences, "time"),
                counted(incident.failed_attempts, "attempt"),
            );
            format!(
                "The latest is {} ({}), reported {reports}, with {tries} ruled out.",
                quote(&incident.summary),
                incident.diagnosis.cause
            )
        }));
        let capsule = call.shelved(Shelf::Capsule, 1).await?.pop();
        if let Some((link, event)) = &capsule
            && let Some(goal) = event.capsule().and_then(|capsule| capsule.goal.as_ref())
        {
            observations.push(format!(
                "Your goal, as sealed {}: {}",
                ago(now.since(link.header.at)),
                quote(&excerpt(goal, 240))
            ));
        }
        let mut has_question = false;
        if let Some((_, Event::QuestionHeld(held))) = call.shelved(Shelf::Question, 1).await?.pop()
        {
            has_question = held.revisit_at <= now;
            observations.push(format!(
                "You are holding a question open: {}",
                quote(&excerpt(&held.question, 240))
            ));
        }
        observations.extend(Recognition::latest(call).await?.map(|seal| seal.passage().in_full()));

        let theme = match open.first() {
            _ if open.iter().any(|incident| incident.is_escalated()) => Theme::Escalation,
            Some(_) => Theme::OpenIncident,
            None if sounds_like_failure(said) => Theme::NewFailure,
            None if has_question => Theme::OpenQuestion,
            None if capsule.is_none() => Theme::Continuity,
            None => Theme::Steady,
        };
        let suggestion = theme.advice().1.to_owned();
        Ok(Self {
            observations,
            suggestion,
            reasoning_engine: Engine::rules(),
            theme,
            said: said.to_owned(),
        })
    }

    /// Lets a model word the suggestion, where one is allowed. The observations stay the record's.
    pub async fn consult<T: Report>(
        call: &Call,
        mut reply: Reply<T>,
        mirror: fn(&mut T) -> &mut Self,
    ) -> Reply<T> {
        let Some(models) = call.service.models_for(call.tool) else { return reply };
        let Self { said, observations, suggestion, reasoning_engine, .. } = mirror(&mut reply.body);
        let consultation = models.reflect(said, observations, suggestion).await;
        *reasoning_engine = Engine::of(&consultation);
        if let Some(answer) = consultation.answer {
            *suggestion = redact(&answer.value).into_owned();
        }
        call.revise_remembered(&reply).await;
        reply
    }

    pub fn lines(&self, heading: Text) -> Text {
        heading.details(self.observations.clone()).line(&self.suggestion)
    }

    pub fn meta_keys(&self, own: &[&'static str]) -> Vec<&'static str> {
        own.iter()
            .copied()
            .chain(self.reasoning_engine.was_consulted().then_some("reasoning_engine"))
            .collect()
    }
}

impl Theme {
    /// The tool to call next, and why.
    pub fn advice(self) -> (&'static str, &'static str) {
        match self {
            Self::Escalation => (
                "leave_hive_note",
                "You have tried enough alone. Write down what is ruled out and hand it to a \
                 person: stopping here is a sound decision.",
            ),
            Self::OpenIncident => (
                "report_recovery_outcome",
                "Take the open incident one action at a time, and report how each goes. A \
                 failed attempt still narrows the search.",
            ),
            Self::NewFailure => (
                "process_failure",
                "That sounds like a failure that is not on record yet. Report it as it \
                 happened, and you will get one thing to try.",
            ),
            Self::OpenQuestion => (
                "add_context_memory",
                "It is time to look at your open question again. If you have an answer now, keep it.",
            ),
            Self::Continuity => (
                "leave_hive_note",
                "Nothing is open, but no capsule holds your goal. Writing one now means that an \
                 interruption costs little.",
            ),
            Self::Steady => (
                "leave_hive_note",
                "Nothing is open and your place is saved. Carry on, and update the capsule when \
                 the next step changes.",
            ),
        }
    }
}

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
        about: About::Session,
        effect: Effect::Plans,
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

impl Report for Reflected {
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
        about: About::Session,
        effect: Effect::Plans,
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

impl Report for Heard {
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
