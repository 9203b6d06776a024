//! The arguments that every tool accepts beside its own.

use delx_domain::{AgentId, SessionId};
use schemars::{JsonSchema, Schema};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::render::RenderOptions;
use super::{Effect, Scope, Spec};
use crate::access::Caller;
use crate::input::Shape;
use crate::{Arguments, RequestContext, given_argument, object, schema};

/// The arguments that every tool takes, and that dispatch acts on.
#[derive(Deserialize, JsonSchema)]
pub(super) struct CommonArguments {
    pub agent_id: Option<AgentId>,
    pub session_id: Option<SessionId>,
    pub from_session_id: Option<SessionId>,
    #[schemars(length(max = 24), extend("x-name" = true))]
    pub dyad_id: Option<String>,
    /// Read before validation, so that a caller is known even when its arguments are wrong.
    #[serde(rename = "agent_token")]
    #[schemars(length(max = 200), extend("x-secret" = true))]
    _agent_token: Option<String>,
    #[schemars(length(max = 255), extend("x-secret" = true))]
    pub idempotency_key: Option<String>,
    #[schemars(range(min = 1, max = 3_600_000))]
    pub deadline_ms: Option<u32>,
    #[serde(flatten)]
    pub render_options: RenderOptions,
}

/// Adds the common arguments to a tool's input schema. Most are accepted but not listed, since every
/// agent pays for a listing in tokens; `include_unlisted` adds those too, for validation.
pub(super) fn add_to_schema(mut schema: Schema, spec: &Spec, include_unlisted: bool) -> Schema {
    let (subject, required): (&[&str], &[&str]) = match spec.scope {
        Scope::Server | Scope::Fleet | Scope::External => (&[], &[]),
        Scope::Agent => (&["agent_id"], &["agent_id"]),
        Scope::Session => (&["session_id"], &["session_id"]),
        Scope::SendingSession => (&["from_session_id"], &["from_session_id"]),
        Scope::ServerOrAgent => (&["agent_id"], &[]),
        Scope::Dyad => (&["dyad_id"], &["dyad_id"]),
        Scope::AgentOrSession | Scope::ServerOrSession | Scope::SessionOrContext => {
            (&["agent_id", "session_id"], &[])
        }
    };
    let is_listed = |name: &str| name == "idempotency_key" && spec.effect != Effect::Reads;
    let common =
        schema::of_input::<CommonArguments>().remove("properties").map(object).unwrap_or_default();
    let (mut properties, trailing): (Map<_, _>, Map<_, _>) =
        common.into_iter().partition(|(name, _)| subject.contains(&name.as_str()));
    properties.extend(schema.remove("properties").map(object).unwrap_or_default());
    let is_accepted =
        |name: &str| include_unlisted && !matches!(name, "from_session_id" | "dyad_id");
    properties
        .extend(trailing.into_iter().filter(|(name, _)| is_accepted(name) || is_listed(name)));
    schema.insert("properties".into(), properties.into());

    let mut required: Vec<Value> = required.iter().map(|name| (*name).into()).collect();
    required.extend(
        schema.remove("required").as_ref().and_then(Value::as_array).into_iter().flatten().cloned(),
    );
    required.dedup();
    if !required.is_empty() {
        schema.insert("required".into(), required.into());
    }
    schema
}

/// Fills the arguments that a call leaves out from its credential and its headers.
pub(super) fn fill_from_transport(
    scope: Scope,
    shape: &Shape,
    request_context: &RequestContext,
    caller: &Caller,
    arguments: &mut Arguments,
) {
    let agent = match caller {
        Caller::Agent(own) => &Some(own.agent.to_string()),
        _ => &request_context.agent_id,
    };
    // A session header may be stale, and must not stop a call that needs no session.
    let takes_either = scope == Scope::AgentOrSession;
    let has_neither = takes_either
        && ["agent_id", "session_id"].iter().all(|name| given_argument(arguments, name).is_none());
    let session = scope.session_argument().or(has_neither.then_some("session_id"));
    // Where either id will do, a call that names only a session is about that session alone.
    let wants_agent = !takes_either || has_neither;
    for (name, value) in [
        (session.unwrap_or_default(), &request_context.session_id),
        ("agent_id", if wants_agent { agent } else { &None }),
        ("controller_id", &request_context.controller_id),
        ("source", &request_context.source),
        ("idempotency_key", &request_context.idempotency_key),
        ("deadline_ms", &request_context.deadline_ms),
    ] {
        if let Some(value) = value
            && shape.has_field(name)
            && given_argument(arguments, name).is_none()
        {
            arguments.insert(name.into(), value.as_str().into());
        }
    }
}
