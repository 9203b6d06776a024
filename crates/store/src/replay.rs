//! Folding a stream's stored events into its projections, a page at a time.
//!
//! Like a call, each page reads only the rows that its events touch. So memory does not grow with
//! the stream, and a replay can go on from any head that an earlier page stored.

use std::collections::BTreeSet;
use std::mem::take;
use std::ops::RangeInclusive;
use std::slice;

use delx_domain::chain::Head;
use delx_domain::projection::{Agent, Incident, Projections, Session};
use delx_domain::{FleetId, Position, SessionId, StreamKey, Timestamp};
use serde::de::DeserializeOwned;

use crate::db::{Param, Part, Revision, Row, Transaction, blocking, params};
use crate::history::{PAGE, PAGE_AFTER, links};
use crate::record::read_head;
use crate::rows::Rows;
use crate::upcast::UpcastEvents;
use crate::{Result, Upcast, tallies};

/// A statement that returns heads in the columns of [`Replay::resume`].
macro_rules! select_progress {
    ($rest:literal) => {
        concat!(
            "SELECT spelling, stream_id, position, hash, fleet, revision, folded_through, agent_state
             FROM delx.streams ",
            $rest
        )
    };
}
pub(crate) use select_progress;

pub(crate) struct Replay {
    key: StreamKey,
    head: Head,
    revision: Revision,
    folded_through: Position,
    agent: Agent,
    upcast: Upcast,
}

impl Replay {
    /// Starts at the first event of a stream that has no projections.
    pub(crate) fn start(key: StreamKey, head: Head, revision: Revision, upcast: Upcast) -> Self {
        Self { key, head, revision, folded_through: 0, agent: Agent::default(), upcast }
    }

    /// Goes on from a row of [`select_progress`].
    pub(crate) fn resume(row: &Row, upcast: Upcast) -> Result<Self> {
        let head = read_head(row)?;
        let key = StreamKey { fleet: FleetId(row.get(4)?), agent: head.agent.clone() };
        let start = Self::start(key, head, row.get(5)?, upcast);
        Ok(match row.get(6)? {
            // Until the first page is stored, the head still holds the state of an earlier version.
            0 => start,
            folded_through => Self { folded_through, agent: row.unpack(7)?, ..start },
        })
    }

    pub(crate) fn events_left(&self) -> Position {
        self.head.position - self.folded_through
    }

    /// Folds the next page, and gives what it changed. That must be stored before the next page.
    pub(crate) async fn fold_page(&mut self, tx: &mut Transaction) -> Result<Part> {
        let (after, last) =
            (self.folded_through, self.head.position.min(self.folded_through + PAGE));
        let events = self.read_events(tx, after, last).await?;
        let beats =
            if last == self.head.position { self.last_beats(tx).await? } else { Vec::new() };
        let mut view = self.read_rows_for(tx, &events, &beats).await?;
        let unverified = self.unverified_ranges(tx).await?;

        let (mut rows, head, read_at) =
            (Rows::new(self.key.clone()), self.head.clone(), self.revision);
        // A page can be megabytes of logs, which the process's other tasks must not wait for.
        let (part, agent) = blocking(move || {
            events.iter().for_each(|(header, event)| view.apply(header, event));
            for (id, at) in beats {
                if let Some(session) = view.sessions.get_mut(&id) {
                    session.last_active = session.last_active.max(at);
                }
            }
            if last % PAGE == 0 {
                rows.segment(&events, last);
            }
            view.sessions.values().try_for_each(|session| rows.session(session))?;
            rows.incidents(&view, after)?;
            rows.drain(&mut view, &unverified)?;
            // A new revision, so that a call which read the old projections cannot put them back.
            let head = Some(rows.head(read_at, &head, last, &view)?);
            let Rows { stream, rows } = rows;
            let tallies = tallies::log_lines(stream.fleet, view.tallies)?;
            Ok((Part { stream, read_at, head, rows, tallies, dequeues: None }, view.agent))
        })
        .await?;
        (self.folded_through, self.revision, self.agent) = (last, read_at + 1, agent);
        Ok(part)
    }

    /// `fleet, agent` and then `rest`, as `$1`, `$2` and so on.
    fn params(&self, rest: Vec<Param>) -> Vec<Param> {
        [params![self.key.fleet, &self.key.agent], rest].concat()
    }

    /// A row with a damaged header is left out, so that it cannot stop the rebuild of a whole store.
    async fn read_events(
        &self,
        tx: &mut Transaction,
        after: Position,
        last: Position,
    ) -> Result<UpcastEvents> {
        let mut page = Vec::new();
        for row in tx.rows(PAGE_AFTER, self.params(params![after, last, PAGE])).await? {
            match links(&self.head, slice::from_ref(&row)) {
                Ok(link) => page.extend(link),
                Err(error) => {
                    tracing::warn!(stream = %self.head.stream, %error, "an event is left out")
                }
            }
        }
        let upcast = self.upcast;
        blocking(move || Ok(UpcastEvents::read(page, upcast))).await
    }

    /// A heartbeat keeps its session open without an event, so the events alone would leave it idle.
    async fn last_beats(&self, tx: &mut Transaction) -> Result<Vec<(SessionId, Timestamp)>> {
        let sql = "SELECT session, max(received_at) FROM delx.samples
                   WHERE fleet = $1 AND agent = $2 AND session IS NOT NULL GROUP BY session";
        let rows = tx.rows(sql, self.params(params![])).await?;
        rows.iter().map(|row| Ok((row.parse(0)?, row.time(1)?))).collect()
    }

    /// The positions whose votes and lessons are not shared.
    async fn unverified_ranges(
        &self,
        tx: &mut Transaction,
    ) -> Result<Vec<RangeInclusive<Position>>> {
        let sql = "SELECT first_position, last_position FROM delx.unverified_imports
                   WHERE fleet = $1 AND agent = $2";
        let rows = tx.rows(sql, self.params(params![])).await?;
        rows.iter().map(|row| Ok(row.get(0)?..=row.get(1)?)).collect()
    }

    /// The agent, with the sessions and incidents of earlier pages that this page may change.
    async fn read_rows_for(
        &mut self,
        tx: &mut Transaction,
        events: &UpcastEvents,
        beats: &[(SessionId, Timestamp)],
    ) -> Result<Projections> {
        let mut view = Projections { agent: take(&mut self.agent), ..Projections::default() };
        if self.folded_through == 0 {
            return Ok(view);
        }
        let named = events.iter().filter_map(|(header, _)| header.session);
        let ids = named.chain(beats.iter().map(|(id, _)| *id)).chain(view.agent.last_session);
        let sql = "SELECT state FROM delx.sessions WHERE fleet = $1 AND agent = $2 AND id = $3";
        let sessions: Vec<Session> = self.read_each(tx, sql, ids.collect()).await?;
        view.sessions.extend(sessions.into_iter().map(|session| (session.id, session)));

        let ids = events.iter().filter_map(|(_, event)| event?.incident_id());
        let sql = "SELECT state FROM delx.incidents WHERE fleet = $1 AND agent = $2 AND id = $3";
        let incidents: Vec<Incident> = self.read_each(tx, sql, ids.collect()).await?;
        view.incidents.extend(incidents.into_iter().map(|incident| (incident.id, incident)));
        Ok(view)
    }

    async fn read_each<T: DeserializeOwned>(
        &self,
        tx: &mut Transaction,
        sql: &'static str,
        ids: BTreeSet<impl Into<Param>>,
    ) -> Result<Vec<T>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let params = ids.into_iter().map(|id| self.params(vec![id.into()])).collect();
        tx.rows_for_each(sql, params).await?.iter().flatten().map(|row| row.unpack(0)).collect()
    }
}
