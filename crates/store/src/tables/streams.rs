//! The `streams` table, which holds the head of each agent's stream.

use delx_domain::chain::Head;
use delx_domain::projection::{Agent, Projections, Session, controller_key};
use delx_domain::{Hash, Position, StreamId, Timestamp};

use crate::sql::{Packed, Sql, table_row};
use crate::{Result, StoreError};

/// How many times a stream's head has been written. It is 0 for a stream that does not exist.
pub(crate) type Revision = i64;

table_row! {
    table: "streams", per_stream: true, key: [],
    // Optimistic concurrency rests on this check.
    on_conflict: ReplaceIf("streams.revision = excluded.revision - 1");

    /// The head of a stream: where its chain ends, the agent's state, and its latest session.
    pub(crate) struct StreamRow {
        pub revision: Revision,
        pub position: Position,
        /// The last event that the projections hold. It is behind `position` only in a rebuild.
        pub folded_through: Position,
        // The next seven columns repeat parts of the state, for fleet queries to search and sum by.
        pub controller: Option<String>,
        pub name: Option<String>,
        /// When the agent last called. It is null if the agent is test traffic or has never called.
        pub last_seen: Option<Timestamp>,
        pub score: Option<i64>,
        pub open_until: Option<Timestamp>,
        pub escalated_until: Option<Timestamp>,
        /// How many open incidents await an outcome.
        pub awaiting: i64,
        /// The agent's id as it was first spelled. The `agent` column is case-folded.
        pub spelling: String,
        pub stream_id: StreamId,
        pub hash: Hash,
        pub agent_state: Packed<Agent>,
        /// The latest session. This copy may be newer than the session's row in `sessions`.
        pub session: Option<Packed<Session>>,
    }
}

impl StreamRow {
    pub(crate) fn new(
        revision: Revision,
        head: &Head,
        folded_through: Position,
        loaded: &Projections,
    ) -> Result<Self> {
        let (agent, session) = (&loaded.agent, loaded.last_session());
        Ok(Self {
            revision,
            position: head.position,
            folded_through,
            controller: agent.controller_id.as_deref().map(controller_key),
            name: agent.name.as_deref().map(str::to_lowercase),
            last_seen: agent
                .last_seen
                .or(agent.first_seen)
                .filter(|_| !head.agent.is_test_traffic()),
            score: session.map(|session| session.score().into()),
            open_until: agent.open_incidents.until(|open| open.incidents),
            escalated_until: agent.open_incidents.until(|open| open.escalated),
            awaiting: agent
                .last_seen
                .map_or(0, |at| agent.open_incidents.at(at).awaiting_outcome.into()),
            spelling: head.agent.as_str().to_owned(),
            stream_id: head.stream,
            hash: head.hash,
            agent_state: Packed::new(agent)?,
            session: session.map(Packed::new).transpose()?,
        })
    }

    /// Selects the head of the stream `$1, $2`.
    pub(crate) fn select_one() -> Sql {
        Self::select("FROM delx.streams WHERE fleet = $1 AND agent = $2")
    }

    /// The end of the stream's chain. It does not depend on the projection version.
    pub(crate) fn head(&self) -> Result<Head> {
        Ok(Head {
            agent: self.spelling.parse().map_err(StoreError::corrupt)?,
            stream: self.stream_id,
            position: self.position,
            hash: self.hash,
        })
    }
}
