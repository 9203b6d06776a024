//! The [`Store`] handle. Each feature's module adds its own methods to it.

use delx_domain::StreamKey;

use crate::Result;
use crate::db::{Database, ReadBatcher};
use crate::group_commit::GroupCommit;
use crate::locks::{StreamGuard, StreamLocks};
use crate::upcast::Upcast;
use crate::write::{StreamWrite, TaskWrite};

const LONG_LOG_BYTES: u64 = 256 << 10;

/// A handle to an open store. Clones are cheap, and share its connections and background tasks.
#[derive(Clone)]
pub struct Store {
    pub(crate) db: Database,
    /// The same database, on a connection that is kept for [`Store::readiness`].
    pub(crate) reserved_db: Database,
    /// Runs the point reads that most calls make, several to a round trip.
    pub(crate) read_batcher: ReadBatcher,
    pub(crate) stream_commits: GroupCommit<StreamWrite>,
    pub(crate) task_commits: GroupCommit<TaskWrite>,
    pub(crate) locks: StreamLocks,
    pub(crate) upcast: Upcast,
}

impl Store {
    /// Waits until no other call of this process is writing to the stream. Two calls that ran
    /// together would conflict, and one would have to run again.
    pub async fn lock_stream(&self, key: &StreamKey) -> StreamGuard {
        self.locks.acquire(key).await
    }

    /// Checks that the store can serve calls. It fails when Postgres cannot commit, when the
    /// embedded store cannot be read, or when another release has migrated the schema.
    pub async fn check(&self) -> Result<()> {
        self.reserved_db.check().await
    }

    /// Checks every page and index of an embedded store's file for damage.
    pub async fn check_files(&self) -> Result<()> {
        self.db.check_files().await
    }

    /// Whether an embedded store's write-ahead log is long enough to slow the next process, which
    /// reads all of it if this one ends without [`Self::close`].
    pub fn has_long_log(&self) -> bool {
        matches!(&self.db, Database::Sqlite(file) if file.files.log_bytes() > LONG_LOG_BYTES)
    }

    /// Waits for the connections to close. If this process is an embedded store's last user and
    /// may change it, SQLite then copies its write-ahead log into the main file.
    pub async fn close(&self) {
        self.db.close().await;
    }
}
