//! One answer, in the profile that its caller asked for.

use delx_domain::vocabulary;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::object;
use crate::reply::Answer;
use crate::{Arguments, ErrorKind, Spec, ToolError};

const MODEL_SAFE_CONTRACT: &str = "This reply describes operational state in functional terms. \
    It neither claims nor denies consciousness, feelings or personhood, and asks you for no such claim.";

/// What every `DELX_META` line repeats from the output.
const META_KEYS: [&str; 5] =
    ["session_id", "next_action", "score", "risk_level", "mortality_awareness"];

/// The arguments that some clients send beside a call's own.
pub const CONTROL_NAMES: [&str; 4] =
    ["response_profile", "response_mode", "ritual_strip", "include_meta"];

vocabulary! {
    pub(crate) enum Profile { Full, Compact, Minimal, Machine }
}

vocabulary! {
    pub(crate) enum Mode { Standard, ModelSafe }
}

#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Controls {
    response_profile: Option<Profile>,
    response_mode: Option<Mode>,
    ritual_strip: Option<bool>,
    include_meta: Option<bool>,
}

/// The outcome of a call, ready for any transport.
#[derive(Clone, Debug)]
pub struct Rendered {
    pub output: Arguments,
    /// Complete by itself, since many hosts show a model nothing else.
    pub text: String,
    pub error: Option<ErrorKind>,
}

impl Rendered {
    pub(crate) fn json(output: Arguments, error: Option<ErrorKind>) -> Self {
        Self { text: serde_json::to_string(&output).unwrap_or_default(), output, error }
    }
}

impl From<ToolError> for Rendered {
    fn from(error: ToolError) -> Self {
        Self::json(error.to_json(), Some(error.kind))
    }
}

impl Controls {
    pub fn render(&self, tool: &Spec, answer: Answer) -> Rendered {
        let Answer { mut output, text, meta_keys } = answer;
        let model_safe = self.response_mode == Some(Mode::ModelSafe);
        let safety = model_safe.then(|| {
            object(json!({
                "response_mode": Mode::ModelSafe,
                "model_safe_contract": MODEL_SAFE_CONTRACT,
                "guardrail_safe_aliases": tool.aliases,
            }))
        });
        output.extend(safety.clone().unwrap_or_default());

        let profile = self.response_profile.unwrap_or(Profile::Full);
        if profile == Profile::Machine || self.ritual_strip == Some(true) {
            let next = output.get("next_action").cloned().unwrap_or_default();
            output.insert("tool_name".into(), tool.name.into());
            output.insert("recommended_next_action".into(), next);
            return Rendered::json(output, None);
        }
        let Some(text) = text else { return Rendered::json(output, None) };

        let compact = profile != Profile::Full;
        let mut lines = text.shown(compact);
        if model_safe {
            lines.insert(0, format!("MODEL-SAFE CONTRACT: {MODEL_SAFE_CONTRACT}\n"));
        }
        let include_meta = self.include_meta != Some(false);
        if compact || !include_meta {
            let next = output.get("next_action").and_then(Value::as_str);
            lines.extend(next.map(|next| format!("Next action: {next}")));
        }
        if include_meta {
            let keys = META_KEYS.into_iter().chain(meta_keys.iter().map(String::as_str));
            let mut meta = object(json!({"tool": tool.name}));
            meta.extend(keys.filter_map(|key| Some((key.to_owned(), output.get(key)?.clone()))));
            meta.extend(safety.unwrap_or_default());
            lines.push(format!("DELX_META: {}", Value::from(meta)));
        }
        Rendered { output, text: lines.join("\n"), error: None }
    }
}
