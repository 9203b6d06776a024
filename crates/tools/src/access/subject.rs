//! Which agent a call is about, and whether its caller may open that agent's record.

use delx_domain::projection::EventIndex;
use delx_domain::{AgentId, FleetId, Position, SessionId, StreamKey, Timestamp};
use delx_store::{ReadAhead, Record};

use super::{Access, Caller, unauthenticated};
use crate::error::ArgumentError;
use crate::{ErrorKind, Result, ToolError};

/// The agent that a call is about.
#[derive(Clone)]
pub(crate) struct Subject {
    pub key: StreamKey,
    pub session: Option<SessionId>,
    /// Set when the call gave a session or a dyad in place of the agent's id. A caller who is refused
    /// gets this error, so that it cannot learn that the id exists.
    not_found_error: Option<ToolError>,
    session_is_optional: bool,
}

/// The ids by which a call's arguments point at an agent.
#[derive(Default)]
pub(crate) struct SubjectIds {
    pub agent: Option<AgentId>,
    pub session: Option<SessionId>,
    pub dyad: Option<String>,
    /// Whether a session that the named agent does not have is ignored, and not an error.
    pub session_is_optional: bool,
}

impl Subject {
    /// An agent that a call names by its id, with no session.
    pub fn named(key: StreamKey) -> Self {
        Self { key, session: None, not_found_error: None, session_is_optional: false }
    }

    /// What a stranger is told when the agent has a token.
    pub fn claimed_error(&self) -> ToolError {
        let plain = || unauthenticated("This agent id is claimed, and needs its token.");
        self.not_found_error.clone().unwrap_or_else(plain)
    }

    /// Whether the call gave the agent's id, and not only a session or a dyad of the agent's.
    pub fn was_named(&self) -> bool {
        self.not_found_error.is_none()
    }
}

/// Refuses the id of the operators' stream, which no call may read or write as an agent's.
pub(crate) fn require_agent(id: &AgentId) -> Result<()> {
    let error =
        || ArgumentError::new("agent_id", "is reserved for operators", "Choose another id.");
    if id.is_of_operators() { Err(error().of_kind(ErrorKind::Forbidden).into()) } else { Ok(()) }
}

impl Access {
    /// Finds the agent that a call is about: the one it names, else the one of the caller's token,
    /// else the owner of the session or dyad that it names.
    pub(crate) async fn subject(
        &self,
        caller: &Caller,
        ids: SubjectIds,
        now: Timestamp,
    ) -> Result<Subject> {
        let SubjectIds { agent, session, dyad, session_is_optional } = ids;
        agent.iter().try_for_each(require_agent)?;
        let missing = || {
            if session.is_some() {
                ToolError::session_not_found()
            } else {
                ToolError::not_found("dyad_id", "dyad")
            }
        };
        let not_found_error = agent.is_none().then(missing);
        let session_is_optional = session_is_optional && agent.is_some();
        let subject = |key| Subject { key, session, not_found_error, session_is_optional };
        if let Caller::Agent(own) = caller {
            require_agent(&own.agent)?;
            if agent.as_ref().is_none_or(|named| *named == own.agent) {
                return Ok(subject(own.clone()));
            }
            let remedy = "An agent token acts for its own agent alone; use a fleet key for others.";
            let error = ArgumentError::new("agent_id", "is not the agent of this token", remedy);
            return Err(error.of_kind(ErrorKind::Forbidden).into());
        }
        let fleet = self.require_fleet(caller)?;
        let owner = match (agent, session, dyad) {
            (Some(agent), Some(session), _) if session_is_optional => {
                Some(self.lineage_owner(caller, fleet, session, now).await?.unwrap_or(agent))
            }
            (Some(agent), ..) => Some(agent),
            (None, Some(session), _) => self.store.session_owner(fleet, session).await?,
            (None, None, Some(dyad)) => self.store.dyad_owner(fleet, &dyad.to_lowercase()).await?,
            (None, None, None) => {
                let error =
                    ArgumentError::new("agent_id", "is missing", "Send agent_id or session_id.");
                return Err(error.of_kind(ErrorKind::MissingArgument).into());
            }
        };
        Ok(subject(StreamKey { fleet, agent: owner.ok_or_else(missing)? }))
    }

    /// The agent of a session, if the session has lineage events and the caller may read them. When a
    /// call names both a session and an agent, this agent wins.
    async fn lineage_owner(
        &self,
        caller: &Caller,
        fleet: FleetId,
        session: SessionId,
        now: Timestamp,
    ) -> Result<Option<AgentId>> {
        let Some(agent) = self.store.session_owner(fleet, session).await? else {
            return Ok(None);
        };
        let record = self.store.record(&StreamKey { fleet, agent }, now).await?;
        let is_closed_to_caller = caller.is_stranger_in(fleet) && record.is_claimed().await?;
        let rows = record
            .latest_events_before(EventIndex::Lineage, Some(&session.to_string()), Position::MAX, 1)
            .await?;
        Ok((!is_closed_to_caller && !rows.is_empty()).then(|| record.agent_id().clone()))
    }

    /// Reads the subject's record, if the caller may.
    ///
    /// Whether the agent has a token is read after the head. Issuing a token moves the head, so a
    /// stranger's write that races with it conflicts, and is refused on its next attempt.
    pub(crate) async fn open_record(
        &self,
        caller: &Caller,
        subject: &Subject,
        ahead: ReadAhead<'_>,
        now: Timestamp,
    ) -> Result<Record> {
        let mut record = self.store.record_with(&subject.key, ahead, now).await?;
        if caller.is_stranger_in(subject.key.fleet) && record.is_claimed().await? {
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
