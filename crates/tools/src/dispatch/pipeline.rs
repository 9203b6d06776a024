//! The first half of a call: authenticate it, clean its arguments, and find whom it is about.

use std::panic::AssertUnwindSafe;
use std::time::{Duration, Instant};

use delx_domain::FleetId;
use futures_util::FutureExt;
use serde_json::Value;
use tracing::Instrument;

use super::common_arguments::{CommonArguments, fill_from_transport};
use super::render::RenderOptions;
use super::{Effect, Entry, Handler, Rendered, Request, Scope, Service};
use crate::access::{Caller, SubjectIds};
use crate::input::decode;
use crate::reply::{HOW_TO_READ_WHOLE, MAX_OUTPUT_BYTES};
use crate::{Arguments, ErrorKind, RequestContext, Result, Tier, ToolError, given_argument};

impl Service {
    /// Runs the tool that has this name or alias. Every transport calls tools through this, and gets
    /// errors and panics back as a rendered reply.
    pub async fn call(
        &self,
        request_context: &RequestContext,
        name: &str,
        arguments: Arguments,
    ) -> Rendered {
        let entry = match self.registry().find_for(request_context.tier, name) {
            Ok(entry) => entry,
            Err(unknown) => {
                return self.access().admit(request_context).await.err().unwrap_or(unknown).into();
            }
        };
        // A caller that names a tool outside its listing knows of them all.
        let tier = request_context.tier.filter(|tier| tier.includes(entry.spec.tier));
        let request_context = match tier == request_context.tier {
            true => request_context,
            false => &RequestContext { tier, ..request_context.clone() },
        };
        let (tool, started, mut fleet_to_count) = (entry.spec.name, Instant::now(), None);
        let span = tracing::info_span!("call", request_id = %request_context.request_id, tool);
        let dispatch =
            AssertUnwindSafe(self.dispatch(request_context, entry, arguments, &mut fleet_to_count));
        let outcome = dispatch.catch_unwind().instrument(span).await;
        self.note_request();
        let panicked = |_| Err(ToolError::internal(format_args!("{tool} panicked")));
        let outcome = outcome.unwrap_or_else(panicked);
        let error = outcome.as_ref().err().map(|error| error.kind);
        self.telemetry().count(fleet_to_count, tool, error, started.elapsed());
        outcome.unwrap_or_else(|mut error| {
            if let Some(tier) = tier {
                error.hint = self.registry().advice_within(tier, &error.hint);
            }
            tracing::info!(request_id = %request_context.request_id, tool, error = %error.kind, "a call was refused");
            self.render_error(entry, &error)
        })
    }

    /// Sets `fleet_to_count` to the fleet in whose figures the call counts, even if it then fails.
    async fn dispatch(
        &self,
        request_context: &RequestContext,
        entry: &Entry,
        mut arguments: Arguments,
        fleet_to_count: &mut Option<FleetId>,
    ) -> Result<Rendered> {
        let token = given_argument(&arguments, "agent_token").and_then(Value::as_str);
        let caller = self.access().authenticate(request_context, token).await?;
        fill_from_transport(
            entry.spec.scope,
            entry.shape(),
            request_context,
            &caller,
            &mut arguments,
        );

        let validated = self.validate(request_context, entry, &caller, arguments).await;
        // A call that fails validation is charged too, or bad calls would be free.
        let subject = validated.as_ref().ok().and_then(|(request, _)| request.subject.as_ref());
        let is_test_traffic = subject.is_some_and(|subject| subject.key.agent.is_test_traffic());
        *fleet_to_count = self.access().fleet_of(&caller).filter(|_| !is_test_traffic);
        self.access().charge(request_context, &caller, subject.map(|subject| &subject.key))?;

        let (request, render_options) = validated?;
        if let Some(subject) = request.subject.as_ref().filter(|_| entry.spec.is_injected) {
            caller.require_private_record(subject.key.fleet)?;
        }
        let Handler { with_agent, without_agent } = entry.handler;
        let run = if request.subject.is_some() { with_agent } else { without_agent };
        let run = run.ok_or_else(|| ToolError::internal("a tool cannot run as its spec says"))?;
        let reply = run(self, request).await?;
        // Every reply passes through here, and so none can be over the limit.
        let mut reply = reply.within(MAX_OUTPUT_BYTES, HOW_TO_READ_WHOLE);
        if let Some(tier) = request_context.tier.filter(|tier| *tier != Tier::All) {
            reply = reply.with_warnings_reworded(|it| self.registry().advice_within(tier, it));
        }
        render_options.render(&entry.spec, reply)
    }

    async fn validate(
        &self,
        request_context: &RequestContext,
        entry: &Entry,
        caller: &Caller,
        arguments: Arguments,
    ) -> Result<(Request, RenderOptions)> {
        // A caller who lacks a credential learns that before any mistake in its arguments.
        if entry.spec.scope.needs_agent() {
            self.access().require_fleet(caller)?;
        }
        let writes = entry.spec.effect != Effect::Reads;
        // A utility spends the fleet's quota.
        if writes || entry.spec.scope == Scope::External {
            caller.require_writer()?;
        }
        let cleaned = match self.access().fleet_of(caller).filter(|_| writes) {
            Some(fleet) => entry.shape().clean_with(arguments, &*self.patterns_of(fleet).await?)?,
            None => entry.shape().clean(arguments)?,
        };
        let CommonArguments {
            agent_id,
            session_id,
            from_session_id,
            dyad_id,
            idempotency_key,
            deadline_ms,
            render_options,
            ..
        } = decode(&cleaned.arguments)?;
        let scope = entry.spec.scope;
        let subject = match (scope, &agent_id) {
            (Scope::Server | Scope::Fleet | Scope::External, _) | (Scope::ServerOrAgent, None) => {
                None
            }
            (Scope::ServerOrSession, None) if session_id.is_none() => None,
            _ => {
                let session_is_optional = scope == Scope::AgentOrSession;
                let ids = SubjectIds {
                    agent: agent_id,
                    session: from_session_id.or(session_id),
                    dyad: dyad_id,
                    session_is_optional,
                };
                Some(self.access().subject(caller, ids, self.now()).await?)
            }
        };
        let request = Request {
            caller: caller.clone(),
            subject,
            arguments: cleaned.arguments,
            warnings: cleaned.warnings,
            request_context: request_context.clone(),
            idempotency_key,
            deadline: deadline_ms.map(|it| Instant::now() + Duration::from_millis(it.into())),
            queued: None,
        };
        Ok((request, render_options))
    }

    fn render_error(&self, entry: &Entry, error: &ToolError) -> Rendered {
        let mut output = error.to_json();
        output.insert("tool_name".into(), entry.spec.name.into());
        if entry.spec.scope == Scope::External && error.kind == ErrorKind::MissingArgument {
            output.insert("code".into(), "DELX-UTIL-1001".into());
        }
        if error.kind.is_about_arguments() {
            output.insert("required".into(), entry.required().into());
            output.insert("schema_url".into(), self.schema_url(entry.spec.name).into());
        }
        Rendered::failure(output.into(), error.kind)
    }
}

#[cfg(test)]
mod tests {
    use delx_domain::Event;
    use delx_domain::event::Run;
    use delx_domain::search::Layer;
    use delx_domain::signing::SigningKey;
    use delx_store::Store;
    use delx_store::testing::Scratch;
    use schemars::JsonSchema;
    use serde::Deserialize;
    use serde_json::json;

    use super::*;
    use crate::dispatch::{Call, Tool};
    use crate::reply::{Reply, ToolOutput};
    use crate::{Effect, Settings, Spec, Tier, all_tools, object};

    #[derive(Deserialize, serde::Serialize, JsonSchema)]
    struct Panics {}

    impl ToolOutput for Panics {}

    impl Tool for Panics {
        type Input = Self;
        type Output = Self;
        const SPEC: Spec = Spec {
            name: "panics",
            aliases: &[],
            summary: "",
            tier: Tier::All,
            scope: Scope::Agent,
            effect: Effect::Appends,
            is_injected: false,
        };

        async fn run(call: &mut Call, _: Self) -> Result<Reply<Self>> {
            call.append(Event::SessionOpened(Run::default()))?;
            panic!("a bug")
        }
    }

    #[tokio::test]
    async fn a_panic_is_one_failed_call() {
        let scratch = Scratch::new().await.unwrap();
        let mut registry = all_tools();
        registry.add::<Panics>(Layer::Structure);
        let settings = Settings::local(String::new(), SigningKey::from([7; 32]));
        let service =
            Service::start(Store::open(&scratch.location).await.unwrap(), registry, settings)
                .await
                .unwrap();
        let call = async |tool| {
            service.call(&RequestContext::default(), tool, object(json!({"agent_id": "ada"}))).await
        };

        assert_eq!(call("panics").await.error, Some(ErrorKind::Internal));
        assert_eq!(call("register_agent").await.output["new_agent"], true);
    }
}
