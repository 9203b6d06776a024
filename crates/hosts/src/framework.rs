//! What the client packages send for an agent that is built on a framework.

use delx_domain::HostEventKind;
use delx_domain::redact::name_holds_credential;
use delx_domain::text::is_printable;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::HostReport;
use crate::fields::parsed;
use crate::returned_error::result_of;
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;

const MAX_CONTEXT_CHARS: usize = 200;

/// One step of a run.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum FrameworkStep {
    Start,
    ToolCall {
        tool: String,
        #[serde(default)]
        arguments: Value,
        #[serde(default)]
        result: Value,
        /// The exception, if the tool raised one.
        error: Option<String>,
        idempotent: Option<bool>,
    },
    End,
}

impl FrameworkStep {
    /// What to tell the tools. As from a hook, it holds only checksums of the arguments and the result.
    pub fn report(&self) -> HostReport {
        match self {
            Self::Start => HostReport::of(HostEventKind::Start),
            Self::End => HostReport::of(HostEventKind::End),
            Self::ToolCall { tool, arguments, result, error, idempotent } => {
                let error = error.as_deref().filter(|it| !it.is_empty() || result.is_null());
                let result = error.map_or_else(|| result_of(result), ToolResult::failed);
                let mut report = ToolUse::of_framework(tool, &parsed(arguments), result).report();
                if let Some(operation) = &mut report.operation {
                    operation.idempotent = idempotent.or(operation.idempotent);
                }
                report
            }
        }
    }
}

/// The context of a conversation: its id, or a hash of one that could not be stored as a name.
pub fn context_id(conversation: &str) -> String {
    let is_name = conversation.chars().count() <= MAX_CONTEXT_CHARS
        && conversation.chars().all(is_printable)
        && !name_holds_credential(conversation);
    match is_name {
        true => conversation.to_owned(),
        false => hex::encode(&Sha256::digest(conversation)[..8]),
    }
}
