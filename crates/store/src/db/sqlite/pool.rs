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

use crate::blocking::blocking;
use crate::{Result, StoreError};

/// How long a call waits for a connection or a lock before it fails as retryable.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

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
    idle: Mutex<Vec<Connection>>,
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
    pub(super) fn new(path: &Path, size: u32, access: OpenFlags, settings: String) -> Self {
        let connections = Arc::new(Connections {
            path: path.to_owned(),
            flags: access | OpenFlags::SQLITE_OPEN_NO_MUTEX,
            settings,
            idle: Mutex::default(),
        });
        Self { connections, size, permits: Arc::new(Semaphore::new(size as usize)) }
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
    fn connect(&self) -> Result<Connection> {
        let mut connection = Connection::open_with_flags(&self.path, self.flags)?;
        connection.busy_handler(Some(wait_for_lock))?;
        connection.set_prepared_statement_cache_capacity(100);
        // Without this, a statement that might use a partial index is planned again for each value.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.execute_batch(&self.settings)?;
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
            let connection =
                checkout.connection.take().map_or_else(|| checkout.source.connect(), Ok)?;
            work(checkout.connection.insert(connection))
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
