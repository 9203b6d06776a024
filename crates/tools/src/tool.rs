//! What it takes to be a tool.

use delx_domain::{Fingerprint, vocabulary};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use crate::access::Caller;
use crate::call::Call;
use crate::reply::{Reply, Report};
use crate::{Result, Service};

vocabulary! {
    /// Which tools a listing shows. `all` includes the other two.
    pub enum Tier { Core, All, Utilities }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Reads,
    /// Adds to the record, and takes an `idempotency_key`.
    Appends,
    /// Appends, and may ask a model provider.
    Plans,
}

/// Whose record a tool works on, and how a caller says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    /// No one's: the tool describes the server.
    Server,
    /// Every agent's, for a caller who oversees their fleet.
    Fleet,
    Agent,
    Session,
    /// A session, under the name `from_session_id`.
    SendingSession,
    /// With both, a session that the agent does not have is passed over.
    AgentOrSession,
    /// The server, and an agent too if one is named.
    ServerOrAgent,
    /// Something outside the server, which a utility checks.
    Target,
    /// The server, or else the session or the agent that is named.
    ServerOrSession,
    /// The named agent's side of a dyad, or else its maker's.
    Dyad,
}

impl About {
    /// The argument that a tool cannot do without a session in.
    pub(crate) fn session_argument(self) -> Option<&'static str> {
        match self {
            Self::Session | Self::ServerOrSession => Some("session_id"),
            Self::SendingSession => Some("from_session_id"),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub summary: &'static str,
    pub tier: Tier,
    pub about: About,
    pub effect: Effect,
}

/// A tool about one agent.
///
/// Dispatch reads which from `agent_id` or `session_id`, and checks that the caller may act for that
/// agent before the tool runs. The tool is handed that agent's record and reaches others only as
/// `counterpart` allows.
///
/// Field comments on `Input` become the schema's descriptions. `x-aliases` on a field lists its
/// other spellings, and `x-unlisted` keeps a field that old clients send out of the schema.
pub(crate) trait Tool: 'static {
    type Input: DeserializeOwned + JsonSchema + Send;
    type Output: Report;
    const SPEC: Spec;

    /// The failure whose history the tool will ask for, which is then read along with the record.
    fn failure(_input: &Self::Input) -> Option<&Fingerprint> {
        None
    }

    /// A tool whose caller can neither wait nor try again gives here its reply for a call that is
    /// queued during a rebuild, or refuses the input. [`Self::run`] gets the call afterwards.
    fn reply_if_queued(_input: Self::Input) -> Option<Result<Reply<Self::Output>>> {
        None
    }

    /// Reads, decides and stages events. It runs again if the record moved before the commit, so
    /// anything else that it does must be safe to repeat.
    fn run(
        call: &mut Call,
        input: Self::Input,
    ) -> impl Future<Output = Result<Reply<Self::Output>>> + Send;

    /// Slow work that improves on a reply, once its events are stored and nothing is locked.
    fn follow_up(
        _call: &mut Call,
        reply: Reply<Self::Output>,
    ) -> impl Future<Output = Reply<Self::Output>> + Send {
        async { reply }
    }
}

/// A tool that reads the caller's fleet. It decides who may.
pub(crate) trait FleetTool: 'static {
    type Input: DeserializeOwned + JsonSchema + Send;
    type Output: Report;
    const SPEC: Spec;

    fn run(
        service: &Service,
        caller: &Caller,
        input: Self::Input,
    ) -> impl Future<Output = Result<Reply<Self::Output>>> + Send;
}

/// A tool that describes the server. Anyone may call it, since it cannot reach any record.
pub(crate) trait DiscoveryTool: 'static {
    type Input: DeserializeOwned + JsonSchema;
    type Output: Report;
    const SPEC: Spec;

    fn run(service: &Service, input: Self::Input) -> Result<Reply<Self::Output>>;
}
