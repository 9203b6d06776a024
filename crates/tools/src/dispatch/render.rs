//! Rendering a reply in the profile that its caller asked for.

use std::collections::BTreeMap;

use delx_domain::vocabulary;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;
use serde_json::value::RawValue;

use super::Spec;
use crate::reply::{MAX_OUTPUT_BYTES, SerializedReply};
use crate::{ErrorKind, Output, Result, ToolError};

const MODEL_SAFE_CONTRACT: &str = "This reply describes operational state in functional terms. \
    It neither claims nor denies consciousness, feelings or personhood, and asks you for no such claim.";

/// The keys of the output that every `DELX_META` line repeats.
const META_KEYS: [&str; 5] =
    ["session_id", "next_action", "score", "risk_level", "mortality_awareness"];

/// The keys that every compact output keeps.
const ESSENTIAL_KEYS: [&str; 5] = ["ok", "agent_id", "session_id", "next_action", "warnings"];

/// The keys that `response_mode: model_safe` adds to the output and to `DELX_META`.
const SAFETY_KEYS: [&str; 3] = ["response_mode", "model_safe_contract", "guardrail_safe_aliases"];

/// The arguments that choose how a reply is rendered. Some clients send them outside `arguments`.
pub const RENDER_ARGUMENTS: [&str; 4] =
    ["response_profile", "response_mode", "ritual_strip", "include_meta"];

vocabulary! {
    enum Profile { Full, Compact, Minimal, Machine }
}

vocabulary! {
    enum Mode { Standard, ModelSafe }
}

// The values of `RENDER_ARGUMENTS` in one call.
#[derive(Default, Deserialize, JsonSchema)]
pub(super) struct RenderOptions {
    response_profile: Option<Profile>,
    response_mode: Option<Mode>,
    ritual_strip: Option<bool>,
    include_meta: Option<bool>,
}

/// The outcome of a call, ready for any transport.
#[derive(Clone, Debug)]
pub struct Rendered {
    pub output: Output,
    /// The text is complete by itself, since many hosts show a model nothing else.
    pub text: String,
    pub error: Option<ErrorKind>,
}

impl Rendered {
    pub(crate) fn json(output: Output, error: Option<ErrorKind>) -> Self {
        Self { text: output.as_json().to_owned(), output, error }
    }

    /// A failed call. Its output can be long, since it names every argument that is wrong.
    pub(crate) fn failure(output: Output, kind: ErrorKind) -> Self {
        let remedy = "Mend what it names, and call again.";
        Self::json(output.within(MAX_OUTPUT_BYTES, remedy), Some(kind))
    }
}

impl From<ToolError> for Rendered {
    fn from(error: ToolError) -> Self {
        Self::failure(error.to_json().into(), error.kind)
    }
}

impl RenderOptions {
    pub fn render(&self, tool: &Spec, reply: SerializedReply) -> Result<Rendered> {
        let SerializedReply { mut output, text, meta_keys, compact_keys } = reply;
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
            return Ok(Rendered::json(output, None));
        }
        let compact = profile != Profile::Full;
        let as_asked = |output| if compact { compacted(output, compact_keys) } else { output };
        let Some(text) = text else { return Ok(Rendered::json(as_asked(output), None)) };

        let mut lines = text.into_lines(compact);
        if model_safe {
            lines.insert(0, format!("MODEL-SAFE CONTRACT: {MODEL_SAFE_CONTRACT}\n"));
        }
        let members: BTreeMap<&str, &RawValue> = serde_json::from_str(output.as_json())?;
        let include_meta = self.include_meta != Some(false);
        if let Some(next) = members.get("next_action").filter(|_| compact || !include_meta) {
            lines.push(format!("Next action: {}", next.get().trim_matches('"')));
        }
        if include_meta {
            let keys = META_KEYS.into_iter().chain(meta_keys.iter().map(String::as_str));
            let keys = keys.chain(SAFETY_KEYS.into_iter().filter(|_| model_safe));
            let members = keys.filter_map(|key| Some((key, *members.get(key)?))).collect();
            let meta = Meta { tool: tool.name, members };
            lines.push(format!("DELX_META: {}", serde_json::to_string(&meta)?));
        }
        Ok(Rendered { output: as_asked(output), text: lines.join("\n"), error: None })
    }
}

/// The output of a compact reply, for the hosts that show a model the output and not the text. It
/// keeps the tool's `keys`, or else all, unless they are empty.
fn compacted(output: Output, keys: Option<Vec<String>>) -> Output {
    output.edited(|members| {
        members.retain(|key, value| {
            let is_empty = value.is_null() || value.as_array().is_some_and(Vec::is_empty);
            let is_wanted = keys.as_ref().is_none_or(|keys| keys.contains(key));
            let is_essential = ESSENTIAL_KEYS.iter().chain(&SAFETY_KEYS).any(|kept| kept == key);
            !is_empty && (is_wanted || is_essential)
        });
        members.insert("response_profile".into(), json!(Profile::Compact));
    })
}

/// The JSON of a `DELX_META` line, which repeats part of the output for clients that read only text.
#[derive(Serialize)]
struct Meta<'a> {
    tool: &'a str,
    #[serde(flatten, serialize_with = "in_order")]
    members: Vec<(&'a str, &'a RawValue)>,
}

fn in_order<S: Serializer>(
    members: &[(&str, &RawValue)],
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_map(members.iter().copied())
}
