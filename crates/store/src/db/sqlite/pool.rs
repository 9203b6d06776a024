//! Connections to SQLite. Every use of one blocks, so it runs on a thread that may.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::{Result, StoreError};

/// How long a call waits for a connection or a lock before it fails as retryable.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct Pool(Arc<Shared>);

struct Shared {
    file: PathBuf,
    size: u32,
    flags: OpenFlags,
    /// Run on each new connection.
    settings: String,
    places: Arc<Semaphore>,
    idle: Mutex<Vec<Connection>>,
}

/// One connection for as long as it is held. A transaction that is left open is rolled back.
pub(crate) struct Lease(Arc<Mutex<Held>>);

/// Shared with the thread at work, which outlives a caller that stops waiting.
struct Held {
    connection: Option<Connection>,
    pool: Pool,
    _place: OwnedSemaphorePermit,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Says whether to try for a lock again. SQLite's own handler backs off to 100 ms, and would miss
/// the short pauses between the steps of another process's rebuild.
fn wait_for_lock(tries: i32) -> bool {
    std::thread::sleep(Duration::from_millis(1));
    u128::from(tries.unsigned_abs()) < PATIENCE.as_millis()
}

pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    spawn_blocking(work).await.map_err(io::Error::from)?
}

impl Pool {
    /// Connects only when first used.
    pub(super) fn new(file: &Path, size: u32, access: OpenFlags, settings: String) -> Self {
        Self(Arc::new(Shared {
            file: file.to_owned(),
            size,
            flags: access | OpenFlags::SQLITE_OPEN_NO_MUTEX,
            settings,
            places: Arc::new(Semaphore::new(size as usize)),
            idle: Mutex::default(),
        }))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0.file
    }

    pub(crate) async fn lease(&self) -> Result<Lease> {
        let Ok(Ok(_place)) = timeout(PATIENCE, self.0.places.clone().acquire_owned()).await else {
            return Err(StoreError::Unavailable("every connection is busy".to_owned()));
        };
        let connection = lock(&self.0.idle).pop();
        Ok(Lease(Arc::new(Mutex::new(Held { connection, pool: self.clone(), _place }))))
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.lease().await?.run(work).await
    }

    /// Waits for the connections that are in use.
    pub(super) async fn close(&self) {
        let _all = timeout(PATIENCE, self.0.places.acquire_many(self.0.size)).await;
        self.0.places.close();
        let idle = std::mem::take(&mut *lock(&self.0.idle));
        _ = spawn_blocking(|| drop(idle)).await;
    }

    fn connect(&self) -> Result<Connection> {
        let mut connection = Connection::open_with_flags(&self.0.file, self.0.flags)?;
        connection.busy_handler(Some(wait_for_lock))?;
        connection.set_prepared_statement_cache_capacity(100);
        // Otherwise a statement that might use a partial index is planned afresh for each value.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.execute_batch(&self.0.settings)?;
        Ok(connection)
    }
}

impl Lease {
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let held = self.0.clone();
        blocking(move || {
            let mut held = lock(&held);
            let connection = held.connection.take().map_or_else(|| held.pool.connect(), Ok)?;
            work(held.connection.insert(connection))
        })
        .await
    }

    /// Runs any number of statements that take no parameters.
    pub(crate) async fn script(&self, sql: &'static str) -> Result<()> {
        self.run(|connection| Ok(connection.execute_batch(sql)?)).await
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let is_clean = |connection: &Connection| {
            connection.is_autocommit() || connection.execute_batch("ROLLBACK").is_ok()
        };
        let connection = self.connection.take().filter(is_clean);
        lock(&self.pool.0.idle).extend(connection);
    }
}
