//! What a call about one agent may show of the other agents in its fleet.

use delx_domain::{AgentId, FleetId};

use super::Caller;
use crate::{ErrorKind, Result, ToolError};

/// Whether a caller could open an agent's record by naming the agent.
pub(crate) enum Readable {
    Yes,
    No,
    /// Only while the agent has no token.
    IfUnclaimed,
}

impl Caller {
    /// Refuses a hook whose record anyone could read and write. Its errors would be published, and a
    /// stranger's words would be put in front of its model.
    pub fn require_private_record(&self, fleet: FleetId) -> Result<()> {
        if !self.is_stranger_in(fleet) {
            return Ok(());
        }
        let message = "This server is public, so with no token it watches and injects nothing.";
        let hint = "Run `delx call register_agent`, and set DELX_KEY to the token that it prints.";
        Err(ToolError::new(ErrorKind::Unauthenticated, message, hint))
    }

    pub fn may_read(&self, fleet: FleetId, agent: &AgentId) -> Readable {
        match self {
            Self::Agent(own) if own.agent != *agent => Readable::No,
            _ if self.is_stranger_in(fleet) => Readable::IfUnclaimed,
            _ => Readable::Yes,
        }
    }
}

/// Whether the words of a handoff must stay hidden until it is accepted. In the public fleet its
/// sender may be anyone, and an injected reply reaches a model that did not ask for it.
pub(crate) fn must_hide_unaccepted_handoffs(fleet: FleetId, is_injected: bool) -> bool {
    fleet == FleetId::PUBLIC || is_injected
}
