//! Reading an agent's projections. Each read is bounded, and served by an index.

use delx_domain::projection::{Incident, Session};
use delx_domain::{Event, IncidentId, SessionId};

use super::Record;
use crate::Result;
use crate::db::{Row, params};

impl Record {
    /// The most that [`Self::open_incidents`] and [`Self::open_sessions`] return.
    const LIST_LIMIT: usize = 100;

    /// A row already in view wins, since it may have staged events folded in.
    fn adopt_session(&mut self, row: &Row) -> Result<Session> {
        let session: Session = row.unpack(0)?;
        Ok(self.view.sessions.entry(session.id).or_insert(session).clone())
    }

    pub(super) fn adopt_incident(&mut self, incident: Incident) -> Incident {
        self.view.incidents.entry(incident.id).or_insert(incident).clone()
    }

    /// A session that has been read or opened through this record, as it now stands.
    pub fn session_in_view(&self, id: SessionId) -> Option<&Session> {
        self.view.sessions.get(&id)
    }

    pub fn incident_in_view(&self, id: IncidentId) -> Option<&Incident> {
        self.view.incidents.get(&id)
    }

    /// Reads the rows that `event` would change, so that it can be appended.
    pub async fn read_rows_for(&mut self, session: Option<SessionId>, event: &Event) -> Result<()> {
        if let Some(id) = session {
            self.session(id).await?;
        }
        if let Some(id) = event.incident_id() {
            self.incident(id).await?;
        }
        Ok(())
    }

    pub async fn session(&mut self, id: SessionId) -> Result<Option<Session>> {
        if let Some(session) = self.view.sessions.get(&id) {
            return Ok(Some(session.clone()));
        }
        let sql = "SELECT state FROM delx.sessions WHERE fleet = $1 AND agent = $2 AND id = $3";
        let rows = self.probe(sql, params![id]).await?;
        rows.first().map(|row| self.adopt_session(row)).transpose()
    }

    /// The one that the agent used last. It comes with the head.
    pub fn last_session(&self) -> Option<&Session> {
        self.view.last_session()
    }

    /// The newest session of a context, open or closed.
    pub async fn session_in(&mut self, context: &str) -> Result<Option<Session>> {
        // A session is closed before the next opens, so one that is not must be the newest.
        let mut in_view = self.view.sessions.values();
        if let Some(session) = in_view.find(|row| row.context() == context && row.closed.is_none())
        {
            return Ok(Some(session.clone()));
        }
        if self.is_new() {
            return Ok(None);
        }
        let sql = "SELECT state FROM delx.sessions WHERE fleet = $1 AND agent = $2 AND context = $3
                   ORDER BY first_position DESC LIMIT 1";
        let rows = self.rows(sql, params![context]).await?;
        rows.first().map(|row| self.adopt_session(row)).transpose()
    }

    /// Newest first.
    pub async fn latest_sessions(&mut self, limit: u8) -> Result<Vec<Session>> {
        let sql = "SELECT state FROM delx.sessions WHERE fleet = $1 AND agent = $2
                   ORDER BY first_position DESC LIMIT $3";
        self.rows(sql, params![i64::from(limit)])
            .await?
            .iter()
            .map(|row| self.adopt_session(row))
            .collect()
    }

    /// Most recently used first.
    pub async fn open_sessions(&mut self) -> Result<Vec<Session>> {
        let sql = "SELECT state FROM delx.sessions
                   WHERE fleet = $1 AND agent = $2 AND active_hour >= $3
                   ORDER BY active_hour DESC, first_position DESC LIMIT $4";
        let since = (self.now - Session::IDLE_TIMEOUT).hour();
        let rows = self.rows(sql, params![since, Self::LIST_LIMIT as i64]).await?;
        let mut open =
            rows.iter().map(|row| self.adopt_session(row)).collect::<Result<Vec<_>>>()?;
        open.retain(|session| session.is_open(self.now));
        open.sort_by_key(|session| -session.last_position);
        Ok(open)
    }

    pub async fn incident(&mut self, id: IncidentId) -> Result<Option<Incident>> {
        if let Some(incident) = self.view.incidents.get(&id) {
            return Ok(Some(incident.clone()));
        }
        let sql = "SELECT state FROM delx.incidents WHERE fleet = $1 AND agent = $2 AND id = $3";
        let rows = self.probe(sql, params![id]).await?;
        rows.first().map(|row| Ok(self.adopt_incident(row.unpack(0)?))).transpose()
    }

    /// Most recently seen first.
    pub async fn open_incidents(&mut self) -> Result<Vec<Incident>> {
        let sql = "SELECT state FROM delx.incidents
                   WHERE fleet = $1 AND agent = $2 AND active_hour >= $3
                   ORDER BY active_hour DESC, first_position DESC LIMIT $4";
        let since = (self.now - Incident::QUIET_TIMEOUT).hour();
        let rows = self.rows(sql, params![since, Self::LIST_LIMIT as i64]).await?;
        let mut open = rows
            .iter()
            .map(|row| Ok(self.adopt_incident(row.unpack(0)?)))
            .collect::<Result<Vec<_>>>()?;
        open.retain(|incident| incident.is_open(self.now));
        open.sort_by_key(|incident| -incident.last_position);
        Ok(open)
    }
}
