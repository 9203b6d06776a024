//! The tables that a commit writes, and the statement that writes each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Table {
    Streams,
    Events,
    Sessions,
    Incidents,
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
                    "position",
                    "controller",
                    "last_seen",
                    "score",
                    "open_until",
                    "escalated_until",
                    "awaiting",
                    "spelling",
                    "stream_id",
                    "hash",
                    "state",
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
            Self::Incidents => (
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

    /// For a table whose rows add up, how many columns its key has.
    pub(crate) fn summed_after(self) -> Option<usize> {
        matches!(self, Self::Tallies | Self::Calls).then(|| 1 + self.layout().1.len())
    }

    /// Inserts the rows that `source` yields. An event, a sample or an alert must be new, a sum
    /// adds to the one before it, and any other row replaces its predecessor.
    pub(crate) fn put_statement(self, source: &str) -> String {
        let (name, key, others) = self.layout();
        let is_summed = self.summed_after().is_some();
        let owner: &[_] = if is_summed { &["fleet"] } else { &["fleet", "agent"] };
        let key = [owner, key].concat().join(", ");
        let insert = format!("INSERT INTO delx.{name} ({key}, {}) {source}", others.join(", "));
        let update = |column: &&str| match is_summed {
            true => format!("{column} = {name}.{column} + excluded.{column}"),
            false => format!("{column} = excluded.{column}"),
        };
        if matches!(self, Self::Events | Self::Samples | Self::Outbox) {
            return insert;
        }
        let updates: Vec<_> = others.iter().map(update).collect();
        format!("{insert} ON CONFLICT ({key}) DO UPDATE SET {}", updates.join(", "))
    }
}
