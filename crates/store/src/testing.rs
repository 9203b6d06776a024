//! Throwaway stores for the test suites, which run unchanged on either database.

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;

use crate::db::SQLITE_FILE;
use crate::{Location, Result};

/// Names a Postgres server on which tests may create databases. Without it they use SQLite.
const POSTGRES_URL: &str = "DELX_TEST_POSTGRES_URL";

pub struct Scratch {
    pub location: Location,
    /// Removed when the test ends.
    pub folder: TempDir,
}

impl Scratch {
    pub async fn new() -> Result<Self> {
        let folder = TempDir::new()?;
        let Ok(url) = std::env::var(POSTGRES_URL) else {
            return Ok(Self { location: Location::Embedded(folder.path().to_owned()), folder });
        };
        let name = format!("delx_test_{:016x}", rand::random::<u64>());
        let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
        PgConnection::connect(&url).await?.execute(create).await?;
        let server = url.rsplit_once('/').map_or(url.as_str(), |(server, _)| server);
        Ok(Self { location: Location::Postgres(format!("{server}/{name}")), folder })
    }

    /// Runs SQL behind the store's back, as someone with access to the database could.
    pub async fn tamper(&self, sql: &str) -> Result<()> {
        match &self.location {
            Location::Postgres(url) => {
                PgConnection::connect(url).await?.execute(AssertSqlSafe(sql)).await?;
            }
            Location::Embedded(folder) => {
                let connection = rusqlite::Connection::open(folder.join(SQLITE_FILE))?;
                connection.execute_batch(&sql.replace("delx.", ""))?;
            }
        }
        Ok(())
    }

    /// The sorted rows of a query that gives one column of text, once the tallies are up to date.
    pub async fn dump(&self, sql: &'static str) -> Result<Vec<String>> {
        let store = crate::Store::open(&self.location).await?;
        crate::tallies::settle(&store.db).await?;
        let mut rows = store
            .db
            .rows(sql, Vec::new())
            .await?
            .iter()
            .map(|row| row.get(0))
            .collect::<Result<Vec<String>>>()?;
        rows.sort();
        Ok(rows)
    }

    /// Whichever of two statements suits the database in use.
    pub fn pick<'a>(&self, postgres: &'a str, sqlite: &'a str) -> &'a str {
        if matches!(self.location, Location::Postgres(_)) { postgres } else { sqlite }
    }
}
