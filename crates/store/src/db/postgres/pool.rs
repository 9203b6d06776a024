//! Connections to Postgres, and the deadline on everything that is asked of them.
//!
//! sqlx's pool does not suit a database that fails. It takes back a connection that timed out and
//! then waits on it for good, it retries a refused connection while the caller waits, and it keeps
//! the connections that a failover has left behind. Here a connection is kept only after a proper
//! answer, and one that fails takes the idle ones with it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, PgConnection, Row as _};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout};

use super::{Answer, Runner, Statement, fetch, schema_version};
use crate::{Result, StoreError};

const SIZE: usize = 8;
const DEADLINE: Duration = Patience::CALL.deadline();
/// After a missed deadline everything fails at once for this long. That empties the queues, whose
/// callers would otherwise each sit out a deadline in turn.
const PAUSE: Duration = Duration::from_millis(500);
/// A connection that has been idle for longer is tested before use.
const TRUSTED_IDLE: Duration = Duration::from_secs(2);

/// How long one statement may take.
#[derive(Clone, Copy)]
pub(crate) struct Patience(Duration);

impl Patience {
    pub(crate) const CALL: Self = Self(Duration::from_secs(4));
    /// For migrations, sweeps and the operator's rewrites.
    pub(crate) const BULK: Self = Self(Duration::from_hours(1));

    /// When Postgres ends the statement, which leaves nothing running behind us.
    fn setting(self) -> String {
        self.0.as_millis().to_string()
    }

    /// When we give up on a database that has not even done that.
    const fn deadline(self) -> Duration {
        self.0.saturating_add(Duration::from_secs(1))
    }
}

#[derive(Clone)]
pub(crate) struct Pool(Arc<Shared>);

struct Shared {
    options: PgConnectOptions,
    /// False behind a pooler, where only a transaction is sure to stay on one server connection.
    keeps_session: bool,
    places: Arc<Semaphore>,
    state: Arc<Mutex<State>>,
    last_probe: tokio::sync::Mutex<Option<(Instant, Result<i64>)>>,
}

#[derive(Default)]
struct State {
    idle: Vec<(PgConnection, Instant)>,
    paused_until: Option<Instant>,
}

/// Dropped without a commit, it closes its connection, and Postgres rolls it back.
pub(crate) struct Transaction {
    connection: PgConnection,
    pool: Pool,
    patience: Patience,
    _place: OwnedSemaphorePermit,
}

fn no_answer() -> StoreError {
    StoreError::Unavailable("it did not answer in time".to_owned())
}

/// A connection that has our settings, or `None` if they were refused or dropped on the way.
async fn connect_with_settings(options: &PgConnectOptions) -> Result<Option<PgConnection>> {
    let mut connection = match options.connect().await {
        // A protocol violation is how PgBouncer refuses a start-up parameter.
        Err(sqlx::Error::Database(refusal))
            if refusal.code().is_some_and(|code| code == "08P01") =>
        {
            return Ok(None);
        }
        outcome => outcome?,
    };
    let row = connection.fetch_one("SELECT current_setting('delx.session', true)").await?;
    Ok((row.try_get::<Option<&str>, _>(0)? == Some("kept")).then_some(connection))
}

impl Pool {
    /// Finds out whether a pooler is in the way.
    pub(crate) async fn open(url: &str) -> Result<Self> {
        let plain = url.parse::<PgConnectOptions>()?.application_name("delx");
        let plain = plain.extra_float_digits(None).disable_statement_logging();
        let settings =
            [("statement_timeout", Patience::CALL.setting()), ("delx.session", "kept".into())];
        let direct = plain.clone().options(settings);
        let first = timeout(DEADLINE, connect_with_settings(&direct)).await;
        let first = first.map_err(|_| no_answer())??;
        let pool = Self(Arc::new(Shared {
            // Without a cache, sqlx gives its statements no names.
            options: if first.is_some() { direct } else { plain.statement_cache_capacity(0) },
            keeps_session: first.is_some(),
            places: Arc::new(Semaphore::new(SIZE)),
            state: Arc::default(),
            last_probe: tokio::sync::Mutex::default(),
        }));
        first.into_iter().for_each(|connection| pool.keep(connection));
        Ok(pool)
    }

    /// A pool of one more connection. The two share their idle connections, so that a failure that
    /// either sees drops them all.
    pub(crate) fn with_own_connection(&self) -> Self {
        Self(Arc::new(Shared {
            options: self.0.options.clone(),
            keeps_session: self.0.keeps_session,
            places: Arc::new(Semaphore::new(1)),
            state: self.0.state.clone(),
            last_probe: tokio::sync::Mutex::default(),
        }))
    }

    /// `mode` follows `BEGIN`.
    pub(crate) async fn begin(&self, mode: &str, patience: Patience) -> Result<Transaction> {
        let _place = self.place().await?;
        let begin = async {
            let mut connection = self.connection().await?;
            begin(&mut connection, mode, patience).await?;
            Ok(connection)
        };
        let connection = self.watch(DEADLINE, begin).await?;
        Ok(Transaction { connection, pool: self.clone(), patience, _place })
    }

    /// Commits a real change, since a standby, or a primary that has lost its synchronous standby,
    /// still reads. Those who ask during a probe share its outcome, which is the schema's version.
    pub(crate) async fn probe(&self) -> Result<i64> {
        let asked = Instant::now();
        let probe = async {
            let mut last = self.0.last_probe.lock().await;
            if let Some((_, outcome)) = last.as_ref().filter(|(ended, _)| *ended > asked) {
                return outcome.clone();
            }
            let write =
                sqlx::query("UPDATE delx.schema_version SET version = version RETURNING version");
            let outcome = self.run(write).await.and_then(|answer| schema_version(&answer.rows));
            last.insert((Instant::now(), outcome)).1.clone()
        };
        // The wait for another's probe counts too, since that may be abandoned at the last moment.
        self.watch(DEADLINE, probe).await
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

    async fn place(&self) -> Result<OwnedSemaphorePermit> {
        let place = timeout(DEADLINE, self.0.places.clone().acquire_owned()).await;
        let is_paused = self.state().paused_until.is_some_and(|end| Instant::now() < end);
        match place {
            _ if is_paused => Err(no_answer()),
            Ok(Ok(place)) => Ok(place),
            _ => Err(StoreError::Unavailable("every connection is busy".to_owned())),
        }
    }

    async fn connection(&self) -> Result<PgConnection> {
        let idle = self.state().idle.pop();
        if let Some((mut connection, since)) = idle
            && (since.elapsed() < TRUSTED_IDLE || connection.ping().await.is_ok())
        {
            return Ok(connection);
        }
        Ok(Box::pin(self.0.options.connect()).await?)
    }

    fn keep(&self, connection: PgConnection) {
        self.state().idle.push((connection, Instant::now()));
    }

    async fn watch<T>(&self, limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
        let outcome = timeout(limit, work).await.unwrap_or_else(|_| {
            self.state().paused_until = Some(Instant::now() + PAUSE);
            Err(no_answer())
        });
        if matches!(outcome, Err(StoreError::Unavailable(_))) {
            self.state().idle.clear();
        }
        outcome
    }
}

/// The idle limit frees the transaction's locks should this process freeze or lose its network.
async fn begin(connection: &mut PgConnection, mode: &str, patience: Patience) -> Result<()> {
    let limit = patience.setting();
    let sql = format!(
        "BEGIN {mode}; SET LOCAL statement_timeout = '{limit}';
         SET LOCAL idle_in_transaction_session_timeout = '{limit}'"
    );
    Ok(connection.execute(AssertSqlSafe(sql)).await.map(drop)?)
}

impl Runner for &Pool {
    async fn run(self, statement: Statement) -> Result<Answer> {
        let _place = self.place().await?;
        let work = async {
            let mut connection = self.connection().await?;
            // sqlx parses a statement in one trip and runs it in the next.
            if !self.0.keeps_session {
                begin(&mut connection, "", Patience::CALL).await?;
            }
            let answer = match fetch(&mut connection, statement).await {
                Err(error @ StoreError::Unavailable(_)) => return Err(error),
                answer => answer,
            };
            if !self.0.keeps_session {
                connection.execute(if answer.is_ok() { "COMMIT" } else { "ROLLBACK" }).await?;
            }
            self.keep(connection);
            answer
        };
        self.watch(DEADLINE, work).await
    }
}

impl Runner for &mut Transaction {
    async fn run(self, statement: Statement) -> Result<Answer> {
        self.pool.watch(self.patience.deadline(), fetch(&mut self.connection, statement)).await
    }
}

impl Transaction {
    /// Runs any number of statements that take no parameters.
    pub(crate) async fn script(&mut self, sql: &'static str) -> Result<()> {
        let work = async { Ok(self.connection.execute(sql).await.map(drop)?) };
        self.pool.watch(self.patience.deadline(), work).await
    }

    pub(crate) async fn commit(mut self) -> Result<()> {
        self.script("COMMIT").await?;
        self.pool.keep(self.connection);
        Ok(())
    }
}
