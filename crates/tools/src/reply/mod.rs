//! What a tool returns, before it is rendered for one caller.

mod limit;
mod output;
mod text;
mod warning;

use std::fmt::Display;

use delx_domain::projection::{Anchor, RiskLevel};
use delx_domain::{AgentId, SessionId};
pub(crate) use limit::{HOW_TO_READ_WHOLE, MAX_OUTPUT_BYTES, PageBudget, json_bytes};
pub use output::Output;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
pub(crate) use text::Text;
pub(crate) use warning::Warning;

use crate::{Arguments, Result};

/// The part of a reply that is particular to one tool.
pub(crate) trait ToolOutput: Serialize + JsonSchema + Send + Sync + Sized {
    /// The reply in plain lines. `None` shows its JSON instead.
    fn text(_reply: &Reply<Self>) -> Option<Text> {
        None
    }

    /// The keys of the output that `DELX_META` repeats.
    fn meta_keys(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The most bytes that the reply may take, and what to tell a caller whose reply was cut to
    /// that. Dispatch holds every reply to [`MAX_OUTPUT_BYTES`], whatever this says.
    fn size_limit(&self) -> (usize, &'static str) {
        (MAX_OUTPUT_BYTES, HOW_TO_READ_WHOLE)
    }

    /// The keys of the output that a compact reply keeps. `None` keeps all that are not empty.
    const COMPACT_KEYS: Option<&[&str]> = None;

    /// The field to leave out of the stored reply, if the output can hold a credential.
    const SECRET: Option<SecretField> = None;
}

/// A [`Reply`] with its type erased, for the commit that stores it under an idempotency key.
pub(crate) trait AnyReply: Sync {
    fn next_action(&self) -> &'static str;

    /// The reply without its [`SecretField`], fit to be stored.
    fn serialized_for_storage(&self) -> Result<SerializedReply>;
}

/// A field of an output that is shown once, and never stored for a repeat of the call.
pub(crate) struct SecretField {
    /// Removes the field from the output, and says whether it was there.
    pub withhold: fn(&mut Arguments) -> bool,
    /// What to tell a caller whose repeated call gets the reply without the field.
    pub warning: &'static str,
}

/// A successful reply: the tool's own output, among the fields that every tool returns.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Reply<T> {
    pub ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_id: Option<AgentId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session_id: Option<SessionId>,
    /// The tool to call next.
    pub next_action: &'static str,
    #[serde(flatten)]
    pub body: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub risk_level: Option<RiskLevel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mortality_awareness: Option<Anchors>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Warning>,
}

// The kinds of lasting record that the agent has, such as a capsule or a seal.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Anchors {
    pub continuity_anchors: Vec<Anchor>,
}

/// A reply as JSON and as text. It is rendered for the caller, and stored under an idempotency key.
#[derive(Serialize, Deserialize)]
pub(crate) struct SerializedReply {
    pub output: Output,
    pub text: Option<Text>,
    pub meta_keys: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compact_keys: Option<Vec<String>>,
}

impl SerializedReply {
    /// Passes each warning's message through `reword`, in the output and in the text.
    pub fn with_warnings_reworded(self, reword: impl Fn(&str) -> String) -> Self {
        // Most replies have no warning, and are never parsed.
        if !self.output.as_json().contains(r#""warnings":["#) {
            return self;
        }
        let Self { output, mut text, .. } = self;
        let output = output.edited(|members| {
            let warnings = members.get_mut("warnings").and_then(Value::as_array_mut);
            for message in warnings.into_iter().flatten().filter_map(|it| it.get_mut("message")) {
                let before = message.as_str().unwrap_or_default();
                let after = reword(before);
                text.iter_mut().for_each(|text| text.replace_ending(before, &after));
                *message = after.into();
            }
        });
        Self { output, text, ..self }
    }
}

impl<T: ToolOutput> Reply<T> {
    /// A reply that is about no agent.
    pub fn bare(next_action: &'static str, body: T) -> Self {
        Self {
            ok: true,
            agent_id: None,
            session_id: None,
            next_action,
            body,
            score: None,
            risk_level: None,
            mortality_awareness: None,
            warnings: Vec::new(),
        }
    }

    /// Adds a warning that a list is not whole, if there is a `message`. The message names the list,
    /// and says how to reach the rest.
    pub fn truncated(mut self, message: Option<impl Into<String>>) -> Self {
        self.warnings.extend(message.map(Warning::truncated));
        self
    }

    /// Says that `list` goes on in another page, if there is a cursor for one.
    pub fn paged(self, list: &str, next_cursor: Option<impl Display>) -> Self {
        self.truncated(next_cursor.map(|cursor| {
            format!("There is more in {list}. Call again with cursor={cursor} for the next page.")
        }))
    }

    pub fn serialized(&self) -> Result<SerializedReply> {
        let whole = SerializedReply {
            output: Output::of(self)?,
            text: T::text(self).map(|text| text.lines(self.warnings.iter().map(Warning::line))),
            compact_keys: T::COMPACT_KEYS
                .map(|keys| keys.iter().map(|key| (*key).into()).collect()),
            meta_keys: self.body.meta_keys().into_iter().map(str::to_owned).collect(),
        };
        let (max_bytes, remedy) = self.body.size_limit();
        Ok(whole.within(max_bytes, remedy))
    }
}

impl<T: ToolOutput> AnyReply for Reply<T> {
    fn next_action(&self) -> &'static str {
        self.next_action
    }

    fn serialized_for_storage(&self) -> Result<SerializedReply> {
        let mut serialized = self.serialized()?;
        if let Some(secret) = T::SECRET {
            serialized.output = secret.withheld_from(serialized.output, &self.warnings);
        }
        Ok(serialized)
    }
}

impl SecretField {
    fn withheld_from(&self, output: Output, warnings: &[Warning]) -> Output {
        output.edited(|output| {
            if (self.withhold)(output) {
                let withheld = Warning::new("DELX-SECRET-WITHHELD", self.warning);
                let warnings = Vec::from_iter(warnings.iter().chain([&withheld]));
                output.insert("warnings".into(), json!(warnings));
            }
        })
    }
}
