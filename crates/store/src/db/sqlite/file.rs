//! The connections that one process has to the embedded store's file.

use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, OpenFlags};

use super::bulk;
use super::checkpoint::{self, Checkpointer};
use super::pool::Pool;
use crate::Result;
use crate::write::StreamWrite;

/// The pools of connections to one SQLite file. Each connection is made when it is first needed.
pub(crate) struct SqliteFile {
    pub(crate) readers: Pool,
    /// The point reads of calls have their own permits, so that they never wait behind a report.
    pub(crate) point_readers: Pool,
    /// There is one writing connection, so that this process's writes queue for it and do not poll
    /// the file's lock.
    pub(crate) writer: Pool,
    checkpointer: Checkpointer,
}

impl SqliteFile {
    pub(crate) fn new(path: &Path) -> Self {
        // Pages are small because a call changes a few bytes in each of several pages, and each is
        // logged and copied whole. Temporary storage is in memory because a statement keeps an undo
        // copy of the pages that it changes, which by default goes to a file.
        let settings = format!(
            "PRAGMA page_size = 2048; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA foreign_keys = ON; PRAGMA cache_size = -3000; PRAGMA temp_store = memory;
             PRAGMA wal_autocheckpoint = {}",
            checkpoint::AUTO_CHECKPOINT_PAGES
        );
        let read_write = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let readers = Pool::new(path, 2, OpenFlags::SQLITE_OPEN_READ_ONLY, String::new());
        Self {
            point_readers: readers.with_own_permits(),
            readers,
            writer: Pool::new(path, 1, read_write, settings),
            checkpointer: Checkpointer::new(path),
        }
    }

    /// Stores a batch of writes, and then starts a checkpoint if the log has grown long.
    pub(crate) async fn commit_batch(&self, writes: &[Arc<StreamWrite>]) -> Result<Vec<bool>> {
        let writes = writes.to_vec();
        let commit =
            move |db: &Connection| Ok((bulk::commit_batch(db, &writes)?, checkpoint::is_due(db)));
        let (stored, is_checkpoint_due) = self.writer.run(commit).await?;
        if is_checkpoint_due {
            self.checkpointer.start(&self.writer);
        }
        Ok(stored)
    }

    /// Rewrites the main file and empties the log, so that neither holds bytes of deleted rows.
    pub(crate) async fn scrub(&self) -> Result<()> {
        let writer = self.writer.acquire().await?;
        // VACUUM makes a temporary copy as large as the store, which must not be held in memory.
        writer.script("PRAGMA temp_store = file; VACUUM; PRAGMA temp_store = memory").await?;
        writer.run(checkpoint::empty_log).await
    }

    /// Closes the writer last, since only a file's last connection copies the log into the main
    /// file, and a read-only one cannot.
    pub(crate) async fn close(&self) {
        self.point_readers.close().await;
        self.readers.close().await;
        self.checkpointer.close().await;
        self.writer.close().await;
    }
}
