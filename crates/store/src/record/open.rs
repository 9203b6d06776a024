//! The one read with which every call starts.

use delx_domain::chain::Head;
use delx_domain::projection::{Projections, Session, VERSION};
use delx_domain::{Fingerprint, StreamId, StreamKey, Timestamp};

use super::precedents::{History, history_columns};
use super::{Record, carried};
use crate::db::{Row, params};
use crate::rows::Rows;
use crate::{QueueId, Result, Store, StoreError, Verification};

/// Nearly every call goes on with the session used last, so it comes along. So does whether the
/// fleet has any webhook or lesson, which spares most calls a look for one, and so do the checks
/// that the projections are whole and that no call of the agent is queued.
macro_rules! select_head {
    ($($more:expr),*) => {
        concat!(
            "SELECT spelling, stream_id, position, hash, revision, agent_state, session,
                 (SELECT agent FROM delx.webhooks WHERE fleet = $1 ORDER BY agent LIMIT 1)
                     IS NOT NULL AS watched,
                 (SELECT expires_at FROM delx.lessons WHERE fleet = $1
                  ORDER BY expires_at DESC LIMIT 1) AS taught_until,
                 (SELECT version FROM delx.projections WHERE stage = 'complete') AS version,
                 (SELECT id FROM delx.queued_calls WHERE fleet = $1 AND agent = $2
                  ORDER BY id LIMIT 1) AS oldest_queued",
            $(", ", $more,)*
            " FROM (SELECT 1) AS anyway LEFT JOIN delx.streams ON fleet = $1 AND agent = $2"
        )
    };
}

pub(crate) const SELECT_HEAD: &str =
    "SELECT spelling, stream_id, position, hash FROM delx.streams WHERE fleet = $1 AND agent = $2";

/// From a row that starts `spelling, stream_id, position, hash`.
pub(crate) fn read_head(row: &Row) -> Result<Head> {
    Ok(Head {
        agent: row.parse(0)?,
        stream: row.parse(1)?,
        position: row.get(2)?,
        hash: row.bytes(3)?,
    })
}

impl Store {
    /// Reads where `key` stands. An agent with no events has an empty record. During a rebuild it
    /// fails at once, since its caller may hold the stream's turn.
    pub async fn record(&self, key: &StreamKey, now: Timestamp) -> Result<Record> {
        self.record_for(key, None, now).await
    }

    /// As [`Self::record`], and the same trip fetches what [`Record::history_of`] will be asked.
    pub async fn record_for(
        &self,
        key: &StreamKey,
        failure: Option<&Fingerprint>,
        now: Timestamp,
    ) -> Result<Record> {
        let (sql, params) = match failure {
            Some(failure) => {
                (select_head!(history_columns!()), params![key.fleet, &key.agent, failure])
            }
            None => (select_head!(), params![key.fleet, &key.agent]),
        };
        let row = self.gatherer.first(sql, params).await?;
        let row = row.ok_or_else(|| StoreError::corrupt("a head read gave no row"))?;
        if row.get::<Option<i64>>(9)? != Some(VERSION) {
            // This fails with the better reason if a later release has taken the store over.
            self.db.stage().await?;
            return Err(StoreError::Rebuilding);
        }
        let mut view = Projections::default();
        let head = match row.optional(0, |row, _| read_head(row))? {
            None => Head::empty(StreamId::random(), key.agent.clone()),
            Some(head) => {
                view.agent = row.unpack(5)?;
                let session: Option<Session> = row.optional(6, Row::unpack)?;
                view.sessions.extend(session.map(|session| (session.id, session)));
                head
            }
        };
        let history = failure.map(|_| History::read(&row, 11)).transpose()?;
        Ok(Record {
            revision: row.get::<Option<_>>(4)?.unwrap_or(0),
            carried: view.last_session().map(carried),
            view,
            foreseen: failure.cloned().zip(history),
            is_watched: row.get(7)?,
            has_lessons: row.optional(8, Row::time)?.is_some_and(|until| now < until),
            oldest_queued: row.get::<Option<_>>(10)?.map(QueueId),
            ..self.bare_record(key, head, now)
        })
    }

    /// [`Record::verify`] without reading a projection, so that it works on a store of any
    /// projection version, and in the middle of a rebuild.
    pub async fn verify(&self, key: &StreamKey) -> Result<Verification> {
        let Some(row) = self.db.first(SELECT_HEAD, params![key.fleet, &key.agent]).await? else {
            return Ok(Ok(0));
        };
        self.bare_record(key, read_head(&row)?, Timestamp::now()).verify().await
    }

    /// A record that knows only where its chain ends.
    fn bare_record(&self, key: &StreamKey, head: Head, now: Timestamp) -> Record {
        Record {
            store: self.clone(),
            stored: head.position,
            revision: 0,
            head,
            view: Projections::default(),
            carried: None,
            kept_open: None,
            foreseen: None,
            is_watched: false,
            has_lessons: false,
            oldest_queued: None,
            dequeues: None,
            appended: Vec::new(),
            staged: Rows::new(key.clone()),
            now,
        }
    }
}
