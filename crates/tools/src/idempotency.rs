//! Giving a repeated call the first call's answer.

use delx_domain::chain::Hash;
use delx_store::{IdempotencyKey, Record, Remembered};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::Fault;
use crate::reply::{Answer, AnyReply};
use crate::{Arguments, CONTROL_NAMES, ErrorKind, Result, ToolError};

/// What a call with an idempotency key is known by.
#[derive(Clone)]
pub(crate) struct Repeat {
    key: IdempotencyKey,
    arguments: Hash,
}

/// The rendering and the credential may change between tries, and the agent is in the key's scope.
fn is_incidental(name: &str) -> bool {
    CONTROL_NAMES.contains(&name) || matches!(name, "agent_id" | "agent_token" | "idempotency_key")
}

/// For the repeat of a call that `key` names.
pub(crate) fn reply_was_erased(key: &str) -> ToolError {
    let problem = "belongs to a call that was stored, and whose reply has been erased";
    Fault::new(key, problem, "Do not send it again.").of_kind(ErrorKind::Conflict).into()
}

/// An idempotency key and the arguments that came with it, in the form that may be stored.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Digests {
    key: Hash,
    arguments: Hash,
}

impl Digests {
    pub fn of(key: &str, arguments: &Arguments) -> Self {
        let mut digest = Sha256::new();
        for (name, value) in arguments.iter().filter(|(name, _)| !is_incidental(name)) {
            digest.update(format!("{name}={value}\n"));
        }
        Self { key: Sha256::digest(key.trim()).into(), arguments: digest.finalize().into() }
    }
}

impl Repeat {
    pub fn new(tool: &'static str, Digests { key, arguments }: Digests) -> Self {
        Self { key: IdempotencyKey { tool, digest: key }, arguments }
    }

    /// Stages `reply` as the answer, to be stored with the call's events or not at all.
    pub fn remember(&self, record: &mut Record, reply: &dyn AnyReply) -> Result<()> {
        let result = serde_json::to_string(&reply.answer_for_a_repeat()?)?;
        record.remember(&self.key, Remembered { arguments: self.arguments, result });
        Ok(())
    }

    pub async fn first_answer(&self, record: &Record) -> Result<Option<Answer>> {
        let Some(first) = record.recall(&self.key).await? else { return Ok(None) };
        if first.arguments != self.arguments {
            let remedy = "Use a new key for a new call, or repeat the first call exactly.";
            let fault =
                Fault::new("idempotency_key", "was already used with other arguments", remedy);
            return Err(fault.of_kind(ErrorKind::Conflict).into());
        }
        if first.result.is_empty() {
            return Err(reply_was_erased("idempotency_key"));
        }
        Ok(Some(serde_json::from_str(&first.result)?))
    }
}
