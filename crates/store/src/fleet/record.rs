//! What reports and the console read of one agent. None of it grows with the agent's history.

use delx_domain::chain::{ChainError, Head, StoredEvent};
use delx_domain::projection::{EventIndex, Incident};
use delx_domain::{EventType, Position, Timestamp};
use futures_util::future::try_join_all;

use crate::db::params;
use crate::history::{PAGE, PAGE_AFTER, select_links};
use crate::{Record, Result, Verification};

/// How many events a read that has no index for its question looks through.
const LOOKBACK: Position = 5_000;

/// An agent's backlog counts an incident until the end of the day on which it goes quiet.
pub(super) fn oldest_open_hour(now: Timestamp) -> i64 {
    Timestamp::of_day((now - Incident::QUIET_TIMEOUT).day()).hour()
}

impl Record {
    /// The incidents of the agent's backlog: the escalated first, and then the latest.
    pub async fn pressing_incidents(&self, limit: u8) -> Result<Vec<Incident>> {
        let sql = "SELECT state FROM delx.incidents
                   WHERE fleet = $1 AND agent = $2 AND active_hour >= $3
                   ORDER BY escalated DESC, active_hour DESC, first_position DESC LIMIT $4";
        let params = params![oldest_open_hour(self.now()), i64::from(limit)];
        self.rows(sql, params).await?.iter().map(|row| row.unpack(0)).collect()
    }

    /// The `count` events that end at `last`, oldest first.
    pub async fn events_through(&self, last: Position, count: i64) -> Result<Vec<StoredEvent>> {
        self.links(&self.rows(PAGE_AFTER, params![last - count, last, count]).await?)
    }

    /// The newest events that name an incident, after its first report. Newest first.
    pub async fn events_about(&self, incident: &Incident, limit: u8) -> Result<Vec<StoredEvent>> {
        let sql = select_links!(
            "FROM delx.events e
             WHERE fleet = $1 AND agent = $2 AND position > $3 AND position <= $4
                 AND payload LIKE $5
             ORDER BY position DESC LIMIT $6"
        );
        let after = incident.first_position.max(incident.last_position - LOOKBACK);
        // A quotation mark within an agent's words is escaped, so they cannot match.
        let naming = format!(r#"%"incident_id":"{}"%"#, incident.id);
        let params = params![after, incident.last_position, naming, i64::from(limit)];
        self.links(&self.rows(sql, params).await?)
    }

    /// The newest failure reports since a time, newest first.
    pub async fn failure_reports(&self, since: Timestamp, limit: u8) -> Result<Vec<StoredEvent>> {
        let sql = select_links!(
            "FROM delx.events e
             WHERE fleet = $1 AND agent = $2 AND position > $3 AND type = $4 AND at >= $5
             ORDER BY position DESC LIMIT $6"
        );
        let (after, kind) = (self.head().position - LOOKBACK, EventType::FailureReported);
        let params = params![after, <&str>::from(kind), since, i64::from(limit)];
        self.links(&self.rows(sql, params).await?)
    }

    /// The latest event of each of the newest handoffs on a shelf, ended or not. Newest first.
    pub async fn handoffs(&self, shelf: EventIndex, limit: u8) -> Result<Vec<StoredEvent>> {
        let sql = "SELECT position FROM delx.bookmarks
                   WHERE fleet = $1 AND agent = $2 AND shelf = $3 ORDER BY position DESC LIMIT $4";
        let marks = self.rows(sql, params![<&str>::from(shelf), i64::from(limit)]).await?;
        let positions = marks.iter().map(|mark| mark.get(0)).collect::<Result<Vec<_>>>()?;
        let links = try_join_all(positions.into_iter().map(|at| self.event_at(at))).await?;
        Ok(links.into_iter().flatten().collect())
    }

    /// Checks that the newest page of events leads to the head, and says how many that is.
    pub async fn verify_newest(&self) -> Result<Verification> {
        let end = self.head();
        if end.position <= PAGE {
            return self.verify().await;
        }
        let links = self.events_through(end.position, PAGE + 1).await?;
        let hash = links.first().map_or([0; 32], |before| before.hash);
        let mut head = Head { position: end.position - PAGE, hash, ..end.clone() };
        let walk = links.iter().skip(1).try_for_each(|link| head.verify_next(link));
        Ok(walk.and_then(|()| match head == *end {
            true => Ok(PAGE),
            false => Err(ChainError::Hash(end.position)),
        }))
    }
}
