//! A call that has passed authentication and validation, on its way to a tool.

use std::time::Instant;

use delx_domain::Timestamp;
use delx_store::QueueId;

use super::idempotency::IdempotencyDigests;
use crate::access::{Caller, Subject};
use crate::reply::{Reply, SerializedReply, ToolOutput, Warning};
use crate::{Arguments, RequestContext, Result};

/// A call whose caller is known and whose arguments are clean.
pub(crate) struct Request {
    pub caller: Caller,
    pub request_context: RequestContext,
    /// `None` when the call is about no agent.
    pub subject: Option<Subject>,
    pub arguments: Arguments,
    pub warnings: Vec<Warning>,
    pub idempotency_key: Option<String>,
    /// When the caller will stop waiting, if it has said.
    pub deadline: Option<Instant>,
    /// Set when the call was queued during a rebuild, and is only now being run.
    pub queued: Option<Queued>,
}

/// What was kept about a queued call from the time that it arrived.
#[derive(Clone)]
pub(crate) struct Queued {
    pub id: QueueId,
    pub received_at: Timestamp,
    /// Stands for the caller's address, which is never stored.
    pub pseudonym: Option<String>,
    pub idempotency: Option<IdempotencyDigests>,
}

impl Request {
    /// Adds the request's warnings to a reply that was made without a `Call`, and serializes it.
    pub fn finish<T: ToolOutput>(self, mut reply: Reply<T>) -> Result<SerializedReply> {
        reply.warnings.extend(self.warnings);
        reply.serialized()
    }
}
