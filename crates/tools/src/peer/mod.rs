//! An agent that talks to us as a peer: who it is, and which session its calls go to.

mod tasks;

use delx_domain::StreamKey;
use delx_domain::event::ClosedBy;
pub use delx_store::{TaskFilter, TaskStatus};
use serde_json::{Value, json};
pub use tasks::{Accepted, Exchange, Message, Task, TaskResult};

use crate::access::{Caller, SubjectIds, other_account_error, unauthenticated};
use crate::dispatch::Tool;
use crate::families::StartSession;
use crate::{
    Arguments, Effect, Rendered, RequestContext, Result, Scope, Service, given_argument, object,
};

/// The context of a message that names none: the one that MCP and REST calls use by default.
pub const DEFAULT_CONTEXT: &str = "default";

/// A caller whose identity has been established. Its tasks are all that it can see.
#[derive(Clone)]
pub struct Peer {
    service: Service,
    owner: StreamKey,
    request_context: RequestContext,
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
        let owner = Self::owner(service, request_context, &caller, by_session).await;
        service.access().charge(request_context, &caller, owner.as_ref().ok())?;
        let owner = owner?;
        let request_context = RequestContext {
            agent_id: Some(owner.agent.to_string()),
            is_charged: true,
            ..request_context.clone()
        };
        Ok(Self { service: service.clone(), owner, request_context })
    }

    async fn owner(
        service: &Service,
        request_context: &RequestContext,
        caller: &Caller,
        by_session: bool,
    ) -> Result<StreamKey> {
        if *caller == Caller::OtherAccount {
            return Err(other_account_error());
        }
        let nameless = || {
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
            return Err(nameless());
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
                return Err(nameless());
            }
            Ok(subject.key)
        };
        owner.await.map_err(|error| if error.kind.is_retryable() { error } else { nameless() })
    }

    pub fn agent_id(&self) -> &str {
        self.owner.agent.as_str()
    }

    /// Calls a tool as this agent, in the session that the context keeps.
    pub async fn call_in(&self, context_id: &str, name: &str, arguments: Arguments) -> Rendered {
        match self.placed(context_id, name, arguments).await {
            Ok(arguments) => self.service.call(&self.request_context, name, arguments).await,
            Err(error) => error.into(),
        }
    }

    async fn placed(
        &self,
        context_id: &str,
        name: &str,
        mut arguments: Arguments,
    ) -> Result<Arguments> {
        let entry = self.service.registry().find(name)?;
        let is_placed = ["session_id", "from_session_id", "context_id"]
            .iter()
            .any(|name| given_argument(&arguments, name).is_some());
        if is_placed || matches!(entry.spec.scope, Scope::Server | Scope::Fleet | Scope::Target) {
            return Ok(arguments);
        }
        let store = self.service.store();
        let mut record = match store.record(&self.owner, self.service.now()).await {
            Err(delx_store::StoreError::Rebuilding) => {
                store.wait_for_rebuild().await?;
                store.record(&self.owner, self.service.now()).await?
            }
            record => record?,
        };
        // Older clients name the context by one of its session ids.
        let mut context =
            if context_id == DEFAULT_CONTEXT { String::new() } else { context_id.to_owned() };
        if let Ok(id) = self.request_context.session_id.as_deref().unwrap_or(context_id).parse()
            && let Some(session) = record.session(id).await?
        {
            context = session.context().to_owned();
        }
        if entry.shape().has_field("context_id") {
            arguments.insert("context_id".into(), context.into());
        } else if let Some(argument) = entry.spec.scope.session_argument() {
            let is_usable =
                |closed| entry.spec.effect == Effect::Reads || closed != Some(ClosedBy::Agent);
            let session =
                match record.session_in(&context).await?.filter(|last| is_usable(last.closed)) {
                    Some(session) => json!(session.id),
                    None => self.open_session(context).await,
                };
            arguments.insert(argument.into(), session);
        }
        Ok(arguments)
    }

    async fn open_session(&self, context: String) -> Value {
        let arguments = object(json!({"context_id": context}));
        let request_context =
            RequestContext { idempotency_key: None, ..self.request_context.clone() };
        let opened = self.service.call(&request_context, StartSession::SPEC.name, arguments).await;
        opened.output.get("session_id").cloned().unwrap_or_default()
    }
}
