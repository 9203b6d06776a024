//! The `reasoning_engine` field, which says whether the rules or a model wrote a reply.

use delx_planner::models::{Consultation, Fallback};
use schemars::JsonSchema;
use serde::Serialize;

// What wrote a reply, and which model providers were tried without success.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ReasoningEngine {
    /// `rules`, or the provider whose model wrote the plan.
    pub provider: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api: Option<&'static str>,
    pub fallbacks: Vec<Fallback>,
}

impl ReasoningEngine {
    /// The value for a reply that no model was asked about.
    pub fn rules() -> Self {
        Self { provider: "rules", model: None, api: None, fallbacks: Vec::new() }
    }

    pub fn of<T>(Consultation { answer, fallbacks }: &Consultation<T>) -> Self {
        let fallbacks = fallbacks.clone();
        match answer {
            Some(answer) => Self {
                provider: answer.provider.into(),
                model: Some(answer.model.clone()),
                api: Some(answer.api),
                fallbacks,
            },
            None => Self { fallbacks, ..Self::rules() },
        }
    }

    /// Whether any model was asked, even if none answered.
    pub fn was_consulted(&self) -> bool {
        self.model.is_some() || !self.fallbacks.is_empty()
    }
}
