//! Reading an agent's sessions. Each read is bounded, and served by an index.

use delx_domain::projection::Session;
use delx_domain::{Position, SessionId};

use super::state::Record;
use crate::Result;
use crate::sql::{Packed, Param, params};
use crate::tables::SessionRow;

/// The most sessions that [`Record::open_sessions`] returns.
const MAX_OPEN_SESSIONS: i64 = 100;

impl Record {
    /// A session that has been read or opened through this record, with the staged events folded
    /// in.
    pub fn loaded_session(&self, id: SessionId) -> Option<&Session> {
        self.loaded.sessions.get(&id)
    }

    /// The session that the agent used last. It is read with the head, and so needs no query.
    pub fn last_session(&self) -> Option<&Session> {
        self.loaded.last_session()
    }

    pub async fn session(&mut self, id: SessionId) -> Result<Option<Session>> {
        if let Some(session) = self.loaded_session(id) {
            return Ok(Some(session.clone()));
        }
        let state = self.batched_first(SessionRow::SELECT_STATE, params![id]).await?;
        state.map(|state| self.load_session(&state)).transpose()
    }

    /// The newest session of a context, open or closed.
    pub async fn session_in(&mut self, context: &str) -> Result<Option<Session>> {
        // A context's session is closed before its next one opens, so an unclosed one is the
        // newest.
        let is_unclosed = |it: &&Session| it.context() == context && it.closed.is_none();
        if let Some(session) = self.loaded.sessions.values().find(is_unclosed) {
            return Ok(Some(session.clone()));
        }
        if self.is_new() {
            return Ok(None);
        }
        let sql = "SELECT state FROM delx.sessions WHERE fleet = $1 AND agent = $2 AND context = $3
                   ORDER BY first_position DESC LIMIT 1";
        Ok(self.query_sessions(sql, params![context]).await?.pop())
    }

    /// The agent's latest sessions, newest first.
    pub async fn latest_sessions(&mut self, limit: u8) -> Result<Vec<Session>> {
        self.sessions_before(Position::MAX, limit).await
    }

    /// The latest sessions that were opened before a position, newest first.
    pub async fn sessions_before(&mut self, before: Position, limit: u8) -> Result<Vec<Session>> {
        let sql = "SELECT state FROM delx.sessions
                   WHERE fleet = $1 AND agent = $2 AND first_position < $3
                   ORDER BY first_position DESC LIMIT $4";
        self.query_sessions(sql, params![before, limit]).await
    }

    /// The agent's open sessions, most recently used first.
    pub async fn open_sessions(&mut self) -> Result<Vec<Session>> {
        let sql = "SELECT state FROM delx.sessions
                   WHERE fleet = $1 AND agent = $2 AND active_hour >= $3
                   ORDER BY active_hour DESC, first_position DESC LIMIT $4";
        let since = (self.now - Session::IDLE_TIMEOUT).hour();
        let mut open = self.query_sessions(sql, params![since, MAX_OPEN_SESSIONS]).await?;
        open.retain(|session| session.is_open(self.now));
        open.sort_by_key(|session| -session.last_position);
        Ok(open)
    }

    async fn query_sessions(
        &mut self,
        sql: &'static str,
        rest: Vec<Param>,
    ) -> Result<Vec<Session>> {
        let states: Vec<Packed<Session>> = self.rows(sql, rest).await?;
        states.iter().map(|state| self.load_session(state)).collect()
    }

    /// Adds a stored session to the loaded projections. A copy that is already loaded is kept and
    /// returned, since it may have come from the head or have staged events folded in.
    fn load_session(&mut self, state: &Packed<Session>) -> Result<Session> {
        let session = state.decode()?;
        Ok(self.loaded.sessions.entry(session.id).or_insert(session).clone())
    }
}
