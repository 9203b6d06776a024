//! Connecting, and bringing the schema up to date.
//!
//! Migrations run in one transaction under a lock that ends with it. That holds when several
//! processes start together, and behind a pooler that keeps no session.

use std::fs::{DirBuilder, File};
use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::postgres::{Patience, Pool};
use super::sqlite::Embedded;
use super::{Database, blocking, params, postgres};
use crate::{Location, Result, StoreError};

struct Migration {
    postgres: &'static str,
    sqlite: &'static str,
}

macro_rules! migration {
    ($name:literal) => {
        Migration {
            postgres: include_str!(concat!("../../../../migrations/postgres/", $name, ".sql")),
            sqlite: include_str!(concat!("../../../../migrations/sqlite/", $name, ".sql")),
        }
    };
}

/// The schema version is the number of these that have run.
const MIGRATIONS: &[Migration] = &[
    migration!("0001_event_store"),
    migration!("0002_alerts"),
    migration!("0003_projection_version"),
];
const CURRENT_VERSION: i64 = MIGRATIONS.len() as i64;

pub(crate) const SQLITE_FILE: &str = "delx.db";

/// What opening a store may do to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    CreateOrMigrate,
    /// A mistyped place must not turn into an empty store.
    Migrate,
    /// For a backup, which must stay fit for the release that made it.
    Untouched,
}

impl Opening {
    /// The migrations to run on a store of version `found`.
    fn pending(self, found: i64) -> Result<&'static [Migration]> {
        let known = CURRENT_VERSION;
        let pending = usize::try_from(found).ok().and_then(|applied| MIGRATIONS.get(applied..));
        match (self, pending.ok_or(StoreError::NewerSchema { found, known })?) {
            (Self::Migrate | Self::Untouched, _) if found == 0 => Err(StoreError::Missing),
            (Self::Untouched, [_, ..]) => Err(StoreError::OlderSchema { found, known }),
            (_, pending) => Ok(pending),
        }
    }
}

impl Database {
    pub(crate) async fn open(location: &Location, opening: Opening) -> Result<Self> {
        match location {
            Location::Postgres(url) => open_postgres(url, opening).await,
            Location::Embedded(folder) => open_sqlite(folder, opening).await,
        }
    }

    /// Fails too once a later release has migrated the store, since it writes what this cannot read.
    pub(crate) async fn check(&self) -> Result<()> {
        let version = match self {
            Self::Postgres(pool) => pool.probe().await?,
            Self::Sqlite(file) => file.readers.run(sqlite_version).await?,
        };
        Opening::Untouched.pending(version).map(drop)
    }
}

async fn open_postgres(url: &str, opening: Opening) -> Result<Database> {
    let pool = Pool::open(url).await?;
    migrate_postgres(&pool, opening).await?;
    Ok(Database::Postgres(pool))
}

async fn migrate_postgres(pool: &Pool, opening: Opening) -> Result<()> {
    let mut tx = pool.begin("", Patience::BULK).await?;
    tx.script("SELECT pg_advisory_xact_lock(hashtext('delx migrations'))").await?;
    let sql = "SELECT encoding FROM current_setting('server_encoding') AS encoding
               WHERE encoding NOT IN ('UTF8', 'SQL_ASCII')";
    if let Some(row) = postgres::rows(&mut tx, sql, params![]).await?.pop() {
        return Err(StoreError::Encoding(row.get(0)?));
    }
    // CREATE ... IF NOT EXISTS needs the privilege even when there is nothing to create.
    for (find, create) in [
        ("SELECT FROM pg_namespace WHERE nspname = 'delx'", "CREATE SCHEMA delx"),
        (
            "SELECT FROM pg_tables WHERE schemaname = 'delx' AND tablename = 'schema_version'",
            "CREATE TABLE delx.schema_version AS SELECT 0::bigint AS version",
        ),
    ] {
        if postgres::rows(&mut tx, find, params![]).await?.is_empty() {
            opening.pending(0)?;
            tx.script(create).await?;
        }
    }
    let rows =
        postgres::rows(&mut tx, "SELECT version FROM delx.schema_version", params![]).await?;
    for migration in opening.pending(postgres::schema_version(&rows)?)? {
        tx.script(migration.postgres).await?;
        tx.script("UPDATE delx.schema_version SET version = version + 1").await?;
    }
    tx.commit().await
}

async fn open_sqlite(folder: &Path, opening: Opening) -> Result<Database> {
    let file = folder.join(SQLITE_FILE);
    let embedded = Embedded::new(&file);
    if opening != Opening::CreateOrMigrate {
        let exists = file.try_exists()?;
        opening.pending(if exists { embedded.readers.run(sqlite_version).await? } else { 0 })?;
    }
    if opening != Opening::Untouched {
        prepare_sqlite(folder, &embedded).await?;
    }
    Ok(Database::Sqlite(Arc::new(embedded)))
}

async fn prepare_sqlite(folder: &Path, embedded: &Embedded) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;

    // Switching a new file to WAL ignores the busy timeout, so first openers take turns.
    let lock = File::create(folder.join("delx.lock"))?;
    let _lock = blocking(move || Ok(lock.lock().map(|()| lock)?)).await?;
    embedded.writer.run(migrate_sqlite).await
}

fn sqlite_version(db: &Connection) -> Result<i64> {
    Ok(db.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

fn migrate_sqlite(db: &Connection) -> Result<()> {
    let migrations = Opening::CreateOrMigrate.pending(sqlite_version(db)?)?;
    if migrations.is_empty() {
        return Ok(());
    }
    let tx = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    for migration in migrations {
        tx.execute_batch(migration.sqlite)?;
    }
    tx.pragma_update(None, "user_version", CURRENT_VERSION)?;
    Ok(tx.commit()?)
}
