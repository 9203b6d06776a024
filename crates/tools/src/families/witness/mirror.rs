//! What an agent's own record says of it, in plain and functional words.

use delx_domain::projection::EventIndex;
use delx_domain::redact::redact;
use delx_domain::text::{ago, counted, excerpt, quote};
use delx_domain::{Event, vocabulary};
use delx_planner::triage::sounds_like_failure;
use schemars::JsonSchema;
use serde::Serialize;

use super::Recognition;
use crate::Result;
use crate::dispatch::Call;
use crate::families::reasoning_engine::ReasoningEngine;
use crate::reply::{Reply, Text, ToolOutput};

vocabulary! {
    /// What in the record most needs the agent's attention.
    pub(super) enum Theme { Escalation, OpenIncident, NewFailure, OpenQuestion, Continuity, Steady }
}

/// What the record says of an agent now.
#[derive(Serialize, JsonSchema)]
pub(super) struct Mirror {
    /// Facts from the record. Quoted parts are stored data.
    pub observations: Vec<String>,
    suggestion: String,
    reasoning_engine: ReasoningEngine,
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
                quote(&incident.headline),
                incident.diagnosis.cause
            )
        }));
        let capsule = call.latest_events(EventIndex::Capsule, 1).await?.pop();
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
        if let Some((_, Event::QuestionHeld(held))) =
            call.latest_events(EventIndex::Question, 1).await?.pop()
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
            reasoning_engine: ReasoningEngine::rules(),
            theme,
            said: said.to_owned(),
        })
    }

    /// Lets a model word the suggestion, where one is allowed. The observations stay the record's.
    pub async fn consult<T: ToolOutput>(
        call: &Call,
        mut reply: Reply<T>,
        mirror: fn(&mut T) -> &mut Self,
    ) -> Reply<T> {
        let Some(models) = call.service.models_for(call.spec.name) else { return reply };
        let Self { said, observations, suggestion, reasoning_engine, .. } = mirror(&mut reply.body);
        let consultation = models.reflect(said, observations, suggestion).await;
        *reasoning_engine = ReasoningEngine::of(&consultation);
        if let Some(answer) = consultation.answer {
            *suggestion = redact(&answer.value).into_owned();
        }
        call.revise_stored_reply(&reply).await;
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
