//! The tables that a commit writes, and the statement that writes each.

use crate::db::Param;

/// The values of its columns, with the owner's first.
pub(crate) type TableRow = (Table, Vec<Param>);

pub(crate) const LOG_TALLIES: &str = "INSERT INTO delx.tally_log (lines) VALUES ($1)";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub(crate) enum Table {
    Streams,
    Events,
    Sessions,
    Incidents,
    /// Those that cannot be stored yet, which Postgres then need not look for.
    NewIncidents,
    Votes,
    Bookmarks,
    Segments,
    Idempotency,
    AgentTokens,
    Lessons,
    Pulses,
    Samples,
    Webhooks,
    Outbox,
    OwedBriefs,
    // The rows of these two are a fleet's sums, and no agent's.
    Tallies,
    Calls,
}

impl Table {
    /// The name, the key after its owner, and the other columns.
    fn layout(self) -> (&'static str, &'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Streams => (
                "streams",
                &[],
                &[
                    "revision",
                    "position",
                    "folded_through",
                    "controller",
                    "last_seen",
                    "score",
                    "open_until",
                    "escalated_until",
                    "awaiting",
                    "spelling",
                    "stream_id",
                    "hash",
                    "agent_state",
                    "session",
                ],
            ),
            Self::Events => (
                "events",
                &["position"],
                &["format", "type", "session", "at", "payload", "salt", "digest", "hash"],
            ),
            Self::Sessions => {
                ("sessions", &["id"], &["context", "first_position", "active_hour", "state"])
            }
            Self::Incidents | Self::NewIncidents => (
                "incidents",
                &["id"],
                &["fingerprint", "first_position", "active_hour", "escalated", "state"],
            ),
            Self::Votes => ("votes", &["fingerprint", "action"], &["shared_at", "state"]),
            Self::Bookmarks => {
                ("bookmarks", &["shelf", "name"], &["position", "grouped", "lapses_at"])
            }
            Self::Segments => ("segments", &["bucket", "segment_end"], &["terms"]),
            Self::Idempotency => {
                ("idempotency", &["tool", "key"], &["arguments", "result", "expires_at"])
            }
            Self::AgentTokens => ("agent_tokens", &[], &["hash"]),
            Self::Lessons => (
                "lessons",
                &["digest"],
                &["audience", "family", "created_at", "expires_at", "cues", "state"],
            ),
            Self::Pulses => {
                ("pulses", &[], &["beat_at", "due_at", "severity", "watch_at", "state"])
            }
            Self::Samples => ("samples", &["number"], &["received_at", "session", "state"]),
            Self::Webhooks => (
                "webhooks",
                &["slot"],
                &["id", "controller", "watches_expiry", "state", "last_attempt", "is_failing"],
            ),
            Self::Outbox => (
                "outbox",
                &["webhook", "event", "nth"],
                &["id", "raised_at", "due_at", "attempts", "body"],
            ),
            Self::OwedBriefs => ("owed_briefs", &["session"], &["expires_at"]),
            Self::Calls => ("calls", &["hour", "tool", "within_ms"], &["succeeded", "failed"]),
            Self::Tallies => (
                "tallies",
                &["controller", "heading", "period", "fingerprint", "cause"],
                &[
                    "incidents",
                    "resolved",
                    "recovery_ms",
                    "occurrences",
                    "escalated",
                    "regressions",
                ],
            ),
        }
    }

    fn owner(self) -> &'static [&'static str] {
        if matches!(self, Self::Tallies | Self::Calls) { &["fleet"] } else { &["fleet", "agent"] }
    }

    pub(crate) fn width(self) -> usize {
        let (_, key, others) = self.layout();
        self.owner().len() + key.len() + others.len()
    }

    /// Inserts the rows that `source` yields. Some must be new, a sum adds to the one before it, a
    /// head replaces only the revision before its own, and any other row replaces its predecessor.
    pub(crate) fn put_statement(self, source: &str) -> String {
        let (name, key, others) = self.layout();
        let key = [self.owner(), key].concat().join(", ");
        let insert = format!("INSERT INTO delx.{name} ({key}, {}) {source}", others.join(", "));
        let update = |column: &&str| match self {
            Self::Tallies | Self::Calls => {
                format!("{column} = {name}.{column} + excluded.{column}")
            }
            _ => format!("{column} = excluded.{column}"),
        };
        let guard = match self {
            Self::Events | Self::NewIncidents | Self::Segments | Self::Samples | Self::Outbox => {
                return insert;
            }
            Self::Streams => " WHERE streams.revision = excluded.revision - 1",
            _ => "",
        };
        let updates: Vec<_> = others.iter().map(update).collect();
        format!("{insert} ON CONFLICT ({key}) DO UPDATE SET {}{guard}", updates.join(", "))
    }
}
