//! The event store, on Postgres or embedded SQLite. All the SQL is in this crate.
//!
//! A call reads an agent through a [`Record`], stages events on it, and commits it. The commit is
//! refused if the stream moved in between, so a decision made from a read is never stale.

mod access;
mod backup;
mod calls;
mod db;
mod error;
pub mod fleet;
mod heartbeats;
mod history;
mod idempotency;
mod lessons;
mod locks;
mod metrics;
mod outbox;
mod queue;
mod quotas;
mod readiness;
mod rebuild;
mod record;
mod replay;
mod rewrite;
mod rows;
mod tables;
mod tallies;
mod tasks;
#[cfg(feature = "testing")]
pub mod testing;
mod upcast;
mod webhooks;
mod writer;

use std::path::PathBuf;

pub use access::{Credential, FleetKey};
pub use backup::copy_embedded;
pub use calls::CallCount;
pub use db::Opening;
use delx_domain::{AgentId, FleetId, SessionId, StreamKey, Timestamp};
pub use error::StoreError;
pub use history::Verification;
pub use idempotency::{IdempotencyKey, Remembered};
pub use lessons::LessonFilter;
pub use locks::Turn;
pub use outbox::{Delivery, Raised, Settled};
pub use queue::{QueueId, QueuedCall};
pub use readiness::Readiness;
pub use rebuild::Rebuild;
pub use record::{Record, Wanted};
pub use rewrite::{Erased, Import, Imported, Rewrite};
pub use tasks::{FirstCopy, TaskFilter, TaskRow, TaskStatus};
pub use upcast::Upcast;
pub use webhooks::Webhook;

use crate::db::{Database, Gatherer, Part, params};

pub type Result<T> = std::result::Result<T, StoreError>;

/// Where the store lives. It is not `Debug`, since a URL may hold a password.
#[derive(Clone)]
pub enum Location {
    /// A SQLite file in this folder.
    Embedded(PathBuf),
    Postgres(String),
}

#[derive(Clone)]
pub struct Store {
    db: Database,
    /// The same database, on a connection that is kept for [`Store::readiness`].
    reserved_db: Database,
    gatherer: Gatherer,
    writer: writer::Writer,
    locks: locks::Locks,
    upcast: Upcast,
}

impl Store {
    /// Connects and migrates, for a store whose events need no upcast.
    pub async fn open(location: &Location) -> Result<Self> {
        Self::open_as(location, Opening::CreateOrMigrate, |_| {}).await
    }

    /// Any number of processes may open a store at once. If its projections are of an earlier
    /// version, reads of them fail with [`StoreError::Rebuilding`] until a [`Rebuild`] has finished.
    pub async fn open_as(location: &Location, opening: Opening, upcast: Upcast) -> Result<Self> {
        let db = Database::open(location, opening).await?;
        db.check_version(opening).await?;
        Ok(Self {
            gatherer: Gatherer::spawn(db.clone()),
            writer: writer::Writer::spawn(db.clone()),
            reserved_db: db.with_own_connection(),
            db,
            locks: locks::Locks::default(),
            upcast,
        })
    }

    /// Queues behind this process's other writers to the stream, which would only conflict.
    pub async fn turn(&self, key: &StreamKey) -> Turn {
        self.locks.acquire(key).await
    }

    /// Returns once everything staged on the records is durable, or none of it is. After an error
    /// they are stale.
    pub async fn commit(&self, records: impl IntoIterator<Item = &mut Record>) -> Result<()> {
        let mut parts = Vec::new();
        for record in records {
            parts.extend(record.take_staged().await?);
        }
        if let [Part { head: Some(_), dequeues: None, .. }] = parts[..]
            && let Some(part) = parts.pop()
        {
            return self.writer.submit(part).await;
        }
        // Boxed, so that the common call carries a small future.
        Box::pin(writer::commit_together(&self.db, parts)).await
    }

    pub async fn session_owner(&self, fleet: FleetId, id: SessionId) -> Result<Option<AgentId>> {
        let sql = "SELECT agent FROM delx.sessions WHERE fleet = $1 AND id = $2";
        let row = match self.gatherer.first(sql, params![fleet, id]).await? {
            // Only a miss can be wrong during a rebuild, so only a miss pays for the check.
            None => self.projection_rows(sql, params![fleet, id]).await?.pop(),
            found => found,
        };
        row.map(|row| row.parse(0)).transpose()
    }

    /// The agent that made a dyad.
    pub async fn dyad_owner(&self, fleet: FleetId, id: &str) -> Result<Option<AgentId>> {
        let sql = "SELECT agent FROM delx.bookmarks
                   WHERE fleet = $1 AND shelf = 'dyad' AND name = $2 AND grouped IS NULL";
        self.projection_rows(sql, params![fleet, id])
            .await?
            .first()
            .map(|row| row.parse(0))
            .transpose()
    }

    /// Fails when Postgres cannot commit, the embedded store cannot be read, or the schema has moved.
    pub async fn check(&self) -> Result<()> {
        self.reserved_db.check().await
    }

    /// Fails when the embedded store's file is damaged anywhere.
    pub async fn check_files(&self) -> Result<()> {
        self.db.check_files().await
    }

    /// Deletes the operational rows that have outlived their retention.
    pub async fn sweep(&self, now: Timestamp) -> Result<()> {
        self.db.purge("DELETE FROM delx.idempotency WHERE expires_at <= $1", params![now]).await?;
        tallies::settle(&self.db).await?;
        self.sweep_quotas(now).await?;
        self.sweep_calls(now).await?;
        self.sweep_owed_briefs(now).await?;
        let cutoff = now - TaskRow::RETENTION;
        self.db.purge("DELETE FROM delx.tasks WHERE updated_at <= $1", params![cutoff]).await?;
        self.sweep_alerts(now).await
    }

    /// Waits for the connections to close, which lets SQLite fold its log into the main file.
    pub async fn close(&self) {
        self.reserved_db.close().await;
        self.db.close().await;
    }
}
