//! Sends a peer's tool calls to the session that belongs to their A2A context.

use delx_domain::event::ClosedBy;
use delx_store::Record;
use serde_json::{Value, json};

use super::Peer;
use crate::dispatch::Tool;
use crate::families::StartSession;
use crate::{Arguments, Effect, Rendered, RequestContext, Result, Scope, given_argument, object};

/// The context of a message that names none. MCP and REST calls use the same context by default.
pub const DEFAULT_CONTEXT: &str = "default";

impl Peer {
    /// Calls a tool as this agent, in the session of the given context.
    pub async fn call_in(&self, context_id: &str, name: &str, arguments: Arguments) -> Rendered {
        match self.with_session(context_id, name, arguments).await {
            Ok(arguments) => self.service.call(&self.request_context, name, arguments).await,
            Err(error) => error.into(),
        }
    }

    /// Adds the context or its session to the arguments, and opens a session if the tool needs one.
    /// Arguments that already name a session or a context are left as they are.
    async fn with_session(
        &self,
        context_id: &str,
        name: &str,
        mut arguments: Arguments,
    ) -> Result<Arguments> {
        let entry = self.service.registry().find(name)?;
        let names_session = ["session_id", "from_session_id", "context_id"]
            .iter()
            .any(|name| given_argument(&arguments, name).is_some());
        if names_session
            || matches!(entry.spec.scope, Scope::Server | Scope::Fleet | Scope::External)
        {
            return Ok(arguments);
        }
        let context = self.context_of(context_id).await?;
        if entry.shape().has_field("context_id") {
            arguments.insert("context_id".into(), context.into());
        } else if let Some(argument) = entry.spec.scope.session_argument() {
            let mut record = self.record().await?;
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

    /// The agent's record, once any rebuild has ended.
    pub(super) async fn record(&self) -> Result<Record> {
        let store = self.service.store();
        match store.record(&self.owner, self.service.now()).await {
            Err(delx_store::StoreError::Rebuilding) => {
                store.wait_for_rebuild().await?;
                Ok(store.record(&self.owner, self.service.now()).await?)
            }
            record => Ok(record?),
        }
    }

    /// The context of the agent's sessions that an A2A context stands for.
    pub(super) async fn context_of(&self, context_id: &str) -> Result<String> {
        // Older clients name the context by one of its session ids.
        if let Ok(id) = self.request_context.session_id.as_deref().unwrap_or(context_id).parse()
            && let Some(session) = self.record().await?.session(id).await?
        {
            return Ok(session.context().to_owned());
        }
        Ok(if context_id == DEFAULT_CONTEXT { String::new() } else { context_id.to_owned() })
    }

    async fn open_session(&self, context: String) -> Value {
        let arguments = object(json!({"context_id": context}));
        let request_context =
            RequestContext { idempotency_key: None, ..self.request_context.clone() };
        let opened = self.service.call(&request_context, StartSession::SPEC.name, arguments).await;
        opened.output.get("session_id").cloned().unwrap_or_default()
    }
}
