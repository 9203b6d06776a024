//! What a tool declares about itself. Dispatch and every listing work from this alone.

use crate::Tier;

/// The declaration of one tool.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The description that listings show to a model.
    pub summary: &'static str,
    /// The smallest listing that shows the tool.
    pub tier: Tier,
    pub scope: Scope,
    pub effect: Effect,
    /// Whether a hook puts the reply in front of a model that did not ask for it. Such a reply
    /// withholds the words of other agents.
    pub is_injected: bool,
}

/// What a tool does to the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Reads,
    /// Adds to the record, and takes an `idempotency_key`.
    Appends,
    /// Appends, and may ask a model provider.
    MayAskModel,
}

/// Whose record a tool works on, and by which arguments a caller names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// No record: the tool describes the server.
    Server,
    /// Every agent of the fleet. The tool itself asks `Access` whether the caller may read it all.
    Fleet,
    /// The agent in `agent_id`.
    Agent,
    /// The agent of the session in `session_id`.
    Session,
    /// The session in `session_id`, or else the agent, in whose context the tool then finds one.
    SessionOrContext,
    /// The agent of the session in `from_session_id`.
    SendingSession,
    /// Either an agent or a session. Given both, a session that the agent does not have is ignored.
    AgentOrSession,
    /// The server, and an agent too if one is named.
    ServerOrAgent,
    /// No record: the tool is a utility, which checks something outside the server.
    External,
    /// The session or the agent that is named, or else the server.
    ServerOrSession,
    /// The named agent's side of the dyad in `dyad_id`, or else the side of the agent that made it.
    Dyad,
}

impl Scope {
    /// Whether every call is about some agent's record.
    pub(crate) fn needs_agent(self) -> bool {
        use Scope::*;
        matches!(self, Agent | Session | SessionOrContext | SendingSession | AgentOrSession | Dyad)
    }

    /// The argument that names the session, for a scope that needs one.
    pub fn session_argument(self) -> Option<&'static str> {
        match self {
            Self::Session | Self::SessionOrContext | Self::ServerOrSession => Some("session_id"),
            Self::SendingSession => Some("from_session_id"),
            _ => None,
        }
    }
}
