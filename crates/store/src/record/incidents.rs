//! Reading an agent's incidents. Each read is bounded, and served by an index.

use delx_domain::IncidentId;
use delx_domain::projection::Incident;

use super::state::Record;
use crate::Result;
use crate::sql::{Packed, params};
use crate::tables::IncidentRow;

impl Record {
    /// The most incidents that one read of the open ones returns.
    pub const MAX_OPEN_INCIDENTS: usize = 100;

    /// An incident that has been read or opened through this record, with the staged events folded
    /// in.
    pub fn loaded_incident(&self, id: IncidentId) -> Option<&Incident> {
        self.loaded.incidents.get(&id)
    }

    pub async fn incident(&mut self, id: IncidentId) -> Result<Option<Incident>> {
        if let Some(incident) = self.loaded_incident(id) {
            return Ok(Some(incident.clone()));
        }
        let state: Option<Packed<Incident>> =
            self.batched_first(IncidentRow::SELECT_STATE, params![id]).await?;
        state.map(|state| Ok(self.load_incident(state.decode()?))).transpose()
    }

    /// The agent's open incidents, most recently seen first.
    pub async fn open_incidents(&mut self) -> Result<Vec<Incident>> {
        self.open_incident_page(0).await
    }

    /// One page of the agent's open incidents, counted from 0.
    pub async fn open_incident_page(&mut self, page: usize) -> Result<Vec<Incident>> {
        self.filter_open_incident_page(page, |_| true).await
    }

    /// The incidents of such a page that are wanted. The others are not kept in the record.
    pub async fn filter_open_incident_page(
        &mut self,
        page: usize,
        is_wanted: impl Fn(&Incident) -> bool,
    ) -> Result<Vec<Incident>> {
        let sql = "SELECT state FROM delx.incidents
                   WHERE fleet = $1 AND agent = $2 AND active_hour >= $3
                   ORDER BY active_hour DESC, first_position DESC LIMIT $4 OFFSET $5";
        let since = (self.now - Incident::QUIET_TIMEOUT).hour();
        let mut open = Vec::new();
        let size = Self::MAX_OPEN_INCIDENTS as i64;
        let params = params![since, size, page as i64 * size];
        for state in self.rows::<Packed<Incident>>(sql, params).await? {
            let stored = state.decode()?;
            let current = self.loaded_incident(stored.id).unwrap_or(&stored);
            if current.is_open(self.now) && is_wanted(current) {
                open.push(self.load_incident(stored));
            }
        }
        open.sort_by_key(|incident| -incident.last_position);
        Ok(open)
    }

    /// Adds a stored incident to the loaded projections. A copy that is already loaded is kept and
    /// returned, since it may have staged events folded in.
    pub(super) fn load_incident(&mut self, incident: Incident) -> Incident {
        self.loaded.incidents.entry(incident.id).or_insert(incident).clone()
    }
}
