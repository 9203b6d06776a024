//! One agent's record as a call sees it: what was read, with what the call has staged on top.

mod reads;
mod shelves;

use delx_domain::chain::{Hash, Head, Link};
use delx_domain::projection::{Agent, Projections, Session};
use delx_domain::{AgentId, Event, Position, SessionId, StreamId, StreamKey, Timestamp};

use crate::db::{Param, Row, params};
use crate::tables::Rows;
use crate::writer::Part;
use crate::{IdempotencyKey, Remembered, Result, Store};

pub struct Record {
    store: Store,
    /// The last position known to be stored.
    stored: Position,
    head: Head,
    /// The rows read so far, with the staged events folded in.
    view: Projections,
    staged: Rows,
    now: Timestamp,
}

impl Store {
    /// Reads where `key` stands. An agent with no events has an empty record.
    pub async fn record(&self, key: &StreamKey, now: Timestamp) -> Result<Record> {
        // Nearly every call goes on with the session used last, so it comes along.
        let sql = "SELECT t.spelling, t.stream_id, t.position, t.hash, t.state, s.state
                   FROM delx.streams t LEFT JOIN delx.sessions s
                       ON s.fleet = t.fleet AND s.agent = t.agent AND s.id = t.last_session
                   WHERE t.fleet = $1 AND t.agent = $2";
        let mut view = Projections::default();
        let head = match self.gatherer.first(sql, params![key.fleet, &key.agent]).await? {
            None => Head::empty(StreamId::random(), key.agent.clone()),
            Some(row) => {
                view.agent = row.json(4)?;
                let session: Option<Session> = row.optional(5, Row::json)?;
                view.sessions.extend(session.map(|session| (session.id, session)));
                read_head(&row)?
            }
        };
        let staged = Rows::new(key.clone());
        Ok(Record { store: self.clone(), stored: head.position, head, view, staged, now })
    }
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

    /// Stages an event. The session and incident it changes must have been read through this record.
    pub fn append(&mut self, session: Option<SessionId>, event: Event) -> Result<Link> {
        let link = self.head.append(event.event_type(), session, self.now, event.payload()?);
        self.view.apply(&link.header, Some(&event));
        self.staged.event(link.clone());
        Ok(link)
    }

    /// Stages the answer that a repeat of this call will get.
    pub fn remember(&mut self, key: &IdempotencyKey, answer: Remembered) {
        self.staged.remembered(key, answer, self.now);
    }

    /// Stages the agent's token, in place of any it had.
    pub fn set_token(&mut self, hash: Hash) {
        self.staged.agent_token(hash);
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
    pub(crate) fn take_staged(&mut self) -> Result<Option<Part>> {
        if self.staged.rows.is_empty() {
            return Ok(None);
        }
        let emptied = Rows::new(self.key().clone());
        let mut rows = std::mem::replace(&mut self.staged, emptied);
        let expected = std::mem::replace(&mut self.stored, self.head.position);
        if self.head.position > expected {
            rows.head(&self.head, &self.view.agent)?;
        }
        rows.states(&self.view, expected)?;
        rows.drain(&mut self.view, &[])?;
        Ok(Some(Part { expected, rows }))
    }
}
