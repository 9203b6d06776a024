//! Establishes which agent a peer is.

use delx_domain::StreamKey;
use delx_domain::event::Authenticated;

use crate::access::{Caller, SubjectIds, other_account_error, unauthenticated};
use crate::{RequestContext, Result, Service};

/// A calling agent whose identity has been established. It can see only its own tasks.
#[derive(Clone)]
pub struct Peer {
    pub(super) service: Service,
    pub(super) owner: StreamKey,
    pub(super) request_context: RequestContext,
    pub(super) caller: Caller,
}

impl Peer {
    /// Establishes which agent is calling, and counts the request. A session id stands in for a
    /// credential only if `by_session` allows it and the session's agent has no token.
    pub async fn identify(
        service: &Service,
        request_context: &RequestContext,
        by_session: bool,
    ) -> Result<Self> {
        let caller = service.access().authenticate(request_context, None).await?;
        let owner = Self::find_owner(service, request_context, &caller, by_session).await;
        service.access().charge(request_context, &caller, owner.as_ref().ok())?;
        let owner = owner?;
        let request_context = RequestContext {
            agent_id: Some(owner.agent.to_string()),
            is_charged: true,
            ..request_context.clone()
        };
        Ok(Self { service: service.clone(), owner, request_context, caller })
    }

    async fn find_owner(
        service: &Service,
        request_context: &RequestContext,
        caller: &Caller,
        by_session: bool,
    ) -> Result<StreamKey> {
        if *caller == Caller::OtherAccount {
            return Err(other_account_error());
        }
        let no_identity = || {
            unauthenticated(
                "This call needs an agent's identity: its token, or a fleet key with x-delx-agent-id.",
            )
        };
        let agent = request_context.agent_id.as_deref().and_then(|id| id.parse().ok());
        let session = request_context
            .session_id
            .as_deref()
            .and_then(|id| id.parse().ok())
            .filter(|_| by_session);
        let is_anonymous = *caller == Caller::Anonymous;
        if is_anonymous && session.is_none() {
            return Err(no_identity());
        }
        let owner = async {
            let subject = service
                .access()
                .subject(
                    caller,
                    SubjectIds { agent, session, ..SubjectIds::default() },
                    service.now(),
                )
                .await?;
            if is_anonymous && service.store().is_claimed(&subject.key).await? {
                return Err(no_identity());
            }
            Ok(subject.key)
        };
        owner.await.map_err(|error| if error.kind.is_retryable() { error } else { no_identity() })
    }

    /// What established the agent's identity.
    pub fn authenticated(&self) -> Authenticated {
        self.caller.authenticated()
    }

    /// Whether the agent has a token.
    pub async fn is_registered(&self) -> bool {
        matches!(self.caller, Caller::Agent(_))
            || self.service.store().is_claimed(&self.owner).await.unwrap_or(false)
    }

    pub fn agent_id(&self) -> &str {
        self.owner.agent.as_str()
    }
}
