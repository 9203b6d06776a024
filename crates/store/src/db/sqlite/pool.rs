//! A pool of connections to SQLite. Every use of a connection blocks, so it runs on a blocking
//! thread.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::files::OpenFiles;
use crate::blocking::blocking;
use crate::{Result, StoreError};

/// How long a call waits for a connection or a lock before it fails as retryable.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// The settings of a connection that writes. On macOS only `fullfsync` reaches the disk itself.
pub(super) const DURABLE: &str =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON";

/// A bounded set of connections that have the same flags and settings. Clones share them.
#[derive(Clone)]
pub(crate) struct Pool {
    connections: Arc<Connections>,
    size: u32,
    /// There is one permit for each connection that may be in use at once.
    permits: Arc<Semaphore>,
}

/// How to make a connection, and the connections that are not in use.
struct Connections {
    path: PathBuf,
    flags: OpenFlags,
    /// The statements that are run on each new connection.
    settings: String,
    /// If set, these are checked before and after each use, so that no lost write is acknowledged.
    files: Option<Arc<OpenFiles>>,
    idle: Mutex<Vec<Connection>>,
    /// If set, an idle connection is taken over from these rather than a new one made.
    donor: Option<Arc<Connections>>,
}

/// The use of one connection, until this is dropped. A transaction that is still open then is
/// rolled back.
pub(crate) struct PooledConnection(Arc<Mutex<Checkout>>);

/// A connection that is out of the pool. The blocking thread shares it, since that thread goes on
/// working after a caller has stopped waiting.
struct Checkout {
    /// It is `None` until first used, if the pool had no idle connection.
    connection: Option<Connection>,
    source: Arc<Connections>,
    _permit: OwnedSemaphorePermit,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The busy handler, which says whether to try for a lock again. SQLite's own handler backs off to
/// 100 ms, and would miss the short pauses between the steps of another process's rebuild.
fn wait_for_lock(tries: i32) -> bool {
    std::thread::sleep(Duration::from_millis(1));
    u128::from(tries.unsigned_abs()) < BUSY_TIMEOUT.as_millis()
}

impl Pool {
    /// Makes a pool that does not connect until it is first used.
    pub(super) fn new(
        path: &Path,
        size: u32,
        access: OpenFlags,
        settings: String,
        files: Option<Arc<OpenFiles>>,
    ) -> Self {
        let connections = Connections {
            path: path.to_owned(),
            flags: access | OpenFlags::SQLITE_OPEN_NO_MUTEX,
            settings,
            files,
            idle: Mutex::default(),
            donor: None,
        };
        Self::of(connections, size)
    }

    fn of(connections: Connections, size: u32) -> Self {
        let permits = Arc::new(Semaphore::new(size as usize));
        Self { connections: Arc::new(connections), size, permits }
    }

    /// Makes a pool of one connection to the same file, which takes over an idle one of this pool
    /// if it can. Each new connection parses the schema, which is a tenth of a hook's work.
    pub(super) fn one_more(&self, settings: String, files: Arc<OpenFiles>) -> Self {
        let Connections { path, flags, .. } = &*self.connections;
        let connections = Connections {
            path: path.clone(),
            flags: *flags,
            settings,
            files: Some(files),
            idle: Mutex::default(),
            donor: Some(self.connections.clone()),
        };
        Self::of(connections, 1)
    }

    /// Makes a second pool whose users never wait for this one's. The two share their idle
    /// connections, so a process that makes one read at a time opens the file only once.
    pub(super) fn with_own_permits(&self) -> Self {
        Self { permits: Arc::new(Semaphore::new(self.size as usize)), ..self.clone() }
    }

    pub(super) async fn acquire(&self) -> Result<PooledConnection> {
        let Ok(Ok(_permit)) = timeout(BUSY_TIMEOUT, self.permits.clone().acquire_owned()).await
        else {
            return Err(StoreError::Unavailable("every connection is busy".to_owned()));
        };
        let connection = lock(&self.connections.idle).pop();
        let checkout = Checkout { connection, source: self.connections.clone(), _permit };
        Ok(PooledConnection(Arc::new(Mutex::new(checkout))))
    }

    /// Takes a connection, and opens a transaction on it with the statement `begin`.
    pub(crate) async fn begin(&self, begin: &'static str) -> Result<PooledConnection> {
        let connection = self.acquire().await?;
        connection.script(begin).await?;
        Ok(connection)
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.acquire().await?.run(work).await
    }

    /// Waits for the connections that are in use, and then closes all of them.
    pub(super) async fn close(&self) {
        let _all = timeout(BUSY_TIMEOUT, self.permits.acquire_many(self.size)).await;
        self.permits.close();
        let idle = std::mem::take(&mut *lock(&self.connections.idle));
        _ = spawn_blocking(|| drop(idle)).await;
    }
}

impl Connections {
    fn check_files(&self) -> Result<()> {
        self.files.as_deref().map_or(Ok(()), OpenFiles::check)
    }

    fn connect(&self) -> Result<Connection> {
        let donated = self.donor.as_ref().and_then(|donor| lock(&donor.idle).pop());
        let connection = donated.map_or_else(|| self.open(), Ok)?;
        connection.execute_batch(&self.settings)?;
        Ok(connection)
    }

    fn open(&self) -> Result<Connection> {
        let mut connection = Connection::open_with_flags(&self.path, self.flags)?;
        connection.busy_handler(Some(wait_for_lock))?;
        connection.set_prepared_statement_cache_capacity(100);
        // Without this, a statement that might use a partial index is planned again for each value.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        Ok(connection)
    }
}

impl PooledConnection {
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let checkout = self.0.clone();
        blocking(move || {
            let mut checkout = lock(&checkout);
            checkout.source.check_files()?;
            let connection =
                checkout.connection.take().map_or_else(|| checkout.source.connect(), Ok)?;
            let outcome = work(checkout.connection.insert(connection));
            checkout.source.check_files().and(outcome)
        })
        .await
    }

    /// Runs any number of statements that take no parameters.
    pub(crate) async fn script(&self, sql: &'static str) -> Result<()> {
        self.run(|connection| Ok(connection.execute_batch(sql)?)).await
    }
}

impl Drop for Checkout {
    fn drop(&mut self) {
        let is_clean = |connection: &Connection| {
            connection.is_autocommit() || connection.execute_batch("ROLLBACK").is_ok()
        };
        let connection = self.connection.take().filter(is_clean);
        lock(&self.source.idle).extend(connection);
    }
}
