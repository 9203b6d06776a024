//! The `events` table, which is the record itself, and the note of which events were imported.

use delx_domain::chain::{Head, Header, Payload, StoredEvent};
use delx_domain::search::SEGMENT_SIZE;
use delx_domain::{EventType, Hash, Position, SessionId, Timestamp};

use crate::sql::{Sql, row, table_row};

/// How many events are read at a time. A replay indexes each page as one search segment.
pub(crate) const EVENT_PAGE_SIZE: i64 = SEGMENT_SIZE;

table_row! {
    table: "events", per_stream: true, key: [position], on_conflict: Fail;

    /// One stored event. Triggers let nothing change it, except that erasure blanks its payload.
    pub(crate) struct EventRow {
        pub position: Position,
        pub format: i64,
        pub r#type: EventType,
        pub session: Option<SessionId>,
        pub at: Timestamp,
        /// The payload and the salt are both null once the event has been erased.
        pub payload: Option<String>,
        pub salt: Option<[u8; 16]>,
        pub digest: Hash,
        pub hash: Hash,
    }
}

impl EventRow {
    pub(crate) fn new(event: StoredEvent) -> Self {
        let StoredEvent { header, payload, digest, hash } = event;
        let Header { position, format, event_type, session, at, .. } = header;
        let (payload, salt) = payload.map(|payload| (payload.text, payload.salt)).unzip();
        Self { position, format, r#type: event_type, session, at, payload, salt, digest, hash }
    }

    /// Selects up to `$5` events of the stream `$1, $2`, after position `$3` and through `$4`.
    pub(crate) fn select_range() -> Sql {
        Self::select(
            "FROM delx.events WHERE fleet = $1 AND agent = $2 AND position > $3 AND position <= $4
             ORDER BY position LIMIT $5",
        )
    }

    /// Turns the row into an event of the stream that ends at `head`.
    pub(crate) fn into_event(self, head: &Head) -> StoredEvent {
        let Self { position, format, r#type: event_type, session, at, digest, hash, .. } = self;
        let (stream, agent) = (head.stream, head.agent.clone());
        StoredEvent {
            header: Header { stream, agent, position, format, event_type, session, at },
            payload: self.payload.zip(self.salt).map(|(text, salt)| Payload { text, salt }),
            digest,
            hash,
        }
    }
}

row! {
    /// A range of events that came from an export whose signer was not pinned. Their votes and
    /// lessons are not shared with the fleet.
    pub(crate) struct UnverifiedImportRow {
        pub first_position: Position,
        pub last_position: Position,
    }
}
