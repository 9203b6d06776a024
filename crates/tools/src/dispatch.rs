//! The one path from a tool's name and arguments to its rendered result.

use std::panic::AssertUnwindSafe;
use std::time::Instant;

use delx_domain::{AgentId, FleetId, SessionId};
use futures_util::FutureExt;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tracing::Instrument;

use crate::access::{Caller, Named, Subject};
use crate::input::is_spelling_of;
use crate::queue::Queued;
use crate::registry::{Entry, Handler};
use crate::render::Controls;
use crate::reply::{Answer, Reply, Report, Warning};
use crate::runner::decode;
use crate::{About, Arguments, ErrorKind, Rendered, Result, Service, ToolError, Visitor};

/// The arguments that every tool takes, and that dispatch acts on.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Envelope {
    agent_id: Option<AgentId>,
    session_id: Option<SessionId>,
    from_session_id: Option<SessionId>,
    #[schemars(length(max = 24), extend("x-name" = true))]
    dyad_id: Option<String>,
    /// Read before validation, so that a caller is known even when its arguments are wrong.
    #[serde(rename = "agent_token")]
    #[schemars(length(max = 200), extend("x-secret" = true))]
    _agent_token: Option<String>,
    #[schemars(length(max = 255), extend("x-secret" = true))]
    idempotency_key: Option<String>,
    #[serde(flatten)]
    controls: Controls,
}

/// A call that has passed validation.
pub(crate) struct Request {
    pub caller: Caller,
    pub visitor: Visitor,
    /// `None` when the call is about no agent.
    pub subject: Option<Subject>,
    pub arguments: Arguments,
    pub warnings: Vec<Warning>,
    pub idempotency_key: Option<String>,
    /// Set when the call was queued during a rebuild, and is only now being run.
    pub queued: Option<Queued>,
}

impl Request {
    /// For a reply that was made without a `Call`, which would have carried the warnings.
    pub fn answer<T: Report>(self, mut reply: Reply<T>) -> Result<Answer> {
        reply.warnings.extend(self.warnings);
        reply.answer()
    }
}

impl Service {
    /// Runs the tool that has this name or alias.
    pub async fn call(&self, visitor: &Visitor, name: &str, arguments: Arguments) -> Rendered {
        let entry = match self.registry().find(name) {
            Ok(entry) => entry,
            Err(unknown) => return self.admit(visitor).await.err().unwrap_or(unknown).into(),
        };
        let (tool, started, mut counted_for) = (entry.spec.name, Instant::now(), None);
        let span = tracing::info_span!("call", request_id = %visitor.request_id, tool);
        let dispatch = AssertUnwindSafe(self.dispatch(visitor, entry, arguments, &mut counted_for));
        let outcome = dispatch.catch_unwind().instrument(span).await;
        let panicked = |_| Err(ToolError::internal(format_args!("{tool} panicked")));
        let outcome = outcome.unwrap_or_else(panicked);
        let error = outcome.as_ref().err().map(|error| error.kind);
        self.telemetry().count(counted_for, tool, error, started.elapsed());
        outcome.unwrap_or_else(|error| {
            tracing::info!(request_id = %visitor.request_id, tool, error = %error.kind, "a call was refused");
            self.failure(entry, &error)
        })
    }

    async fn dispatch(
        &self,
        visitor: &Visitor,
        entry: &Entry,
        mut arguments: Arguments,
        counted_for: &mut Option<FleetId>,
    ) -> Result<Rendered> {
        let token = given(&arguments, "agent_token").and_then(Value::as_str);
        let caller = self.authenticate(visitor, token).await?;
        fill_from_transport(entry, visitor, &caller, &mut arguments);

        let prepared = self.prepare(visitor, entry, &caller, arguments).await;
        // A call that is turned away counts too, or bad calls would be free.
        let subject = prepared.as_ref().ok().and_then(|(request, _)| request.subject.as_ref());
        let is_test_traffic = subject.is_some_and(|subject| subject.key.agent.is_test_traffic());
        *counted_for = self.fleet_of(&caller).filter(|_| !is_test_traffic);
        self.charge(visitor, &caller, subject.map(|subject| &subject.key))?;

        let (request, controls) = prepared?;
        let Handler { with_agent, without_agent } = entry.handler;
        let run = if request.subject.is_some() { with_agent } else { without_agent };
        let run = run.ok_or_else(|| ToolError::internal("a tool cannot run as its spec says"))?;
        let answer = run(self, request).await?;
        Ok(controls.render(&entry.spec, answer))
    }

    async fn prepare(
        &self,
        visitor: &Visitor,
        entry: &Entry,
        caller: &Caller,
        arguments: Arguments,
    ) -> Result<(Request, Controls)> {
        let cleaned = entry.shape.clean(arguments)?;
        let Envelope {
            agent_id,
            session_id,
            from_session_id,
            dyad_id,
            idempotency_key,
            controls,
            ..
        } = decode(&cleaned.arguments)?;
        let about = entry.spec.about;
        let subject = match (about, &agent_id) {
            (About::Server | About::Fleet | About::Target, _) | (About::ServerOrAgent, None) => {
                None
            }
            (About::ServerOrSession, None) if session_id.is_none() => None,
            _ => {
                let session_is_optional = about == About::AgentOrSession;
                let named = Named {
                    agent: agent_id,
                    session: from_session_id.or(session_id),
                    dyad: dyad_id,
                    session_is_optional,
                };
                Some(self.subject(caller, named).await?)
            }
        };
        let request = Request {
            caller: caller.clone(),
            subject,
            arguments: cleaned.arguments,
            warnings: cleaned.warnings,
            visitor: visitor.clone(),
            idempotency_key,
            queued: None,
        };
        Ok((request, controls))
    }

    fn failure(&self, entry: &Entry, error: &ToolError) -> Rendered {
        let mut output = error.to_json();
        output.insert("tool_name".into(), entry.spec.name.into());
        if entry.spec.about == About::Target && error.kind == ErrorKind::MissingArgument {
            output.insert("code".into(), "DELX-UTIL-1001".into());
        }
        if error.kind.is_about_arguments() {
            output.insert("required".into(), entry.required().into());
            output.insert("schema_url".into(), self.schema_url(entry.spec.name).into());
        }
        Rendered::json(output.into(), Some(error.kind))
    }
}

/// The value of an argument under any spelling of its name, unless it is blank.
pub fn given<'a>(arguments: &'a Arguments, name: &str) -> Option<&'a Value> {
    let says_something = |value: &&Value| {
        !value.is_null() && value.as_str().is_none_or(|text| !text.trim().is_empty())
    };
    arguments
        .iter()
        .filter(|(key, _)| is_spelling_of(key, name))
        .map(|(_, value)| value)
        .find(says_something)
}

fn fill_from_transport(
    entry: &Entry,
    visitor: &Visitor,
    caller: &Caller,
    arguments: &mut Arguments,
) {
    let agent = match caller {
        Caller::Agent(own) => &Some(own.agent.to_string()),
        _ => &visitor.agent_id,
    };
    // A session header may be stale, and must not stop a call that needs no session.
    let takes_either = entry.spec.about == About::AgentOrSession;
    let has_neither = takes_either
        && ["agent_id", "session_id"].iter().all(|name| given(arguments, name).is_none());
    let session = entry.spec.about.session_argument().or(has_neither.then_some("session_id"));
    // Where either will do, naming a session alone narrows the answer to it.
    let wants_agent = !takes_either || has_neither;
    for (name, value) in [
        (session.unwrap_or_default(), &visitor.session_id),
        ("agent_id", if wants_agent { agent } else { &None }),
        ("controller_id", &visitor.controller_id),
        ("source", &visitor.source),
        ("idempotency_key", &visitor.idempotency_key),
    ] {
        if let Some(value) = value
            && entry.shape.has_field(name)
            && given(arguments, name).is_none()
        {
            arguments.insert(name.into(), value.as_str().into());
        }
    }
}

#[cfg(test)]
mod tests {
    use delx_domain::Event;
    use delx_domain::event::Run;
    use delx_domain::search::Layer;
    use delx_store::Store;
    use delx_store::testing::Scratch;
    use serde_json::json;

    use super::*;
    use crate::call::Call;
    use crate::tool::Tool;
    use crate::{Effect, Registry, Settings, Spec, Tier, object};

    #[derive(Deserialize, serde::Serialize, JsonSchema)]
    struct Panics {}

    impl Report for Panics {}

    impl Tool for Panics {
        type Input = Self;
        type Output = Self;
        const SPEC: Spec = Spec {
            name: "panics",
            aliases: &[],
            summary: "",
            tier: Tier::All,
            about: About::Agent,
            effect: Effect::Appends,
        };

        async fn run(call: &mut Call, _: Self) -> Result<Reply<Self>> {
            call.append(Event::SessionOpened(Run::default()))?;
            panic!("a bug")
        }
    }

    #[tokio::test]
    async fn a_panic_is_one_failed_call() {
        let scratch = Scratch::new().await.unwrap();
        let mut registry = Registry::standard();
        registry.add::<Panics>(Layer::Structure);
        let settings = Settings::local(String::new(), rand::random::<[u8; 32]>().into());
        let service =
            Service::start(Store::open(&scratch.location).await.unwrap(), registry, settings)
                .await
                .unwrap();
        let call = async |tool| {
            service.call(&Visitor::default(), tool, object(json!({"agent_id": "ada"}))).await
        };

        assert_eq!(call("panics").await.error, Some(ErrorKind::Internal));
        assert_eq!(call("register_agent").await.output["new_agent"], true);
    }
}
