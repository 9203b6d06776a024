//! Idempotency keys: a repeated call gets the first call's reply, and stores nothing.

use std::time::Duration;

use delx_domain::Hash;
use delx_store::{IdempotencyKey, Record, StoredReply};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{RENDER_ARGUMENTS, Spec};
use crate::error::ArgumentError;
use crate::reply::{AnyReply, SerializedReply};
use crate::{Arguments, ErrorKind, Result, ToolError};

/// How long a repeat of a call gets the first reply.
const RETENTION: Duration = Duration::from_hours(24);
/// The same for a hook's call, which may wait for a week in the hook's spool before it is repeated.
const HOOK_RETENTION: Duration = StoredReply::MAX_RETENTION;

/// A call that came with an idempotency key.
#[derive(Clone)]
pub(crate) struct IdempotentCall {
    key: IdempotencyKey,
    is_from_hook: bool,
    /// The digest of the arguments, which a repeat must match.
    arguments: Hash,
}

/// Whether an argument may differ between a call and its repeat. The rendering, the deadline and
/// the credential may, and a key already belongs to one agent.
fn may_differ(name: &str) -> bool {
    RENDER_ARGUMENTS.contains(&name)
        || matches!(name, "agent_id" | "agent_token" | "deadline_ms" | "idempotency_key")
}

/// The error for a repeated call whose stored reply was erased. `key` is the argument to blame.
pub(crate) fn reply_was_erased(key: &str) -> ToolError {
    let problem = "belongs to a call that was stored, and whose reply has been erased";
    ArgumentError::new(key, problem, "Do not send it again.").of_kind(ErrorKind::Conflict).into()
}

/// The hashes of an idempotency key and of its arguments. The key itself is never stored.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct IdempotencyDigests {
    key: Hash,
    arguments: Hash,
}

impl IdempotencyDigests {
    pub fn of(key: &str, arguments: &Arguments) -> Self {
        let mut digest = Sha256::new();
        for (name, value) in arguments.iter().filter(|(name, _)| !may_differ(name)) {
            digest.update(format!("{name}={value}\n"));
        }
        Self { key: Sha256::digest(key.trim()).into(), arguments: digest.finalize().into() }
    }
}

impl IdempotentCall {
    pub fn new(spec: &Spec, IdempotencyDigests { key, arguments }: IdempotencyDigests) -> Self {
        Self {
            key: IdempotencyKey { tool: spec.name, digest: key },
            is_from_hook: spec.is_injected,
            arguments,
        }
    }

    pub fn key(&self) -> &IdempotencyKey {
        &self.key
    }

    /// Stages `reply` under the key, to be stored with the call's events or not at all.
    pub fn stage_reply(&self, record: &mut Record, reply: &dyn AnyReply) -> Result<()> {
        // Most of a hook's events only add to the recent steps, which know a repeat by its key.
        if self.is_from_hook && !record.has_staged_beyond_steps() {
            return Ok(());
        }
        let retention = if self.is_from_hook { HOOK_RETENTION } else { RETENTION };
        let result = serde_json::to_string(&reply.serialized_for_storage()?)?;
        record.stage_reply(&self.key, StoredReply { arguments: self.arguments, result }, retention);
        Ok(())
    }

    /// The reply of the first call with this key, if there was one. `record` must have been read with
    /// [`Self::key`].
    pub fn stored_reply(&self, record: &Record) -> Result<Option<SerializedReply>> {
        let Some(first) = record.stored_reply() else { return Ok(None) };
        if first.arguments != self.arguments {
            let remedy = "Use a new key for a new call, or repeat the first call exactly.";
            let error = ArgumentError::new(
                "idempotency_key",
                "was already used with other arguments",
                remedy,
            );
            return Err(error.of_kind(ErrorKind::Conflict).into());
        }
        if first.result.is_empty() {
            return Err(reply_was_erased("idempotency_key"));
        }
        Ok(Some(serde_json::from_str(&first.result)?))
    }
}
