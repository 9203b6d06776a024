//! Which agent a call is about, and whether its caller may open that agent's record.

use delx_domain::projection::Shelf;
use delx_domain::{AgentId, Fingerprint, FleetId, Position, SessionId, StreamKey, Timestamp};
use delx_store::Record;

use super::{Caller, unauthenticated};
use crate::error::Fault;
use crate::{ErrorKind, Result, Service, ToolError};

/// The agent that a call is about.
#[derive(Clone)]
pub(crate) struct Subject {
    pub key: StreamKey,
    pub session: Option<SessionId>,
    /// What the caller gave in place of the agent's id. A refusal must not show that it exists.
    disguise: Option<ToolError>,
    session_is_optional: bool,
}

/// How a call's arguments point at an agent.
#[derive(Default)]
pub(crate) struct Named {
    pub agent: Option<AgentId>,
    pub session: Option<SessionId>,
    pub dyad: Option<String>,
    pub session_is_optional: bool,
}

impl Subject {
    /// An agent that a call names by its id, with no session.
    pub fn named(key: StreamKey) -> Self {
        Self { key, session: None, disguise: None, session_is_optional: false }
    }

    /// What a stranger is told when the agent has a token.
    pub fn claimed_error(&self) -> ToolError {
        let plain = || unauthenticated("This agent id is claimed, and needs its token.");
        self.disguise.clone().unwrap_or_else(plain)
    }

    pub fn was_named(&self) -> bool {
        self.disguise.is_none()
    }
}

impl Service {
    /// The agent that is named, else the one of the caller's token, else the owner of what is named.
    pub(crate) async fn subject(&self, caller: &Caller, named: Named) -> Result<Subject> {
        let Named { agent, session, dyad, session_is_optional } = named;
        let missing = || {
            if session.is_some() {
                ToolError::session_not_found()
            } else {
                ToolError::not_found("dyad_id", "dyad")
            }
        };
        let disguise = agent.is_none().then(missing);
        let session_is_optional = session_is_optional && agent.is_some();
        let subject = |key| Subject { key, session, disguise, session_is_optional };
        if let Caller::Agent(own) = caller {
            if agent.as_ref().is_none_or(|named| *named == own.agent) {
                return Ok(subject(own.clone()));
            }
            let remedy = "An agent token acts for its own agent alone; use a fleet key for others.";
            let fault = Fault::new("agent_id", "is not the agent of this token", remedy);
            return Err(fault.of_kind(ErrorKind::Forbidden).into());
        }
        let fleet = self.require_fleet(caller)?;
        let owner = match (agent, session, dyad) {
            (Some(agent), Some(session), _) if session_is_optional => {
                Some(self.witnessed_in(caller, fleet, session).await?.unwrap_or(agent))
            }
            (Some(agent), ..) => Some(agent),
            (None, Some(session), _) => self.store().session_owner(fleet, session).await?,
            (None, None, Some(dyad)) => {
                self.store().dyad_owner(fleet, &dyad.to_lowercase()).await?
            }
            (None, None, None) => {
                let fault = Fault::new("agent_id", "is missing", "Send agent_id or session_id.");
                return Err(fault.of_kind(ErrorKind::MissingArgument).into());
            }
        };
        Ok(subject(StreamKey { fleet, agent: owner.ok_or_else(missing)? }))
    }

    /// The agent of a session that has a lineage, which then wins over an agent named beside it.
    async fn witnessed_in(
        &self,
        caller: &Caller,
        fleet: FleetId,
        session: SessionId,
    ) -> Result<Option<AgentId>> {
        let Some(agent) = self.store().session_owner(fleet, session).await? else {
            return Ok(None);
        };
        let record = self.store().record(&StreamKey { fleet, agent }, self.now()).await?;
        let is_closed_to_caller = is_stranger(caller, record.key()) && record.is_claimed().await?;
        let rows = record
            .shelf_before(Shelf::Lineage, Some(&session.to_string()), Position::MAX, 1)
            .await?;
        Ok((!is_closed_to_caller && !rows.is_empty()).then(|| record.agent_id().clone()))
    }

    /// Reads the subject's record, if the caller may.
    ///
    /// The claim is read after the head. Claiming moves the head, so a stranger's write that races
    /// with it conflicts, and is refused on its next try.
    pub(crate) async fn open_record(
        &self,
        caller: &Caller,
        subject: &Subject,
        failure: Option<&Fingerprint>,
        now: Timestamp,
    ) -> Result<Record> {
        let mut record = self.store().record_for(&subject.key, failure, now).await?;
        if is_stranger(caller, &subject.key) && record.is_claimed().await? {
            return Err(subject.claimed_error());
        }
        if let Some(session) = subject.session
            && record.session(session).await?.is_none()
            && !subject.session_is_optional
        {
            return Err(ToolError::session_not_found());
        }
        Ok(record)
    }
}

/// Whether the caller could be anyone at all.
pub(crate) fn is_stranger(caller: &Caller, key: &StreamKey) -> bool {
    *caller == Caller::Anonymous && key.fleet == FleetId::PUBLIC
}
