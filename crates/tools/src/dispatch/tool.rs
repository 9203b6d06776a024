//! The traits that a tool implements: one for a tool about an agent, a fleet or the server.

use delx_domain::Fingerprint;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::{Call, Service, Spec};
use crate::Result;
use crate::access::Caller;
use crate::reply::{Reply, ToolOutput};

/// A tool about one agent.
///
/// Dispatch finds the agent from `agent_id` or `session_id`, and checks that the caller may act for that
/// agent before the tool runs. The tool is handed that agent's record and reaches others only as
/// [`Call::counterpart`] allows.
///
/// Field comments on `Input` become the schema's descriptions. `x-aliases` on a field lists its
/// other spellings, and `x-unlisted` keeps a field that old clients send out of the schema.
pub(crate) trait Tool: 'static {
    type Input: DeserializeOwned + JsonSchema + Send;
    type Output: ToolOutput;
    const SPEC: Spec;
    /// Whether a call can make the server contact an address that the caller chose.
    const REACHES_OUT: bool = false;
    /// The optional arguments that the minimal tier lists. The others still work there.
    const MINIMAL_ARGUMENTS: &[&str] = &[];

    /// The failure whose history the tool will need. Dispatch reads it in the same trip as the record.
    fn failure(_input: &Self::Input) -> Option<&Fingerprint> {
        None
    }

    /// Lets a call be queued during a rebuild, for a tool whose caller can neither wait nor retry.
    /// It returns the reply to send at once, or refuses the input. [`Self::run`] gets the call later.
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

/// A tool that reads the caller's fleet. The tool itself asks `Access` whether the caller may.
pub(crate) trait FleetTool: 'static {
    type Input: DeserializeOwned + JsonSchema + Send;
    type Output: ToolOutput;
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
    type Output: ToolOutput;
    const SPEC: Spec;

    fn run(service: &Service, input: Self::Input) -> Result<Reply<Self::Output>>;
}
