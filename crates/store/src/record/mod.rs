//! One agent's record as a call sees it: what was read, with what the call has staged on top.

mod briefs;
mod open;
mod precedents;
mod reads;
mod resumes;
mod search;
mod shelves;

use std::mem::{replace, take};

use delx_domain::chain::{Head, StoredEvent};
use delx_domain::health::HeartbeatState;
use delx_domain::projection::{Agent, Projections, Session};
use delx_domain::{AgentId, Event, Fingerprint, Hash, Position, SessionId, StreamKey, Timestamp};

pub(crate) use self::open::{SELECT_HEAD, read_head};
use self::precedents::History;
pub use self::search::Wanted;
use crate::db::{Param, Part, Revision, Row, params};
use crate::rows::{Rows, active_hour};
use crate::tables::Table;
use crate::{IdempotencyKey, QueueId, Remembered, Result, Store, tallies};

pub struct Record {
    store: Store,
    /// The last position known to be stored.
    stored: Position,
    revision: Revision,
    head: Head,
    /// The rows read so far, with the staged events folded in.
    view: Projections,
    /// The session that is stored with the head, and the hour that its own row has.
    carried: Option<(SessionId, Option<i64>)>,
    /// The session that a heartbeat has changed, with no event.
    kept_open: Option<SessionId>,
    /// The history of a failure, if that was read along with the head.
    foreseen: Option<(Fingerprint, History)>,
    is_watched: bool,
    has_lessons: bool,
    pub(crate) oldest_queued: Option<QueueId>,
    /// The queued call that the next commit removes.
    pub(crate) dequeues: Option<QueueId>,
    appended: Vec<StoredEvent>,
    staged: Rows,
    now: Timestamp,
}

fn carried(session: &Session) -> (SessionId, Option<i64>) {
    (session.id, active_hour(session))
}

impl Record {
    pub fn key(&self) -> &StreamKey {
        &self.staged.stream
    }

    /// In the spelling that was used first.
    pub fn agent_id(&self) -> &AgentId {
        &self.head.agent
    }

    /// With the staged events counted.
    pub fn head(&self) -> &Head {
        &self.head
    }

    pub fn agent(&self) -> &Agent {
        &self.view.agent
    }

    /// The time of the call, which its events carry.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Whether the agent had no events when the record was read.
    pub fn is_new(&self) -> bool {
        self.stored == 0
    }

    /// False when the fleet has no webhook, and so nothing can raise an alert.
    pub fn is_watched(&self) -> bool {
        self.is_watched
    }

    /// False when the fleet has no lesson that is still live.
    pub fn has_lessons(&self) -> bool {
        self.has_lessons
    }

    /// Stages an event. The session and incident it changes must have been read through this record.
    pub fn append(&mut self, session: Option<SessionId>, event: Event) -> Result<StoredEvent> {
        let link = self.head.append(event.event_type(), session, self.now, event.payload()?);
        self.view.apply(&link.header, Some(&event));
        self.appended.push(link.clone());
        Ok(link)
    }

    /// Where the agent's heartbeats stand, if it sends any.
    pub async fn pulse(&self) -> Result<Option<HeartbeatState>> {
        let sql = "SELECT state FROM delx.pulses WHERE fleet = $1 AND agent = $2";
        self.probe(sql, params![]).await?.first().map(|row| row.json(0)).transpose()
    }

    /// Stages the answer that a repeat of this call will get.
    pub fn remember(&mut self, key: &IdempotencyKey, answer: Remembered) {
        self.staged.remembered(key, answer, self.now);
    }

    /// Stages the agent's token, in place of any it had.
    pub fn set_token(&mut self, hash: Hash) {
        self.staged.agent_token(hash);
    }

    /// Stages a row of the agent's.
    pub(crate) fn stage(&mut self, table: Table, columns: Vec<Param>) {
        self.staged.push(table, columns);
    }

    /// Counts a session in view as used now.
    pub(crate) fn keep_open(&mut self, id: SessionId) {
        if let Some(session) = self.view.sessions.get_mut(&id) {
            session.last_active = session.last_active.max(self.now);
            self.kept_open = Some(id);
        }
    }

    /// `fleet, agent` and then `rest`, as `$1`, `$2` and so on.
    pub(crate) fn params(&self, rest: Vec<Param>) -> Vec<Param> {
        [params![self.key().fleet, &self.key().agent], rest].into_iter().flatten().collect()
    }

    pub(crate) async fn rows(&self, sql: &'static str, rest: Vec<Param>) -> Result<Vec<Row>> {
        self.store.db.rows(sql, self.params(rest)).await
    }

    /// [`Self::rows`] for a point read that most calls make, which shares its trip with others.
    pub(crate) async fn probe(&self, sql: &'static str, rest: Vec<Param>) -> Result<Vec<Row>> {
        self.store.gatherer.rows(sql, self.params(rest)).await
    }

    /// Everything staged, with the projection rows that it changed.
    pub(crate) async fn take_staged(&mut self) -> Result<Option<Part>> {
        if self.appended.is_empty() && self.staged.rows.is_empty() && self.dequeues.is_none() {
            return Ok(None);
        }
        self.index_segments().await?;
        let emptied = Rows::new(self.key().clone());
        let mut rows = replace(&mut self.staged, emptied);
        let expected = replace(&mut self.stored, self.head.position);
        let read_at = self.revision;
        let head = (self.stored > 0)
            .then(|| rows.head(read_at, &self.head, self.stored, &self.view))
            .transpose()?;
        self.revision += Revision::from(head.is_some());
        self.appended.drain(..).for_each(|link| rows.event(link));
        self.stage_sessions(&mut rows, expected)?;
        rows.incidents(&self.view, expected)?;
        rows.drain(&mut self.view, &[])?;
        let Rows { stream, rows } = rows;
        let tallies = tallies::log_lines(stream.fleet, take(&mut self.view.tallies))?;
        Ok(Some(Part { stream, read_at, head, rows, tallies, dequeues: self.dequeues.take() }))
    }

    /// The head carries the latest session. Its own row is left behind until the columns that find
    /// it change, or another session takes its place.
    fn stage_sessions(&mut self, rows: &mut Rows, since: Position) -> Result<()> {
        let before = replace(&mut self.carried, self.view.last_session().map(carried));
        let kept_open = self.kept_open.take();
        for session in self.view.sessions.values() {
            let has_changed = session.last_position > since || kept_open == Some(session.id);
            let was_carried = before.is_some_and(|(id, _)| id == session.id);
            let is_due = if was_carried { before != self.carried } else { has_changed };
            if is_due {
                rows.session(session)?;
            }
        }
        Ok(())
    }
}
