//! Calls that were acknowledged during a rebuild, and wait to be run.

use delx_domain::StreamKey;

use crate::db::{Row, Transaction, params};
use crate::{Record, Result, Store, StoreError};

/// A call's place in the queue. It is never given to another call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueId(pub(crate) i64);

pub struct QueuedCall {
    pub id: QueueId,
    pub stream: StreamKey,
    /// What is needed to run the call, which the store does not read.
    pub body: String,
}

const DELETE: &str = "DELETE FROM delx.queued_calls WHERE id = $1";

fn read_call(row: Row) -> Result<QueuedCall> {
    Ok(QueuedCall { stream: row.stream_key()?, id: QueueId(row.get(2)?), body: row.get(3)? })
}

impl Store {
    /// Returns once the call is durable. It needs no projection.
    pub async fn enqueue(&self, stream: &StreamKey, body: String) -> Result<()> {
        let sql = "INSERT INTO delx.queued_calls (fleet, agent, body) VALUES ($1, $2, $3)";
        self.db.execute(sql, params![stream.fleet, &stream.agent, body]).await.map(drop)
    }

    /// The call that has waited longest, of one agent or of all.
    pub async fn oldest_queued(&self, of: Option<&StreamKey>) -> Result<Option<QueuedCall>> {
        const ANY: &str =
            "SELECT fleet, agent, id, body FROM delx.queued_calls ORDER BY id LIMIT 1";
        const OWN: &str = "SELECT fleet, agent, id, body FROM delx.queued_calls
                           WHERE fleet = $1 AND agent = $2 ORDER BY id LIMIT 1";
        let row = match of {
            Some(key) => self.db.first(OWN, params![key.fleet, &key.agent]).await?,
            None => self.db.first(ANY, params![]).await?,
        };
        row.map(read_call).transpose()
    }

    /// Removes a queued call that has nothing to store.
    pub async fn discard_queued(&self, id: QueueId) -> Result<()> {
        self.db.execute(DELETE, params![id.0]).await.map(drop)
    }
}

impl Record {
    /// The agent's oldest queued call, which must run before any other call of the agent's.
    pub fn oldest_queued(&self) -> Option<QueueId> {
        self.oldest_queued
    }

    /// Stages the removal of the oldest queued call, so that it leaves the queue in the same
    /// transaction that stores its events.
    pub fn dequeue(&mut self) {
        self.dequeues = self.oldest_queued.take();
    }
}

impl Transaction {
    /// Conflicts if another process has run the call, or an erasure has removed it.
    pub(crate) async fn dequeue(&mut self, id: QueueId) -> Result<()> {
        let deleted = self.execute(DELETE, params![id.0]).await?;
        if deleted > 0 { Ok(()) } else { Err(StoreError::Conflict) }
    }
}
