//! Opening a store.
//!
//! A hook opens the embedded store for a single call, while other processes may be writing to it.
//! So opening an up-to-date store only reads its schema version and its projection version. It
//! takes no lock, and SQLite's writing connection is not made until the first write.

use crate::commit::spawn_stream_commits;
use crate::db::{Database, ReadBatcher};
use crate::locks::StreamLocks;
use crate::rebuild::start_rebuild;
use crate::tables::Stage;
use crate::tasks::spawn_task_commits;
use crate::{Location, OpenMode, Result, Store, Upcast};

impl Store {
    /// How many connections to Postgres calls may use at once. The readiness check has one more.
    pub const DEFAULT_CONNECTIONS: u16 = crate::db::DEFAULT_CONNECTIONS as u16;

    /// Gives a store that has just been opened another number of connections, if it is on Postgres.
    pub fn with_connections(self, connections: u16) -> Self {
        if let Database::Postgres(pool) = &self.db {
            pool.resize(connections.into());
        }
        self
    }

    /// Opens a store whose events need no upcast, and creates or migrates it as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        Self::open_with(location, OpenMode::CreateOrMigrate, |_| {}).await
    }

    /// Opens a store. Any number of processes may do so at once.
    ///
    /// A store with a later schema or projection version is refused. If its projections are of an
    /// earlier version, reading them fails with [`crate::StoreError::Rebuilding`] until a
    /// [`crate::Rebuild`] has finished.
    pub async fn open_with(location: &Location, mode: OpenMode, upcast: Upcast) -> Result<Self> {
        let db = Database::open(location, mode).await?;
        if db.stage().await? == Stage::Outdated && mode != OpenMode::Untouched {
            start_rebuild(&db).await?;
        }
        Ok(Self {
            read_batcher: ReadBatcher::spawn(db.clone()),
            stream_commits: spawn_stream_commits(db.clone()),
            task_commits: spawn_task_commits(db.clone()),
            reserved_db: db.with_own_connection(),
            db,
            locks: StreamLocks::default(),
            upcast,
        })
    }
}
