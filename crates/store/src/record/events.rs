//! Reading an agent's stored events, and verifying their hash chain.

use delx_domain::Position;
use delx_domain::chain::{ChainError, ChainVerifier, StoredEvent};
use delx_domain::projection::Session;

use super::pages::{PAGE_BYTES, REPORT_BYTES};
use super::state::Record;
use crate::Result;
use crate::sql::{Param, Sql, params};
use crate::tables::{EVENT_PAGE_SIZE, EventRow};

/// The outcome of verifying a chain: how many events were checked, or where the chain breaks.
pub type Verification = std::result::Result<Position, ChainError>;

impl Record {
    /// Runs a query for the agent's [`EventRow`]s, with parameters as in [`Self::rows`].
    pub(crate) async fn query_events(
        &self,
        sql: Sql,
        rest: Vec<Param>,
    ) -> Result<Vec<StoredEvent>> {
        let rows: Vec<EventRow> = self.rows(sql, rest).await?;
        Ok(rows.into_iter().map(|row| row.into_event(&self.head)).collect())
    }

    /// The page of events that follows `position`. It never goes past this record's head, and
    /// only an empty page means that the head is reached.
    pub async fn events_after(&self, position: Position) -> Result<Vec<StoredEvent>> {
        let range = params![position, self.head.position, EVENT_PAGE_SIZE];
        let from = "FROM delx.events
                    WHERE fleet = $1 AND agent = $2 AND position > $3 AND position <= $4
                    ORDER BY position LIMIT $5";
        Ok(self.query_page(from, range, usize::MAX, PAGE_BYTES).await?.events)
    }

    pub async fn event_at(&self, position: Position) -> Result<Option<StoredEvent>> {
        let sql =
            EventRow::select("FROM delx.events WHERE fleet = $1 AND agent = $2 AND position = $3");
        let row: Option<EventRow> = self.batched_first(sql, params![position]).await?;
        Ok(row.map(|row| row.into_event(&self.head)))
    }

    /// The latest events of a session, newest first. There are fewer than `limit` if they are
    /// large.
    pub async fn events_of(&self, session: &Session, limit: u8) -> Result<Vec<StoredEvent>> {
        let from = "FROM delx.events
                    WHERE fleet = $1 AND agent = $2 AND position BETWEEN $3 AND $4 AND session = $5
                    ORDER BY position DESC LIMIT $6";
        let Session { first_position, last_position, id, .. } = *session;
        let params = params![first_position, last_position, id, limit];
        Ok(self.query_page(from, params, limit.into(), REPORT_BYTES).await?.events)
    }

    /// Walks the whole chain, a page at a time, and checks that it ends at the stored head.
    pub async fn verify(&self) -> Result<Verification> {
        let head = self.head();
        let mut audit = ChainVerifier::new(head.stream, head.agent.clone());
        loop {
            let page = self.events_after(audit.head().position).await?;
            if page.is_empty() {
                return Ok(audit.finish(head).map(|()| head.position));
            }
            if let Err(fault) = page.iter().try_for_each(|event| audit.verify_next(event)) {
                return Ok(Err(fault));
            }
        }
    }
}
