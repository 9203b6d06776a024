//! The tables that a commit writes, and how a domain value becomes a row of each.

use std::mem::take;
use std::ops::RangeInclusive;
use std::time::Duration;

use delx_domain::chain::{Head, Link};
use delx_domain::projection::{Agent, Cast, Incident, Projections, Session};
use delx_domain::{Fingerprint, FleetId, Outcome, Position, StreamKey, Timestamp};
use serde_json::to_string as json;

use crate::db::{Param, params};
use crate::{IdempotencyKey, Remembered, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Table {
    // First, so that two replicas making the same new stream collide before anything else.
    Streams,
    Events,
    Sessions,
    Incidents,
    Votes,
    Bookmarks,
    Postings,
    Idempotency,
    AgentTokens,
}

impl Table {
    /// The name, the key after `fleet, agent`, and the other columns.
    fn layout(self) -> (&'static str, &'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Streams => (
                "streams",
                &[],
                &["spelling", "stream_id", "position", "hash", "last_session", "state"],
            ),
            Self::Events => (
                "events",
                &["position"],
                &["format", "type", "session", "at", "payload", "salt", "digest", "hash"],
            ),
            Self::Sessions => {
                ("sessions", &["id"], &["context", "first_position", "active_hour", "state"])
            }
            Self::Incidents => {
                ("incidents", &["id"], &["fingerprint", "first_position", "active_hour", "state"])
            }
            Self::Votes => ("votes", &["fingerprint", "action"], &["shared_at", "state"]),
            Self::Bookmarks => {
                ("bookmarks", &["shelf", "name"], &["position", "grouped", "lapses_at"])
            }
            Self::Postings => ("postings", &["term", "position"], &["layer"]),
            Self::Idempotency => {
                ("idempotency", &["tool", "key"], &["arguments", "result", "expires_at"])
            }
            Self::AgentTokens => ("agent_tokens", &[], &["hash"]),
        }
    }

    /// Inserts the rows that `source` yields. Any row but an event or a posting replaces its
    /// predecessor.
    pub(crate) fn put_statement(self, source: &str) -> String {
        let (name, key, others) = self.layout();
        let key = [&["fleet", "agent"], key].concat().join(", ");
        let insert = format!("INSERT INTO delx.{name} ({key}, {}) {source}", others.join(", "));
        if matches!(self, Self::Events | Self::Postings) {
            return insert;
        }
        let updates: Vec<_> =
            others.iter().map(|name| format!("{name} = excluded.{name}")).collect();
        format!("{insert} ON CONFLICT ({key}) DO UPDATE SET {}", updates.join(", "))
    }
}

/// An indexed time that seldom changes, so that most updates leave every index alone.
pub(crate) fn hour(at: Timestamp) -> i64 {
    at.millis() / 3_600_000
}

/// Rows of one agent, waiting to be written.
pub(crate) struct Rows {
    pub(crate) stream: StreamKey,
    pub(crate) rows: Vec<(Table, Vec<Param>)>,
}

impl Rows {
    pub(crate) fn new(stream: StreamKey) -> Self {
        Self { stream, rows: Vec::new() }
    }

    fn push(&mut self, table: Table, columns: Vec<Param>) {
        let mut row = params![self.stream.fleet, &self.stream.agent];
        row.extend(columns);
        self.rows.push((table, row));
    }

    pub(crate) fn head(&mut self, head: &Head, agent: &Agent) -> Result<()> {
        let Head { stream, position, hash, .. } = *head;
        let spelling = head.agent.as_str();
        let columns = params![spelling, stream, position, hash, agent.last_session, json(agent)?];
        self.push(Table::Streams, columns);
        Ok(())
    }

    pub(crate) fn event(&mut self, link: Link) {
        let Link { header, payload, digest, hash } = link;
        let (text, salt) = payload.map(|payload| (payload.text, payload.salt)).unzip();
        let event_type: &str = header.event_type.into();
        let (position, format, session) = (header.position, header.format, header.session);
        let columns =
            params![position, format, event_type, session, header.at, text, salt, digest, hash];
        self.push(Table::Events, columns);
    }

    fn session(&mut self, session: &Session) -> Result<()> {
        let Session { id, first_position, .. } = *session;
        let active_hour = session.closed.is_none().then(|| hour(session.last_active));
        let columns = params![id, session.context(), first_position, active_hour, json(session)?];
        self.push(Table::Sessions, columns);
        Ok(())
    }

    fn incident(&mut self, incident: &Incident) -> Result<()> {
        let Incident { id, first_position, ref fingerprint, .. } = *incident;
        let active_hour = incident.resolved_at.is_none().then(|| hour(incident.last_seen));
        let columns = params![id, fingerprint, first_position, active_hour, json(incident)?];
        self.push(Table::Incidents, columns);
        Ok(())
    }

    fn vote(
        &mut self,
        failure: &Fingerprint,
        Cast { vote, at, .. }: &Cast,
        is_vouched_for: bool,
    ) -> Result<()> {
        let shared = is_vouched_for
            && self.stream.fleet != FleetId::PUBLIC
            && !self.stream.agent.is_test_traffic();
        // The vote that holds a fix's words must stay among the newest while others second it.
        let holds_a_fix = vote.wording.is_some() && vote.outcome == Outcome::Success;
        let at = if holds_a_fix { *at + Duration::from_hours(365 * 24) } else { *at };
        self.push(
            Table::Votes,
            params![failure, vote.action.as_str(), shared.then_some(at), json(vote)?],
        );
        Ok(())
    }

    /// The sessions and incidents that have changed since `position`.
    pub(crate) fn states(&mut self, view: &Projections, position: Position) -> Result<()> {
        for session in view.sessions.values().filter(|row| row.last_position > position) {
            self.session(session)?;
        }
        for incident in view.incidents.values().filter(|row| row.last_position > position) {
            self.incident(incident)?;
        }
        Ok(())
    }

    /// Moves out of `view` the rows that the fold writes and never reads. A vote cast within one of
    /// the `unverified` ranges of positions is not shared.
    pub(crate) fn drain(
        &mut self,
        view: &mut Projections,
        unverified: &[RangeInclusive<Position>],
    ) -> Result<()> {
        for ((failure, _), cast) in take(&mut view.votes) {
            self.vote(
                &failure,
                &cast,
                !unverified.iter().any(|range| range.contains(&cast.position)),
            )?;
        }
        for ((shelf, name), mark) in take(&mut view.bookmarks) {
            self.push(
                Table::Bookmarks,
                params![<&str>::from(shelf), name, mark.position, mark.group, mark.lapses_at],
            );
        }
        for posting in take(&mut view.postings) {
            self.push(
                Table::Postings,
                params![posting.term.0, posting.position, <&str>::from(posting.layer)],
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
