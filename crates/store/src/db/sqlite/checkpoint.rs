//! Copying SQLite's log back into its main file while commits go on.
//!
//! Left to itself, SQLite does so inside one unlucky commit, and every other write waits. Here the
//! bulk is copied and flushed on the side, and the writer stops only for the last few pages.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::TryFutureExt;
use rusqlite::{Connection, OpenFlags};
use tokio::sync::Mutex;

use super::pool::{PATIENCE, Pool};
use crate::{Result, StoreError};

/// The length of the log, in pages, at which it is copied back. A page that many commits touch is
/// copied once.
const DUE_PAGES: i64 = 24_000;
/// SQLite's own limit, for a log that grows by other writes than those of calls.
pub(super) const MOST_PAGES: i64 = 3 * DUE_PAGES;
/// So few that the writer may as well copy them itself.
const FEW_PAGES: i64 = 400;
const MOST_PASSES: usize = 6;

#[derive(Clone)]
pub(super) struct Checkpointer {
    path: PathBuf,
    connection: Pool,
    /// Locked during a checkpoint. The file is never closed, since closing any descriptor of it
    /// would drop the locks that SQLite holds for this process.
    file: Arc<Mutex<Option<&'static File>>>,
}

/// Says whether another checkpoint was in the way, and how many pages the log has.
fn checkpoint(connection: &Connection, sql: &str) -> Result<(bool, i64)> {
    Ok(connection.query_row(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))?)
}

fn copy_back(connection: &Connection) -> Result<i64> {
    Ok(checkpoint(connection, "PRAGMA wal_checkpoint(PASSIVE)")?.1)
}

pub(super) fn is_due(connection: &Connection) -> bool {
    checkpoint(connection, "PRAGMA wal_checkpoint(NOOP)").is_ok_and(|(_, pages)| pages >= DUE_PAGES)
}

/// Copies the whole log back, and leaves none of its bytes.
pub(super) fn empty_log(connection: &Connection) -> Result<()> {
    let started = Instant::now();
    while checkpoint(connection, "PRAGMA wal_checkpoint(TRUNCATE)")?.0 {
        if started.elapsed() > PATIENCE {
            return Err(StoreError::LogInUse);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}

impl Checkpointer {
    pub(super) fn new(path: &Path) -> Self {
        let settings = "PRAGMA synchronous = FULL".to_owned();
        let connection = Pool::new(path, 1, OpenFlags::SQLITE_OPEN_READ_WRITE, settings);
        Self { path: path.to_owned(), connection, file: Arc::default() }
    }

    /// Does nothing if one is under way. After a failure the next commit starts another.
    pub(super) fn start(&self, writer: &Pool) {
        let Ok(mut slot) = self.file.clone().try_lock_owned() else { return };
        let (Self { path, connection, .. }, writer) = (self.clone(), writer.clone());
        let checkpoint = async move {
            let file = match *slot {
                Some(file) => file,
                None => *slot.insert(Box::leak(Box::new(File::options().write(true).open(path)?))),
            };
            connection.run(|connection| catch_up(connection, file)).await?;
            // The log starts over only if it is copied to its very end.
            writer.run(copy_back).await
        };
        tokio::spawn(checkpoint.inspect_err(|error| tracing::warn!(%error, "a checkpoint failed")));
    }

    pub(super) async fn close(&self) {
        self.connection.close().await;
    }
}

/// Each pass copies what was written during the one before, and so is shorter.
fn catch_up(connection: &Connection, file: &File) -> Result<()> {
    let mut copied = 0;
    for _ in 0..MOST_PASSES {
        let before = std::mem::replace(&mut copied, copy_back(connection)?);
        // SQLite flushes only after a pass that no commit has overtaken.
        file.sync_data()?;
        if copied - before < FEW_PAGES {
            break;
        }
    }
    Ok(())
}
