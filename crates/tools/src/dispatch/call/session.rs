//! The session that a call works in: reading it, joining it, or opening a new one.

use delx_domain::event::{ClosedBy, Run, SessionClosure};
use delx_domain::projection::Session;
use delx_domain::{Event, SessionId};

use super::Call;
use crate::error::ArgumentError;
use crate::{ErrorKind, Result, ToolError};

impl Call {
    /// The call's session as it stands, with staged events counted.
    pub fn session(&self) -> Result<&Session> {
        self.session_if_any().ok_or_else(ToolError::session_not_found)
    }

    pub(super) fn session_if_any(&self) -> Option<&Session> {
        self.record.loaded_session(self.session?)
    }

    /// Makes a session that was read through the record the one that the call is about.
    pub fn set_session(&mut self, session: &Session) {
        self.session = Some(session.id);
    }

    /// Lets a call that is about several contexts join the next one's session.
    pub fn leave_session(&mut self) {
        self.session = None;
    }

    /// Refuses new work in a session that its agent closed. A session that only went idle is not refused.
    pub fn require_unclosed(&self) -> Result<()> {
        if self.session()?.closed != Some(ClosedBy::Agent) {
            return Ok(());
        }
        let remedy = "Call start_therapy_session, and use the session_id that it returns.";
        Err(ArgumentError::new("session_id", "names a closed session", remedy)
            .of_kind(ErrorKind::SessionClosed)
            .into())
    }

    /// Joins the open session of the run's context, or opens one. Returns whether one was open.
    pub async fn join_session(&mut self, mut run: Run) -> Result<bool> {
        run.caller = match &self.queued {
            Some(queued) => queued.pseudonym.clone(),
            None => self.address.and_then(|address| self.service.pseudonym_of(address)),
        };
        if run.context_id.is_none() {
            run.context_id = self.session_if_any().and_then(|named| named.run.context_id.clone());
        }
        let context = run.context_id.as_deref().unwrap_or_default();
        if let Some(session) =
            self.record.session_in(context).await?.filter(|last| last.closed.is_none())
        {
            self.set_session(&session);
            if session.is_open(self.now()) {
                if session.run.updated_by(&run) != session.run {
                    self.append(Event::SessionRejoined(run))?;
                }
                return Ok(true);
            }
            let idle = SessionClosure {
                by: ClosedBy::Idleness,
                reason: None,
                epitaph: None,
                succession_policy: None,
            };
            self.append(Event::SessionClosed(idle))?;
        }
        self.session = Some(SessionId::random());
        self.append(Event::SessionOpened(run))?;
        Ok(false)
    }
}
