//! The connections that one process has to the embedded store's file.

use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, OpenFlags};

use super::checkpoint::{self, Checkpointer};
use super::files::OpenFiles;
use super::pool::{DURABLE, Pool};
use crate::{OpenMode, Result};

/// The pools of connections to one SQLite file. Each connection is made when it is first needed.
#[derive(Clone)]
pub(crate) struct SqliteFile {
    pub(crate) readers: Pool,
    /// The point reads of calls have their own permits, so that they never wait behind a report.
    pub(crate) point_readers: Pool,
    /// There is one writing connection, so that this process's writes queue for it and do not poll
    /// the file's lock.
    pub(crate) writer: Pool,
    checkpointer: Checkpointer,
    pub(crate) files: Arc<OpenFiles>,
}

impl SqliteFile {
    pub(crate) fn new(path: &Path, mode: OpenMode) -> Self {
        // Pages are small because a call changes a few bytes in each of several pages, and each is
        // logged and copied whole. Temporary storage is in memory because a statement keeps an undo
        // copy of the pages that it changes, which by default goes to a file.
        let settings = format!(
            "PRAGMA query_only = OFF; PRAGMA page_size = 2048; PRAGMA journal_mode = WAL; {DURABLE};
             PRAGMA foreign_keys = ON; PRAGMA cache_size = -3000; PRAGMA temp_store = memory;
             PRAGMA wal_autocheckpoint = {}",
            checkpoint::AUTO_CHECKPOINT_PAGES
        );
        let files = Arc::new(OpenFiles::new(path));
        // The last connection to close copies the log into the main file, unless it cannot write.
        let access = match mode {
            OpenMode::Untouched => OpenFlags::SQLITE_OPEN_READ_ONLY,
            OpenMode::Migrate | OpenMode::CreateOrMigrate => OpenFlags::SQLITE_OPEN_READ_WRITE,
        };
        // A reader's cache is small because any other connection's commit empties it.
        let read_only = format!("PRAGMA query_only = ON; PRAGMA cache_size = -200; {DURABLE}");
        let readers = Pool::new(path, 2, access, read_only, None);
        Self {
            point_readers: readers.with_own_permits(),
            writer: readers.one_more(settings, files.clone()),
            readers,
            checkpointer: Checkpointer::new(path, files.clone()),
            files,
        }
    }

    /// The same connections, for reads that never wait for those of `self`.
    pub(crate) fn with_own_readers(&self) -> Self {
        Self { readers: self.readers.with_own_permits(), ..self.clone() }
    }

    /// Runs a group commit, and then starts a checkpoint if the log has grown long.
    pub(crate) async fn commit(
        &self,
        store: impl FnOnce(&Connection) -> Result<Vec<bool>> + Send + 'static,
    ) -> Result<Vec<bool>> {
        let commit = move |db: &Connection| Ok((store(db)?, checkpoint::is_due(db)));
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

    pub(crate) async fn close(&self) {
        self.point_readers.close().await;
        self.readers.close().await;
        self.checkpointer.close().await;
        self.writer.close().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::create_private;

    #[tokio::test]
    async fn the_writer_asks_for_a_full_flush() {
        let path = std::env::temp_dir().join(format!("delx-flush-{}.db", std::process::id()));
        create_private(&path).unwrap();
        let file = SqliteFile::new(&path, OpenMode::Migrate);
        let read = |db: &Connection| {
            let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
            Ok([pragma("synchronous")?, pragma("fullfsync")?, pragma("checkpoint_fullfsync")?])
        };
        assert_eq!(file.writer.run(read).await.unwrap(), [2, 1, 1]);
        file.close().await;
        std::fs::remove_file(path).unwrap();
    }
}
