//! Loading a record: the one read with which every call starts.

use delx_domain::chain::Head;
use delx_domain::projection::{Projections, VERSION};
use delx_domain::{Fingerprint, Hash, StreamId, StreamKey, Timestamp};

use super::events::Verification;
use super::history::{HISTORY_COLUMNS, HistoryRow};
use super::state::{HeadSession, Record};
use crate::sql::{FromRow, Row, params, sql, stream_params};
use crate::tables::{QueueId, Revision, StreamRow};
use crate::{IdempotencyKey, Result, Store, StoreError, StoredReply};

/// The columns that are read along with the head. Each saves most calls a query of their own.
const EXTRA_COLUMNS: &str = ",
    (SELECT agent FROM delx.webhooks WHERE fleet = $1 ORDER BY agent LIMIT 1) AS any_webhook_owner,
    (SELECT expires_at FROM delx.lessons WHERE fleet = $1
     ORDER BY expires_at DESC LIMIT 1) AS last_lesson_expiry,
    (SELECT version FROM delx.projections WHERE stage = 'complete') AS complete_version,
    (SELECT id FROM delx.queued_calls WHERE fleet = $1 AND agent = $2
     ORDER BY id LIMIT 1) AS oldest_queued";

/// The outer join gives a row even for an agent that has no head.
const FROM_HEAD: &str =
    "FROM (SELECT 1) AS one_row LEFT JOIN delx.streams ON fleet = $1 AND agent = $2";

/// Adds the columns of a [`StoredReply`] to the head, for the tool `$4` and the key `$5` at the time `$6`.
const JOIN_REPLY: &str = "LEFT JOIN (
    SELECT arguments, result FROM delx.idempotency
    WHERE fleet = $1 AND agent = $2 AND tool = $4 AND key = $5 AND expires_at > $6
) AS reply ON true";

/// What a call will need besides the head, and can have in the same round trip.
#[derive(Clone, Copy, Default)]
pub struct ReadAhead<'a> {
    /// The failure that will be passed to [`Record::failure_history`].
    pub failure: Option<&'a Fingerprint>,
    /// The key whose reply [`Record::stored_reply`] will return.
    pub reply_to: Option<&'a IdempotencyKey>,
}

/// A stream's head, if it has one, with the [`EXTRA_COLUMNS`].
struct HeadRead {
    stream: Option<StreamRow>,
    has_webhooks: bool,
    last_lesson_expiry: Option<Timestamp>,
    /// The version of the projections, or `None` while they are being rebuilt.
    complete_version: Option<i64>,
    oldest_queued: Option<QueueId>,
}

impl FromRow for HeadRead {
    fn from_row(row: &Row) -> Result<Self> {
        let has_head = row.get::<Option<Revision>>("revision")?.is_some();
        Ok(Self {
            stream: has_head.then(|| StreamRow::from_row(row)).transpose()?,
            has_webhooks: row.get::<Option<String>>("any_webhook_owner")?.is_some(),
            last_lesson_expiry: row.get("last_lesson_expiry")?,
            complete_version: row.get("complete_version")?,
            oldest_queued: row.get("oldest_queued")?,
        })
    }
}

impl Store {
    /// Reads an agent's record. An agent with no events has an empty one.
    ///
    /// During a rebuild this fails at once and does not wait, since the caller may hold the
    /// stream's lock.
    pub async fn record(&self, key: &StreamKey, now: Timestamp) -> Result<Record> {
        self.record_with(key, ReadAhead::default(), now).await
    }

    /// Does the same as [`Self::record`], and reads more in the same round trip.
    pub async fn record_with(
        &self,
        key: &StreamKey,
        ReadAhead { failure, reply_to }: ReadAhead<'_>,
        now: Timestamp,
    ) -> Result<Record> {
        let (mut sql, mut rest) = (StreamRow::select(EXTRA_COLUMNS), Vec::new());
        if failure.is_some() {
            (sql, rest) = (sql![sql, ",", HISTORY_COLUMNS], params![failure]);
        }
        sql = match reply_to {
            None => sql![sql, FROM_HEAD],
            Some(reply_to) => {
                rest = params![failure, reply_to.tool, reply_to.digest, now];
                sql![sql, ",", StoredReply::COLUMNS, FROM_HEAD, JOIN_REPLY]
            }
        };
        let row = self.read_batcher.raw_rows(sql, stream_params(key, rest)).await?.pop();
        let row = row.ok_or_else(|| StoreError::corrupt("a head read gave no row"))?;
        let read = HeadRead::from_row(&row)?;
        if read.complete_version != Some(VERSION) {
            // If a later release has taken the store over, this fails and says so.
            self.db.stage().await?;
            return Err(StoreError::Rebuilding);
        }

        let mut loaded = Projections::default();
        let (head, revision) = match read.stream {
            None => (Head::empty(StreamId::random(), key.agent.clone()), 0),
            Some(stream) => {
                loaded.agent = stream.agent_state.decode()?;
                if let Some(session) = &stream.session {
                    let session = session.decode()?;
                    loaded.sessions.insert(session.id, session);
                }
                (stream.head()?, stream.revision)
            }
        };
        let prefetched_history = match failure {
            Some(failure) => Some((failure.clone(), HistoryRow::from_row(&row)?.decode()?)),
            None => None,
        };
        let has_reply = reply_to.is_some() && row.get::<Option<Hash>>("arguments")?.is_some();
        Ok(Record {
            revision,
            head_session: loaded.last_session().map(HeadSession::of),
            loaded,
            prefetched_history,
            stored_reply: has_reply.then(|| StoredReply::from_row(&row)).transpose()?,
            has_webhooks: read.has_webhooks,
            has_lessons: read.last_lesson_expiry.is_some_and(|expiry| now < expiry),
            oldest_queued: read.oldest_queued,
            ..Record::at_head(self, key, head, now)
        })
    }

    /// Does the same as [`Record::verify`] without decoding a projection. So it works on a store of
    /// any projection version, and in the middle of a rebuild.
    pub async fn verify(&self, key: &StreamKey) -> Result<Verification> {
        let params = stream_params(key, params![]);
        match self.db.first::<StreamRow>(StreamRow::select_one(), params).await? {
            Some(row) => Record::at_head(self, key, row.head()?, Timestamp::now()).verify().await,
            None => Ok(Ok(0)),
        }
    }
}
