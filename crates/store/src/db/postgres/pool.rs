//! A pool of connections to Postgres, which puts a deadline on every statement.
//!
//! sqlx's pool does not suit a database that fails. It takes back a connection that timed out and
//! then waits on it for ever, it retries a refused connection while the caller waits, and it keeps
//! the connections that a failover has left behind. This pool reuses a connection only after the
//! server has answered on it, and drops all idle connections when one fails.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, PgConnection, Row as _};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout};

use super::options::{Environment, connect_options};
use super::query::{QueryResult, Runner, Statement, fetch, schema_version};
use crate::{Result, StoreError};

pub(crate) const DEFAULT_CONNECTIONS: usize = 8;
/// How long a call waits for a connection, or for the answer to a statement.
const DEADLINE: Duration = StatementTimeout::CALL.deadline();
/// After a missed deadline, every statement fails at once for this long. That empties the queues,
/// whose callers would otherwise wait out one deadline after another.
const FAIL_FAST_PERIOD: Duration = Duration::from_millis(500);
/// A connection that has been idle for longer is tested before use.
const PING_AFTER_IDLE: Duration = Duration::from_secs(2);

/// How long one statement may take.
#[derive(Clone, Copy)]
pub(crate) struct StatementTimeout(Duration);

impl StatementTimeout {
    /// The timeout for the statements of a call.
    pub(crate) const CALL: Self = Self(Duration::from_secs(4));
    /// The timeout for migrations, sweeps and the operator's rewrites.
    pub(crate) const BULK: Self = Self(Duration::from_hours(1));

    /// The value for `statement_timeout`. Postgres then ends the statement itself, so that nothing
    /// goes on running after the caller has given up.
    fn setting(self) -> String {
        self.0.as_millis().to_string()
    }

    /// How long to wait for a server that does not even report the timeout.
    const fn deadline(self) -> Duration {
        self.0.saturating_add(Duration::from_secs(1))
    }
}

/// A bounded set of connections to one database. Clones share them.
#[derive(Clone)]
pub(crate) struct Pool(Arc<Shared>);

struct Shared {
    options: PgConnectOptions,
    /// Whether session settings and prepared statements last. They do not behind a pooler such as
    /// PgBouncer, where only a transaction is sure to stay on one server connection.
    keeps_session: bool,
    permits: Arc<Semaphore>,
    state: Arc<Mutex<State>>,
    /// When [`Pool::check_writable`] last ended, and its outcome.
    last_check: tokio::sync::Mutex<Option<(Instant, Result<i64>)>>,
}

#[derive(Default)]
struct State {
    /// The connections that are not in use, each with when it was last used.
    idle: Vec<(PgConnection, Instant)>,
    fail_fast_until: Option<Instant>,
}

/// An open transaction. Dropping it without a commit closes its connection, and Postgres then rolls
/// it back.
pub(crate) struct Transaction {
    connection: PgConnection,
    pool: Pool,
    statement_timeout: StatementTimeout,
    _permit: OwnedSemaphorePermit,
}

fn timed_out() -> StoreError {
    StoreError::Unavailable("it did not answer in time".to_owned())
}

/// Connects with session settings. It returns `None` if a pooler refused or dropped them.
async fn connect_with_settings(options: &PgConnectOptions) -> Result<Option<PgConnection>> {
    let mut connection = match options.connect().await {
        // PgBouncer refuses a start-up parameter as a protocol violation, and RDS Proxy as a feature
        // that it lacks.
        Err(sqlx::Error::Database(refusal))
            if refusal.code().is_some_and(|code| code == "08P01" || code == "0A000") =>
        {
            return Ok(None);
        }
        outcome => outcome?,
    };
    let row = connection.fetch_one("SELECT current_setting('delx.session', true)").await?;
    Ok((row.try_get::<Option<&str>, _>("current_setting")? == Some("kept")).then_some(connection))
}

impl Pool {
    /// Connects, and finds out whether there is a pooler between this process and Postgres.
    pub(crate) async fn open(url: &str) -> Result<Self> {
        let plain = connect_options(url, Environment::read())?.application_name("delx");
        let plain = plain.extra_float_digits(None).disable_statement_logging();
        let settings = [
            ("statement_timeout", StatementTimeout::CALL.setting()),
            ("delx.session", "kept".into()),
        ];
        let direct = plain.clone().options(settings);
        let first = timeout(DEADLINE, connect_with_settings(&direct)).await;
        let first = first.map_err(|_| timed_out())??;
        let pool = Self(Arc::new(Shared {
            // Without a cache, sqlx gives its statements no names.
            options: if first.is_some() { direct } else { plain.statement_cache_capacity(0) },
            keeps_session: first.is_some(),
            permits: Arc::new(Semaphore::new(DEFAULT_CONNECTIONS)),
            state: Arc::default(),
            last_check: tokio::sync::Mutex::default(),
        }));
        first.into_iter().for_each(|connection| pool.release(connection));
        Ok(pool)
    }

    /// Changes the number of connections from the default. It is for a pool that is not yet in use.
    pub(crate) fn resize(&self, connections: usize) {
        self.0.permits.add_permits(connections.saturating_sub(DEFAULT_CONNECTIONS));
        self.0.permits.forget_permits(DEFAULT_CONNECTIONS.saturating_sub(connections));
    }

    /// A pool of one more connection. The two share their idle connections, so that a failure that
    /// either sees drops them all.
    pub(crate) fn with_own_connection(&self) -> Self {
        Self(Arc::new(Shared {
            options: self.0.options.clone(),
            keeps_session: self.0.keeps_session,
            permits: Arc::new(Semaphore::new(1)),
            state: self.0.state.clone(),
            last_check: tokio::sync::Mutex::default(),
        }))
    }

    /// Begins a transaction. `mode` is the text that follows `BEGIN`.
    pub(crate) async fn begin(
        &self,
        mode: &str,
        statement_timeout: StatementTimeout,
    ) -> Result<Transaction> {
        let _permit = self.acquire_permit().await?;
        let begin = async {
            let mut connection = self.connection().await?;
            begin(&mut connection, mode, statement_timeout).await?;
            Ok(connection)
        };
        let connection = self.with_deadline(DEADLINE, begin).await?;
        Ok(Transaction { connection, pool: self.clone(), statement_timeout, _permit })
    }

    /// Checks that the database can commit, and returns its schema version.
    ///
    /// The check makes a real change, since reads still work on a standby, and on a primary that
    /// has lost its synchronous standby. Callers that arrive during a check share its outcome.
    pub(crate) async fn check_writable(&self) -> Result<i64> {
        let asked = Instant::now();
        let check = async {
            let mut last = self.0.last_check.lock().await;
            if let Some((_, outcome)) = last.as_ref().filter(|(ended, _)| *ended > asked) {
                return outcome.clone();
            }
            let write =
                sqlx::query("UPDATE delx.schema_version SET version = version RETURNING version");
            let outcome = self.run(write).await.and_then(|result| schema_version(&result.rows));
            last.insert((Instant::now(), outcome)).1.clone()
        };
        // The deadline covers the wait for another caller's check too, since that caller may give
        // up just before its check ends.
        self.with_deadline(DEADLINE, check).await
    }

    pub(crate) async fn close(&self) {
        let idle = std::mem::take(&mut self.state().idle);
        for (connection, _) in idle {
            _ = connection.close().await;
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn acquire_permit(&self) -> Result<OwnedSemaphorePermit> {
        let permit = timeout(DEADLINE, self.0.permits.clone().acquire_owned()).await;
        let is_failing_fast = self.state().fail_fast_until.is_some_and(|end| Instant::now() < end);
        match permit {
            _ if is_failing_fast => Err(timed_out()),
            Ok(Ok(permit)) => Ok(permit),
            _ => Err(StoreError::Unavailable("every connection is busy".to_owned())),
        }
    }

    /// Takes an idle connection, or makes a new one.
    async fn connection(&self) -> Result<PgConnection> {
        let idle = self.state().idle.pop();
        if let Some((mut connection, since)) = idle
            && (since.elapsed() < PING_AFTER_IDLE || connection.ping().await.is_ok())
        {
            return Ok(connection);
        }
        // Connecting is rare and its future is large, so it is kept out of every query's future.
        Ok(Box::pin(self.0.options.connect()).await?)
    }

    fn release(&self, connection: PgConnection) {
        self.state().idle.push((connection, Instant::now()));
    }

    /// Runs `work` for at most `limit`. If the database is unavailable, the idle connections are
    /// dropped, since they probably lead to the same failed server.
    async fn with_deadline<T>(
        &self,
        limit: Duration,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let outcome = timeout(limit, work).await.unwrap_or_else(|_| {
            self.state().fail_fast_until = Some(Instant::now() + FAIL_FAST_PERIOD);
            Err(timed_out())
        });
        if matches!(outcome, Err(StoreError::Unavailable(_))) {
            self.state().idle.clear();
        }
        outcome
    }
}

/// Begins a transaction with its timeouts. The idle timeout frees the transaction's locks if this
/// process freezes or loses its network.
async fn begin(
    connection: &mut PgConnection,
    mode: &str,
    statement_timeout: StatementTimeout,
) -> Result<()> {
    let limit = statement_timeout.setting();
    let sql = format!(
        "BEGIN {mode}; SET LOCAL statement_timeout = '{limit}';
         SET LOCAL idle_in_transaction_session_timeout = '{limit}'"
    );
    Ok(connection.execute(AssertSqlSafe(sql)).await.map(drop)?)
}

impl Runner for &Pool {
    async fn run(self, statement: Statement) -> Result<QueryResult> {
        let _permit = self.acquire_permit().await?;
        let work = async {
            let mut connection = self.connection().await?;
            // sqlx parses a statement in one round trip and runs it in the next. Behind a pooler,
            // only a transaction keeps both on the same server connection.
            if !self.0.keeps_session {
                begin(&mut connection, "", StatementTimeout::CALL).await?;
            }
            let result = match fetch(&mut connection, statement).await {
                Err(error @ StoreError::Unavailable(_)) => return Err(error),
                result => result,
            };
            if !self.0.keeps_session {
                connection.execute(if result.is_ok() { "COMMIT" } else { "ROLLBACK" }).await?;
            }
            self.release(connection);
            result
        };
        self.with_deadline(DEADLINE, work).await
    }
}

impl Runner for &mut Transaction {
    async fn run(self, statement: Statement) -> Result<QueryResult> {
        self.pool
            .with_deadline(
                self.statement_timeout.deadline(),
                fetch(&mut self.connection, statement),
            )
            .await
    }
}

impl Transaction {
    /// Runs any number of statements that take no parameters.
    pub(crate) async fn script(&mut self, sql: &'static str) -> Result<()> {
        let work = async { Ok(self.connection.execute(sql).await.map(drop)?) };
        self.pool.with_deadline(self.statement_timeout.deadline(), work).await
    }

    pub(crate) async fn commit(mut self) -> Result<()> {
        self.script("COMMIT").await?;
        self.pool.release(self.connection);
        Ok(())
    }
}
