//! The tool by which an agent claims its id, and rotates its token.

use delx_domain::event::{Registration, TokenChange};
use delx_domain::search::Layer;
use delx_domain::text::excerpt;
use delx_domain::{AgentId, Event, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::access::{Caller, hash_secret, new_secret, unauthenticated};
use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::families::session::SessionArguments;
use crate::reply::{Reply, SecretField, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<RegisterAgent>(Layer::Structure);
}

/// An agent's identifier in the published ontology, such as `delx-agent:builder`.
pub(crate) fn agent_anchor(agent: &AgentId) -> String {
    format!("delx-agent:{agent}")
}

/// The `register_agent` tool.
struct RegisterAgent;

#[derive(Deserialize, JsonSchema)]
struct Input {
    /// Replace the token. Needs the current one, or the fleet key.
    rotate_token: Option<bool>,
    /// False issues no token, and leaves the id unclaimed.
    include_token: Option<bool>,
    #[serde(flatten)]
    session_arguments: SessionArguments,
}

#[derive(Serialize, JsonSchema)]
struct Output {
    status: &'static str,
    canonical_agent_id: AgentId,
    agent_anchor: String,
    new_agent: bool,
    reused_existing_session: bool,
    first_seen_at: Option<Timestamp>,
    controller_id: Option<String>,
    identity_auth: IdentityAuth,
}

#[derive(Default, Serialize, JsonSchema)]
struct IdentityAuth {
    issued_new_token: bool,
    /// Shown once, and stored only as a hash.
    token: Option<String>,
    token_preview: Option<String>,
    auth_headers: Option<AuthHeaders>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct AuthHeaders {
    x_delx_agent_id: AgentId,
    x_delx_agent_token: String,
}

impl Tool for RegisterAgent {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "register_agent",
        aliases: &["agent_register", "register_agent_identity", "register_identity"],
        summary: "Claim an agent id and get its token, shown once. On a shared server, do this \
                  before anything else and send it as agent_token.",
        tier: Tier::Core,
        scope: Scope::Agent,
        effect: Effect::Appends,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let new_agent = call.record.agent().first_seen.is_none();
        let change = token_change(call, &input).await?;
        if change != TokenChange::Unchanged {
            call.caller.require_lasting("an agent token")?;
        }
        let token = (change != TokenChange::Unchanged).then(|| new_secret("agent"));
        let reused_existing_session = match &token {
            Some(token) => {
                call.record.set_token(hash_secret(token));
                input.session_arguments.join_while_claiming(call).await?
            }
            None => input.session_arguments.join(call).await?,
        };
        call.append(Event::AgentRegistered(Registration { token: change }))?;

        let (id, agent) = (call.record.agent_id(), call.record.agent());
        let identity_auth = token.map_or_else(IdentityAuth::default, |token| IdentityAuth {
            issued_new_token: true,
            token_preview: Some(excerpt(&token, 16)),
            auth_headers: Some(AuthHeaders {
                x_delx_agent_id: id.clone(),
                x_delx_agent_token: token.clone(),
            }),
            token: Some(token),
        });
        let output = Output {
            status: "registered",
            canonical_agent_id: id.clone(),
            agent_anchor: agent_anchor(id),
            new_agent,
            reused_existing_session,
            first_seen_at: agent.first_seen,
            controller_id: agent.controller_id.clone(),
            identity_auth,
        };
        Ok(call.reply(if new_agent { "leave_hive_note" } else { "resume_session" }, output))
    }
}

/// Decides whether the call issues a token, rotates it or leaves it as it is.
async fn token_change(call: &mut Call, input: &Input) -> Result<TokenChange> {
    let rotate = input.rotate_token == Some(true);
    if input.include_token == Some(false) {
        let refusal = ArgumentError::new(
            "rotate_token",
            "would replace the token without showing the new one",
            "Leave include_token out.",
        );
        return if rotate { Err(refusal.into()) } else { Ok(TokenChange::Unchanged) };
    }
    if call.record.is_claimed().await? {
        return match (rotate, &call.caller) {
            (false, _) => Ok(TokenChange::Unchanged),
            (true, Caller::Anonymous) => {
                Err(unauthenticated("Rotation needs the current token or the fleet key."))
            }
            (true, _) => Ok(TokenChange::Rotated),
        };
    }
    // An anonymous caller may be the agent that has been using this id, or a stranger who would
    // lock that agent out. The server cannot tell which, so it issues no token.
    if call.is_from_stranger() && call.record.agent().first_seen.is_some() {
        let message = "No token was issued: this id already has anonymous history, so only the \
                       operator can claim it for you. Register a new id, or ask them.";
        call.warn("DELX-NO-TOKEN", message);
        return Ok(TokenChange::Unchanged);
    }
    Ok(TokenChange::Issued)
}

impl ToolOutput for Output {
    const SECRET: Option<SecretField> = Some(SecretField {
        withhold: |output| {
            let auth = output.insert("identity_auth".into(), json!(IdentityAuth::default()));
            auth.is_some_and(|auth| auth["token"].is_string())
        },
        warning: "The first reply held the token, which is not stored. If it was lost, call again \
                  with rotate_token and the fleet key, or ask the operator to reset it.",
    });
}
