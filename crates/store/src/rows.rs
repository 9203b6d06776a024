//! How a domain value becomes a row of a table.

use std::mem::take;
use std::ops::RangeInclusive;
use std::time::Duration;

use delx_domain::chain::{Head, StoredEvent};
use delx_domain::projection::{DatedVote, Incident, Projections, Session, controller_key};
use delx_domain::{Fingerprint, Outcome, Position, StreamKey, Timestamp};

use crate::db::{Param, Revision, pack, params};
use crate::tables::{Table, TableRow};
use crate::upcast::UpcastEvents;
use crate::{IdempotencyKey, Remembered, Result};

/// A time that seldom changes, so that most updates leave every index alone. `None` once closed.
pub(crate) fn active_hour(session: &Session) -> Option<i64> {
    session.closed.is_none().then(|| session.last_active.hour())
}

/// Rows of one agent, waiting to be written.
pub(crate) struct Rows {
    pub(crate) stream: StreamKey,
    pub(crate) rows: Vec<TableRow>,
}

impl Rows {
    pub(crate) fn new(stream: StreamKey) -> Self {
        Self { stream, rows: Vec::new() }
    }

    fn row(&self, table: Table, columns: Vec<Param>) -> TableRow {
        let owner = [self.stream.fleet.into(), (&self.stream.agent).into()];
        (table, owner.into_iter().chain(columns).collect())
    }

    pub(crate) fn push(&mut self, table: Table, columns: Vec<Param>) {
        self.rows.push(self.row(table, columns));
    }

    /// The head that follows `read_at`, with the agent's state and latest session, and what a
    /// fleet's roster sorts by.
    pub(crate) fn head(
        &self,
        read_at: Revision,
        head: &Head,
        folded_through: Position,
        view: &Projections,
    ) -> Result<TableRow> {
        let (agent, session) = (&view.agent, view.last_session());
        let columns = params![
            read_at + 1,
            head.position,
            folded_through,
            agent.controller_id.as_deref().map(controller_key),
            agent.last_seen.or(agent.first_seen).filter(|_| !head.agent.is_test_traffic()),
            session.map(|session| i64::from(session.score())),
            agent.open_incidents.until(|open| open.incidents),
            agent.open_incidents.until(|open| open.escalated),
            agent.last_seen.map_or(0, |at| i64::from(agent.open_incidents.at(at).awaiting_outcome)),
            head.agent.as_str(),
            head.stream,
            head.hash,
            pack(agent)?,
            session.map(pack).transpose()?,
        ];
        Ok(self.row(Table::Streams, columns))
    }

    /// The search index of the whole segment that ends at `end`.
    pub(crate) fn segment(&mut self, events: &UpcastEvents, end: Position) {
        for (bucket, terms) in events.index().rows(end) {
            self.push(Table::Segments, params![bucket, end, terms]);
        }
    }

    pub(crate) fn event(&mut self, link: StoredEvent) {
        let StoredEvent { header, payload, digest, hash } = link;
        let (text, salt) = payload.map(|payload| (payload.text, payload.salt)).unzip();
        let event_type: &str = header.event_type.into();
        let (position, format, session) = (header.position, header.format, header.session);
        let columns =
            params![position, format, event_type, session, header.at, text, salt, digest, hash];
        self.push(Table::Events, columns);
    }

    pub(crate) fn session(&mut self, session: &Session) -> Result<()> {
        let Session { id, first_position, .. } = *session;
        let columns =
            params![id, session.context(), first_position, active_hour(session), pack(session)?];
        self.push(Table::Sessions, columns);
        Ok(())
    }

    fn incident(&mut self, table: Table, incident: &Incident) -> Result<()> {
        let Incident { id, first_position, ref fingerprint, .. } = *incident;
        let active_hour = incident.resolved_at.is_none().then(|| incident.last_seen.hour());
        let escalated = i64::from(incident.is_escalated());
        let columns =
            params![id, fingerprint, first_position, active_hour, escalated, pack(incident)?];
        self.push(table, columns);
        Ok(())
    }

    fn vote(
        &mut self,
        failure: &Fingerprint,
        DatedVote { vote, at, .. }: &DatedVote,
        is_vouched_for: bool,
    ) -> Result<()> {
        let shared = is_vouched_for && self.stream.may_share();
        // The vote that holds a fix's words must stay among the newest while others second it.
        let holds_a_fix = vote.wording.is_some() && vote.outcome == Outcome::Success;
        let at = if holds_a_fix { *at + Duration::from_hours(365 * 24) } else { *at };
        self.push(
            Table::Votes,
            params![
                failure,
                vote.action.as_str(),
                shared.then_some(at),
                serde_json::to_string(vote)?
            ],
        );
        Ok(())
    }

    /// The incidents that have changed since `position`.
    pub(crate) fn incidents(&mut self, view: &Projections, position: Position) -> Result<()> {
        for incident in view.incidents.values().filter(|row| row.last_position > position) {
            let is_new = incident.first_position > position;
            self.incident(if is_new { Table::NewIncidents } else { Table::Incidents }, incident)?;
        }
        Ok(())
    }

    /// Moves out of `view` the rows that the fold writes and never reads. A vote or a lesson from
    /// one of the `unverified` ranges of positions is not shared.
    pub(crate) fn drain(
        &mut self,
        view: &mut Projections,
        unverified: &[RangeInclusive<Position>],
    ) -> Result<()> {
        let is_vouched_for = |position| !unverified.iter().any(|range| range.contains(&position));
        for ((failure, _), cast) in take(&mut view.votes) {
            self.vote(&failure, &cast, is_vouched_for(cast.position))?;
        }
        for (digest, taught) in take(&mut view.lessons) {
            self.lesson(
                digest,
                &taught,
                is_vouched_for(taught.position) && self.stream.may_share(),
            )?;
        }
        for ((shelf, name), mark) in take(&mut view.index_entries) {
            self.push(
                Table::Bookmarks,
                params![<&str>::from(shelf), name, mark.position, mark.group, mark.lapses_at],
            );
        }
        Ok(())
    }

    pub(crate) fn remembered(&mut self, key: &IdempotencyKey, answer: Remembered, now: Timestamp) {
        let expires_at = now + Remembered::RETENTION;
        let columns = params![key.tool, key.digest, answer.arguments, answer.result, expires_at];
        self.push(Table::Idempotency, columns);
    }

    pub(crate) fn agent_token(&mut self, hash: [u8; 32]) {
        self.push(Table::AgentTokens, params![hash]);
    }
}
