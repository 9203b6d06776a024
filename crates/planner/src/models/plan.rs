//! The recovery plan: what a model is told, and what it must answer.

use std::ops::RangeInclusive;

pub use delx_domain::event::StructuredRecovery as Plan;
use delx_domain::{Diagnosis, Retry};
use serde_json::{Value, json};

use super::Reason;
use super::request::{ModelRequest, Prompt};
use crate::action_text;

/// How many steps a plan may have.
pub(crate) const STEP_COUNT: RangeInclusive<usize> = 2..=8;
const MAX_STEP_CHARS: usize = 500;
const MAX_TEXT_CHARS: usize = 1200;
const SYSTEM_PROMPT: &str = include_str!("plan_prompt.txt");
/// A shorter step may be in the prompt by chance.
const MIN_COPIED_CHARS: usize = 30;

/// The incident, as a model sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanRequest {
    /// The agent's account of the failure, with credentials already redacted.
    pub witness: String,
    pub diagnosis: Diagnosis,
    pub urgency: String,
    pub controller_focus: String,
    /// Actions that were tried for this failure and did not work.
    pub refuted: Vec<String>,
}

pub(super) fn model_request(request: &PlanRequest) -> ModelRequest<Plan> {
    let PlanRequest { witness, diagnosis, urgency, controller_focus, refuted } = request;
    let prompt = Prompt {
        system: SYSTEM_PROMPT,
        data: json!({
            "witness": witness,
            "diagnosis": diagnosis,
            "urgency": urgency,
            "controller_focus": controller_focus,
            "refuted": refuted,
        }),
        schema_name: "delx_recovery_path",
        schema: schema(),
    };
    let refuted = refuted.clone();
    let given = [witness.clone(), controller_focus.clone()];
    let validate = move |answer| {
        let plan = within_bounds(answer).filter(|plan| !is_echo(plan, &given));
        let plan = plan.ok_or(Reason::InvalidReply)?;
        let is_refuted =
            |step: &String| refuted.iter().any(|tried| action_text::proposes(step, tried));
        if plan.recovery_steps.iter().any(is_refuted) {
            Err(Reason::RefutedAction)
        } else {
            Ok(plan)
        }
    };
    ModelRequest { prompt, validate: Box::new(validate) }
}

/// Whether a plan only gives the request back, as a small model's does. It fits the schema, and is
/// worse than the plan that it would replace.
fn is_echo(plan: &Plan, given: &[String]) -> bool {
    let plain = |text: &str| text.trim_matches(['.', ' ', '\n']).to_lowercase();
    let is_copied = |step: &String| {
        plain(step).parse::<Retry>().is_ok()
            || step.len() >= MIN_COPIED_CHARS && SYSTEM_PROMPT.contains(step)
    };
    plan.recovery_steps
        .first()
        .is_some_and(|first| given.iter().any(|it| plain(it) == plain(first)))
        || plan.recovery_steps.iter().any(is_copied)
}

/// The JSON schema of a plan. It is written out, because a derived schema has keywords that strict
/// modes reject. No length keyword works everywhere, so lengths are in the prompt. Models write
/// keys in this order, which makes them reason before they rate their confidence.
fn schema() -> Value {
    json!({
        "type": "object",
        "additionalProperties": false,
        "required": ["diagnosis", "recovery_steps", "continuity_artifact", "confidence"],
        "properties": {
            "diagnosis": {"type": "string"},
            "recovery_steps": {
                "type": "array",
                "items": {"type": "string"},
                "minItems": STEP_COUNT.start(),
                "maxItems": STEP_COUNT.end(),
            },
            "continuity_artifact": {"type": "string"},
            "confidence": {"type": "number", "minimum": 0, "maximum": 1},
        },
    })
}

/// The plan in `answer`, if it keeps every limit. Text that is too long is rejected rather than
/// cut, because half a step can mean something else.
fn within_bounds(answer: Value) -> Option<Plan> {
    let fits = |text: &str, max_chars| (1..=max_chars).contains(&text.chars().count());
    let plan: Plan = serde_json::from_value(answer).ok()?;
    let is_valid = fits(&plan.diagnosis, MAX_TEXT_CHARS)
        && STEP_COUNT.contains(&plan.recovery_steps.len())
        && plan
            .recovery_steps
            .iter()
            .all(|step| fits(step, MAX_STEP_CHARS) && action_text::has_content(step))
        && fits(&plan.continuity_artifact, MAX_TEXT_CHARS)
        && (0.0..=1.0).contains(&plan.confidence);
    is_valid.then_some(plan)
}
