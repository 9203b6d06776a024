//! The [`Record`] type: what it holds, and how its other modules query the agent's rows.

use delx_domain::chain::{Head, StoredEvent};
use delx_domain::projection::{Agent, Incident, Precedents, Projections, Session};
use delx_domain::{AgentId, Fingerprint, Position, SessionId, StreamKey, Timestamp};

use crate::sql::{FromRow, Param, Sql, stream_params};
use crate::tables::{QueueId, Revision, SessionRow};
use crate::write::StreamRows;
use crate::{Result, Store, StoredReply};

/// One agent's record for the length of one call.
///
/// The call reads the agent's projections through it, and stages events and rows on it. Nothing is
/// stored until the record is passed to [`Store::commit`].
pub struct Record {
    pub(crate) store: Store,
    /// The position of the last event that is known to be stored.
    pub(super) stored_position: Position,
    /// The revision that the stored head must still have for a commit to succeed.
    pub(super) revision: Revision,
    /// The end of the chain, including the staged events.
    pub(super) head: Head,
    /// The projections that have been read so far, with the staged events folded in.
    pub(super) loaded: Projections,
    /// The session that is stored in the head.
    pub(super) head_session: Option<HeadSession>,
    /// The session that a heartbeat has changed without an event.
    pub(super) kept_open: Option<SessionId>,
    /// The history of the failure that was named when the head was read.
    pub(super) prefetched_history: Option<(Fingerprint, FailureHistory)>,
    /// The reply of the idempotency key that was named then.
    pub(super) stored_reply: Option<StoredReply>,
    pub(super) has_webhooks: bool,
    pub(super) has_lessons: bool,
    /// Whether the fleet has a fix for any failure, as of the last history that was read.
    pub(super) fleet_has_solved: bool,
    /// The sizes of the recent steps and of the working state that were read.
    pub(crate) steps_bytes: usize,
    pub(crate) working_state_bytes: usize,
    /// By how much the staged ones are larger.
    pub(crate) working_bytes_added: usize,
    pub(crate) oldest_queued: Option<QueueId>,
    /// The queued call that the next commit removes.
    pub(crate) dequeues: Option<QueueId>,
    pub(super) staged_events: Vec<StoredEvent>,
    pub(super) staged_rows: StreamRows,
    pub(super) now: Timestamp,
}

/// Which session the head holds, and the `active_hour` that the session's own row has.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct HeadSession {
    pub(super) id: SessionId,
    active_hour: Option<i64>,
}

impl HeadSession {
    pub(super) fn of(session: &Session) -> Self {
        Self { id: session.id, active_hour: SessionRow::active_hour(session) }
    }
}

/// The agent's latest incident of one failure, and the votes on that failure that it may learn
/// from.
pub(super) struct FailureHistory {
    pub(super) latest_incident: Option<Incident>,
    pub(super) votes: Precedents,
    pub(super) fleet_has_solved: bool,
}

impl Record {
    /// Makes a record that knows only where its chain ends.
    pub(super) fn at_head(store: &Store, key: &StreamKey, head: Head, now: Timestamp) -> Self {
        Self {
            store: store.clone(),
            stored_position: head.position,
            revision: 0,
            head,
            loaded: Projections::default(),
            head_session: None,
            kept_open: None,
            prefetched_history: None,
            stored_reply: None,
            has_webhooks: false,
            has_lessons: false,
            fleet_has_solved: false,
            steps_bytes: 0,
            working_state_bytes: 0,
            working_bytes_added: 0,
            oldest_queued: None,
            dequeues: None,
            staged_events: Vec::new(),
            staged_rows: StreamRows::new(key.clone()),
            now,
        }
    }

    pub fn key(&self) -> &StreamKey {
        &self.staged_rows.stream
    }

    /// The agent's id, in the spelling that was used first.
    pub fn agent_id(&self) -> &AgentId {
        &self.head.agent
    }

    /// The end of the agent's chain, including the staged events.
    pub fn head(&self) -> &Head {
        &self.head
    }

    /// The agent's state, with the staged events folded in.
    pub fn agent(&self) -> &Agent {
        &self.loaded.agent
    }

    /// The time of the call, which its events carry.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Whether the agent has no stored events.
    pub fn is_new(&self) -> bool {
        self.stored_position == 0
    }

    /// Whether the fleet has any webhook. If it has none, nothing can raise an alert.
    pub fn has_webhooks(&self) -> bool {
        self.has_webhooks
    }

    /// Whether the fleet has any lesson that has not expired.
    pub fn has_lessons(&self) -> bool {
        self.has_lessons
    }

    /// Runs a query about this agent. The fleet is `$1`, the agent is `$2`, and `rest` follows.
    pub(crate) async fn rows<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        rest: Vec<Param>,
    ) -> Result<Vec<T>> {
        self.store.db.rows(sql, stream_params(self.key(), rest)).await
    }

    /// Does the same as [`Self::rows`] for a quick point read, which shares its round trip with the
    /// reads of other calls. The rows come in no particular order.
    pub(crate) async fn batched_rows<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        rest: Vec<Param>,
    ) -> Result<Vec<T>> {
        self.store.read_batcher.rows(sql, stream_params(self.key(), rest)).await
    }

    /// Does the same as [`Self::batched_rows`], for a query that has at most one row.
    pub(crate) async fn batched_first<T: FromRow>(
        &self,
        sql: impl Into<Sql>,
        rest: Vec<Param>,
    ) -> Result<Option<T>> {
        self.store.read_batcher.first(sql, stream_params(self.key(), rest)).await
    }
}
