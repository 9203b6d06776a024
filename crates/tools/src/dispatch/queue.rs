//! Calls that cannot wait for a rebuild: queueing them, and running them afterwards.
//!
//! An agent's queued calls run in order and before any later call of that agent. Each leaves the
//! queue in the transaction that stores its events, so it is stored once.

use std::panic::AssertUnwindSafe;

use delx_domain::event::Authenticated;
use delx_domain::{AgentId, StreamKey, Timestamp};
use delx_store::QueuedCall;
use futures_util::FutureExt;
use serde::{Deserialize, Serialize};

use super::idempotency::IdempotencyDigests;
use super::request::Queued;
use super::{Request, Service};
use crate::access::{Caller, Role, Subject};
use crate::{Arguments, RequestContext, Result, ToolError};

/// A call as the queue stores it. A later release may be the one to run it, so a field may be added
/// only with a default.
#[derive(Serialize, Deserialize)]
struct StoredCall {
    tool: String,
    /// The agent's id as the caller spelled it.
    agent: AgentId,
    /// They are validated and redacted, and hold no token or idempotency key.
    arguments: Arguments,
    authenticated: Authenticated,
    pseudonym: Option<String>,
    idempotency: Option<IdempotencyDigests>,
    received_at: Timestamp,
}

impl Service {
    /// Finishes any rebuild, and runs the calls that were queued during it. It may be dropped at
    /// any point, and the next process goes on from there.
    pub async fn finish_rebuild(&self) -> Result<()> {
        self.store().rebuild().finish().await?;
        self.run_queued(None).await
    }

    /// Stores a call durably, if its caller may write to the subject's record.
    pub(super) async fn enqueue(
        &self,
        tool: &'static str,
        request: &Request,
        subject: &Subject,
    ) -> Result<()> {
        let Request { caller, request_context, idempotency_key, arguments, .. } = request;
        if caller.is_stranger_in(subject.key.fleet) && self.store().is_claimed(&subject.key).await?
        {
            return Err(subject.claimed_error());
        }
        let mut call = StoredCall {
            tool: tool.to_owned(),
            agent: subject.key.agent.clone(),
            arguments: arguments.clone(),
            authenticated: caller.authenticated(),
            pseudonym: request_context.address.and_then(|address| self.pseudonym_of(address)),
            idempotency: idempotency_key.as_ref().map(|key| IdempotencyDigests::of(key, arguments)),
            received_at: self.now(),
        };
        call.arguments.retain(|name, _| !matches!(&**name, "agent_token" | "idempotency_key"));
        let body = serde_json::to_string(&call)?;
        self.charge_storage(subject.key.fleet, request_context.address, body.len()).await?;
        Ok(self.store().enqueue(&subject.key, body).await?)
    }

    /// Runs the queued calls of one agent, or of all, until none is left. It may be dropped at any
    /// point, and other processes may do the same at once.
    pub(super) async fn run_queued(&self, agent: Option<&StreamKey>) -> Result<()> {
        while let Some(call) = self.store().oldest_queued(agent).await? {
            let id = call.id;
            let outcome = AssertUnwindSafe(self.run_one(call)).catch_unwind().await;
            match outcome.unwrap_or_else(|_| Err(ToolError::internal("a queued call panicked"))) {
                Ok(()) => {}
                // Unless a rebuild is under way, another process has run this call first.
                Err(error) if error.is_rebuilding() => self.store().wait_for_rebuild().await?,
                Err(error) if error.kind.is_retryable() => return Err(error),
                // It would have been refused on arrival too, and must not hold up those behind it.
                Err(error) => {
                    tracing::warn!(error = %error.kind, "a queued call was refused");
                    self.store().discard_queued(id).await?;
                }
            }
        }
        Ok(())
    }

    async fn run_one(&self, QueuedCall { id, stream, body }: QueuedCall) -> Result<()> {
        let StoredCall {
            tool,
            agent,
            arguments,
            authenticated,
            pseudonym,
            idempotency,
            received_at,
        } = serde_json::from_str(&body)?;
        let key = StreamKey { agent, ..stream };
        let caller = match authenticated {
            Authenticated::AgentToken => Caller::Agent(key.clone()),
            Authenticated::FleetKey => Caller::Fleet(key.fleet, Role::Agent),
            Authenticated::AccessToken => Caller::Fleet(key.fleet, Role::SignedIn),
            Authenticated::Nothing => Caller::Anonymous,
        };
        let request = Request {
            caller,
            request_context: RequestContext::default(),
            subject: Some(Subject::named(key)),
            arguments,
            warnings: Vec::new(),
            idempotency_key: None,
            deadline: None,
            queued: Some(Queued { id, received_at, pseudonym, idempotency }),
        };
        let run = self.registry().find(&tool)?.handler.with_agent;
        let run = run.ok_or_else(|| ToolError::internal("a queued tool takes no agent"))?;
        run(self, request).await.map(drop)
    }
}
