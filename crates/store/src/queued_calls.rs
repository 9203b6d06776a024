//! The queue of calls that were acknowledged during a rebuild, and wait to be run.

use delx_domain::StreamKey;

use crate::db::Transaction;
use crate::sql::{params, stream_params};
use crate::tables::{QueueId, QueuedCallRow};
use crate::{Record, Result, Store, StoreError};

const DELETE_CALL: &str = "DELETE FROM delx.queued_calls WHERE id = $1";

/// A call that waits in the queue.
pub struct QueuedCall {
    pub id: QueueId,
    pub stream: StreamKey,
    /// What is needed to run the call, which the store does not read.
    pub body: String,
}

impl Store {
    /// Adds a call to the queue, and returns once it is durable. It works during a rebuild.
    pub async fn enqueue(&self, stream: &StreamKey, body: String) -> Result<()> {
        let sql = "INSERT INTO delx.queued_calls (fleet, agent, body) VALUES ($1, $2, $3)";
        self.db.execute(sql, stream_params(stream, params![body])).await.map(drop)
    }

    /// The call that has waited longest, of one agent or of all.
    pub async fn oldest_queued(&self, of: Option<&StreamKey>) -> Result<Option<QueuedCall>> {
        let (rest, params) = match of {
            Some(key) => (
                "FROM delx.queued_calls WHERE fleet = $1 AND agent = $2 ORDER BY id LIMIT 1",
                stream_params(key, params![]),
            ),
            None => ("FROM delx.queued_calls ORDER BY id LIMIT 1", params![]),
        };
        let row = self.db.first(QueuedCallRow::select(rest), params).await?;
        Ok(row.map(|QueuedCallRow { id, fleet, agent, body }| QueuedCall {
            id,
            stream: StreamKey { fleet, agent },
            body,
        }))
    }

    /// Removes a queued call that has nothing to store.
    pub async fn discard_queued(&self, id: QueueId) -> Result<()> {
        self.db.execute(DELETE_CALL, params![id]).await.map(drop)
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

/// Removes a call as part of the commit of its result. This conflicts if another process has run
/// the call, or an erasure has removed it.
pub(crate) async fn remove_queued_call(tx: &mut Transaction, id: QueueId) -> Result<()> {
    let deleted = tx.execute(DELETE_CALL, params![id]).await?;
    if deleted > 0 { Ok(()) } else { Err(StoreError::Conflict) }
}
