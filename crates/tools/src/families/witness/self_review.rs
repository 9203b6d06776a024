//! A review of an agent's state, drawn from its own record. `reflect`, `express_feelings` and
//! `refine_soul_document` all answer with one.

use delx_domain::projection::EventIndex;
use delx_domain::redact::redact;
use delx_domain::text::{ago, counted, excerpt, quote};
use delx_domain::{Event, vocabulary};
use delx_planner::triage::sounds_like_failure;
use schemars::JsonSchema;
use serde::Serialize;

use super::SealSummary;
use super::answer::Answer;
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
pub(super) struct SelfReview {
    /// Facts from the record. Quoted parts are stored data.
    pub observations: Vec<String>,
    suggestion: String,
    reasoning_engine: ReasoningEngine,
    #[serde(skip)]
    pub theme: Theme,
    #[serde(skip)]
    prompt: String,
}

impl SelfReview {
    /// Reviews the record. `prompt` is what the agent said in this call.
    pub async fn of(call: &mut Call, prompt: &str) -> Result<Self> {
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
        if let Some((stored, event)) = &capsule
            && let Some(goal) = event.capsule().and_then(|capsule| capsule.goal.as_ref())
        {
            observations.push(format!(
                "Your goal, as sealed {}: {}",
                ago(now.since(stored.header.at)),
                quote(&excerpt(goal, 240))
            ));
        }
        let mut has_question = false;
        if let Some((_, Event::QuestionHeld(question))) =
            call.latest_events(EventIndex::Question, 1).await?.pop()
        {
            has_question = question.revisit_at <= now;
            observations.push(format!(
                "You are holding a question open: {}",
                quote(&excerpt(&question.question, 240))
            ));
        }
        observations.extend(SealSummary::latest(call).await?.map(|seal| seal.passage().in_full()));

        let theme = match open.first() {
            _ if open.iter().any(|incident| incident.is_escalated()) => Theme::Escalation,
            Some(_) => Theme::OpenIncident,
            None if sounds_like_failure(prompt) => Theme::NewFailure,
            None if has_question => Theme::OpenQuestion,
            None if capsule.is_none() => Theme::Continuity,
            None => Theme::Steady,
        };
        let suggestion = theme.next_step().1.to_owned();
        Ok(Self {
            observations,
            suggestion,
            reasoning_engine: ReasoningEngine::rules(),
            theme,
            prompt: prompt.to_owned(),
        })
    }

    /// Puts what the prompt finds in the record before the other facts, and answers from that.
    pub async fn add_answer(&mut self, call: &mut Call) -> Result<()> {
        let Answer { findings, suggestion } = Answer::to(call, &self.prompt).await?;
        self.observations.splice(..0, findings);
        match suggestion {
            Some(suggestion) => suggestion.clone_into(&mut self.suggestion),
            None => self.observations.push("Nothing else in your record has those words.".into()),
        }
        Ok(())
    }

    /// Lets a model reword the suggestion, if one is allowed for this tool. The observations are
    /// never reworded. `review` finds the review inside the reply's body.
    pub async fn reword_with_model<T: ToolOutput>(
        call: &Call,
        mut reply: Reply<T>,
        review: fn(&mut T) -> &mut Self,
    ) -> Reply<T> {
        let Some(models) = call.service.models_for(call.spec.name) else { return reply };
        let Self { prompt, observations, suggestion, reasoning_engine, .. } =
            review(&mut reply.body);
        let consultation = models.reflect(prompt, observations, suggestion, call.patience()).await;
        *reasoning_engine = ReasoningEngine::of(&consultation);
        if let Some(answer) = consultation.answer {
            *suggestion = redact(&answer.value).into_owned();
        }
        call.revise_stored_reply(&reply).await;
        reply
    }

    /// Adds the observations and the suggestion after `heading`.
    pub fn append_to(&self, heading: Text) -> Text {
        heading.details(self.observations.clone()).line(&self.suggestion)
    }

    /// Returns the tool's own meta keys, and `reasoning_engine` if a model was consulted.
    pub fn meta_keys(&self, tool_keys: &[&'static str]) -> Vec<&'static str> {
        tool_keys
            .iter()
            .copied()
            .chain(self.reasoning_engine.was_consulted().then_some("reasoning_engine"))
            .collect()
    }
}

impl Theme {
    /// Returns the tool to call next, and the suggestion that says why.
    pub fn next_step(self) -> (&'static str, &'static str) {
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
