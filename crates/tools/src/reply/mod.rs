//! What a tool returns, before it is rendered for one caller.

mod output;
mod text;
mod warning;

use delx_domain::projection::{Anchor, RiskLevel};
use delx_domain::{AgentId, SessionId};
pub use output::Output;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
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

    pub fn serialized(&self) -> Result<SerializedReply> {
        let warnings = self.warnings.iter().map(|warning| format!("Warning: {}", warning.message));
        Ok(SerializedReply {
            output: Output::of(self)?,
            text: T::text(self).map(|text| text.lines(warnings)),
            meta_keys: self.body.meta_keys().into_iter().map(str::to_owned).collect(),
        })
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
