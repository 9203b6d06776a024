//! The one read with which every call starts.

use delx_domain::chain::Head;
use delx_domain::projection::{Projections, Session};
use delx_domain::{Fingerprint, StreamId, StreamKey, Timestamp};

use super::precedents::{History, history_columns};
use super::{Record, carried};
use crate::db::{Row, params};
use crate::rows::Rows;
use crate::{Result, Store, StoreError};

/// Nearly every call goes on with the session used last, so it comes along. So does whether the
/// fleet has any webhook or lesson, which spares most calls a look for one.
macro_rules! select_head {
    ($($more:expr),*) => {
        concat!(
            "SELECT spelling, stream_id, position, hash, revision, state, session,
                 (SELECT agent FROM delx.webhooks WHERE fleet = $1 ORDER BY agent LIMIT 1)
                     IS NOT NULL AS watched,
                 (SELECT expires_at FROM delx.lessons WHERE fleet = $1
                  ORDER BY expires_at DESC LIMIT 1) AS taught_until",
            $(", ", $more,)*
            " FROM (SELECT 1) AS anyway LEFT JOIN delx.streams ON fleet = $1 AND agent = $2"
        )
    };
}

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
    /// Reads where `key` stands. An agent with no events has an empty record.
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
        let history = failure.map(|_| History::read(&row, 9)).transpose()?;
        Ok(Record {
            store: self.clone(),
            stored: head.position,
            revision: row.get::<Option<_>>(4)?.unwrap_or(0),
            head,
            carried: view.last_session().map(carried),
            view,
            kept_open: None,
            foreseen: failure.cloned().zip(history),
            is_watched: row.get(7)?,
            has_lessons: row.optional(8, Row::time)?.is_some_and(|until| now < until),
            appended: Vec::new(),
            staged: Rows::new(key.clone()),
            now,
        })
    }
}
