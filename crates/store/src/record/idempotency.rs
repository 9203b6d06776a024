//! Stored replies, which a repeated call gets in place of being run again.

use std::time::Duration;

use delx_domain::{Hash, Timestamp};

use crate::sql::{params, row};
use crate::tables::IdempotencyRow;
use crate::{Record, Result, Store};

/// The start of a statement that erases stored replies. Their keys stay.
pub(crate) const ERASE_REPLIES: &str = "UPDATE delx.idempotency SET result = ''";

/// Identifies a call among those of one agent, so that a repeat of it can be recognized.
#[derive(Clone)]
pub struct IdempotencyKey {
    pub tool: &'static str,
    /// A digest of the caller's key, which may be any text.
    pub digest: Hash,
}

row! {
    /// The reply to the first call that had an [`IdempotencyKey`].
    pub struct StoredReply {
        /// A digest of the first call's arguments.
        pub arguments: Hash,
        /// The reply itself. It is empty once it has been erased.
        pub result: String,
    }
}

impl StoredReply {
    /// No reply is kept for longer.
    pub const MAX_RETENTION: Duration = Duration::from_hours(8 * 24);
}

impl Record {
    /// The reply that was stored for the key in [`crate::ReadAhead`] when the head was read.
    ///
    /// It is safe to run the call if there is none. A concurrent call that stores this key first
    /// changes the head's revision, and so makes this record's commit conflict.
    pub fn stored_reply(&self) -> Option<&StoredReply> {
        self.stored_reply.as_ref()
    }

    /// Stages the reply that a repeat of this call will get, for as long as `retention`.
    pub fn stage_reply(&mut self, key: &IdempotencyKey, reply: StoredReply, retention: Duration) {
        self.stage(IdempotencyRow {
            tool: key.tool.to_owned(),
            key: key.digest,
            arguments: reply.arguments,
            result: reply.result,
            expires_at: self.now() + retention,
        });
    }
}

impl Store {
    pub(crate) async fn sweep_replies(&self, now: Timestamp) -> Result<()> {
        self.db.purge("DELETE FROM delx.idempotency WHERE expires_at <= $1", params![now]).await
    }
}
