//! One answer, in the profile that its caller asked for.

use delx_domain::vocabulary;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::reply::Answer;
use crate::{ErrorKind, Output, Spec, ToolError};

const MODEL_SAFE_CONTRACT: &str = "This reply describes operational state in functional terms. \
    It neither claims nor denies consciousness, feelings or personhood, and asks you for no such claim.";

/// What every `DELX_META` line repeats from the output.
const META_KEYS: [&str; 5] =
    ["session_id", "next_action", "score", "risk_level", "mortality_awareness"];

/// What `response_mode: model_safe` adds to both.
const SAFETY_KEYS: [&str; 3] = ["response_mode", "model_safe_contract", "guardrail_safe_aliases"];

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
    pub output: Output,
    /// Complete by itself, since many hosts show a model nothing else.
    pub text: String,
    pub error: Option<ErrorKind>,
}

impl Rendered {
    pub(crate) fn json(output: Output, error: Option<ErrorKind>) -> Self {
        Self { text: output.as_json().to_owned(), output, error }
    }
}

impl From<ToolError> for Rendered {
    fn from(error: ToolError) -> Self {
        Self::json(error.to_json().into(), Some(error.kind))
    }
}

impl Controls {
    pub fn render(&self, tool: &Spec, answer: Answer) -> Rendered {
        let Answer { mut output, text, meta_keys } = answer;
        let model_safe = self.response_mode == Some(Mode::ModelSafe);
        if model_safe {
            let values = [json!(Mode::ModelSafe), json!(MODEL_SAFE_CONTRACT), json!(tool.aliases)];
            output = output
                .edited(|all| all.extend(SAFETY_KEYS.map(String::from).into_iter().zip(values)));
        }

        let profile = self.response_profile.unwrap_or(Profile::Full);
        if profile == Profile::Machine || self.ritual_strip == Some(true) {
            let output = output.edited(|all| {
                let next = all.get("next_action").cloned().unwrap_or_default();
                all.insert("tool_name".into(), tool.name.into());
                all.insert("recommended_next_action".into(), next);
            });
            return Rendered::json(output, None);
        }
        let Some(text) = text else { return Rendered::json(output, None) };

        let compact = profile != Profile::Full;
        let mut lines = text.shown(compact);
        if model_safe {
            lines.insert(0, format!("MODEL-SAFE CONTRACT: {MODEL_SAFE_CONTRACT}\n"));
        }
        let members: Vec<_> = output.raw_members().collect();
        let member = |name: &str| members.iter().find(|(key, _)| *key == name);
        let include_meta = self.include_meta != Some(false);
        if let Some((_, next)) = member("next_action").filter(|_| compact || !include_meta) {
            lines.push(format!("Next action: {}", next.trim_matches('"')));
        }
        if include_meta {
            let keys = META_KEYS.into_iter().chain(meta_keys.iter().map(String::as_str));
            let keys = keys.chain(SAFETY_KEYS.into_iter().filter(|_| model_safe));
            let mut pieces = Vec::with_capacity(64);
            pieces.extend([r#"DELX_META: {"tool":""#, tool.name, r#"""#]);
            pieces.extend(
                keys.filter_map(member).flat_map(|&(key, value)| [",\"", key, "\":", value]),
            );
            pieces.push("}");
            lines.push(pieces.concat());
        }
        Rendered { output, text: lines.join("\n"), error: None }
    }
}
