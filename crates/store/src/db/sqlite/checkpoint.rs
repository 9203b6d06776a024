//! Checkpoints: copying SQLite's write-ahead log into its main file while commits go on.
//!
//! By default SQLite does this inside one commit, and every other write waits. Here a separate
//! connection copies and flushes most of the log, and the writer stops only for the last few pages.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::TryFutureExt;
use rusqlite::{Connection, OpenFlags};
use tokio::sync::Mutex;

use super::pool::{BUSY_TIMEOUT, Pool};
use crate::{Result, StoreError};

/// The length of the log, in pages, at which a checkpoint starts. It is large because a page that
/// many commits have changed is copied only once.
const CHECKPOINT_PAGES: i64 = 24_000;
/// The length at which SQLite checkpoints by itself. It bounds a log that grows by writes other
/// than group commits.
pub(super) const AUTO_CHECKPOINT_PAGES: i64 = 3 * CHECKPOINT_PAGES;
/// Once a pass copies fewer pages than this, the rest is left to the writer.
const LAST_PASS_PAGES: i64 = 400;
const MAX_PASSES: usize = 6;

/// Runs checkpoints in the background, one at a time.
#[derive(Clone)]
pub(super) struct Checkpointer {
    path: PathBuf,
    connection: Pool,
    /// The main file, for flushing it. The mutex is held during a checkpoint. The file is never
    /// closed, since closing any descriptor of it drops the locks that SQLite holds for this
    /// process.
    file: Arc<Mutex<Option<&'static File>>>,
}

/// What `PRAGMA wal_checkpoint` reports.
struct CheckpointStatus {
    /// Whether another connection kept the checkpoint from finishing.
    is_busy: bool,
    log_pages: i64,
}

fn checkpoint(connection: &Connection, sql: &str) -> Result<CheckpointStatus> {
    Ok(connection.query_row(sql, [], |row| {
        Ok(CheckpointStatus { is_busy: row.get("busy")?, log_pages: row.get("log")? })
    })?)
}

/// Copies as much of the log as it can without waiting, and returns the log's length in pages.
fn copy_log(connection: &Connection) -> Result<i64> {
    Ok(checkpoint(connection, "PRAGMA wal_checkpoint(PASSIVE)")?.log_pages)
}

pub(super) fn is_due(connection: &Connection) -> bool {
    checkpoint(connection, "PRAGMA wal_checkpoint(NOOP)")
        .is_ok_and(|status| status.log_pages >= CHECKPOINT_PAGES)
}

/// Copies the whole log into the main file, and truncates the log.
pub(super) fn empty_log(connection: &Connection) -> Result<()> {
    let started = Instant::now();
    while checkpoint(connection, "PRAGMA wal_checkpoint(TRUNCATE)")?.is_busy {
        if started.elapsed() > BUSY_TIMEOUT {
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

    /// Starts a checkpoint, unless one is under way. After a failure the next commit starts
    /// another.
    pub(super) fn start(&self, writer: &Pool) {
        let Ok(mut slot) = self.file.clone().try_lock_owned() else { return };
        let (Self { path, connection, .. }, writer) = (self.clone(), writer.clone());
        let checkpoint = async move {
            let file = match *slot {
                Some(file) => file,
                None => *slot.insert(Box::leak(Box::new(File::options().write(true).open(path)?))),
            };
            connection.run(|connection| copy_in_passes(connection, file)).await?;
            // SQLite reuses the log only once all of it has been copied. The last pass runs on the
            // writing connection, so that no commit of this process can add to the log meanwhile.
            writer.run(copy_log).await
        };
        tokio::spawn(checkpoint.inspect_err(|error| tracing::warn!(%error, "a checkpoint failed")));
    }

    pub(super) async fn close(&self) {
        self.connection.close().await;
    }
}

/// Copies most of the log. Each pass copies what was written during the one before, and so is
/// shorter.
fn copy_in_passes(connection: &Connection, file: &File) -> Result<()> {
    let mut copied = 0;
    for _ in 0..MAX_PASSES {
        let before = std::mem::replace(&mut copied, copy_log(connection)?);
        // SQLite itself flushes the main file only if no commit came during the pass.
        file.sync_data()?;
        if copied - before < LAST_PASS_PAGES {
            break;
        }
    }
    Ok(())
}
