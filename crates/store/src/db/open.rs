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
const MIGRATIONS: &[Migration] = &[migration!("0001_event_store"), migration!("0002_alerts")];
const CURRENT_VERSION: i64 = MIGRATIONS.len() as i64;

pub(crate) const SQLITE_FILE: &str = "delx.db";

fn pending(found: i64) -> Result<&'static [Migration]> {
    usize::try_from(found)
        .ok()
        .and_then(|applied| MIGRATIONS.get(applied..))
        .ok_or(StoreError::NewerSchema { found, known: CURRENT_VERSION })
}

impl Database {
    pub(crate) async fn open(location: &Location) -> Result<Self> {
        match location {
            Location::Postgres(url) => open_postgres(url).await,
            Location::Embedded(folder) => open_sqlite(folder).await,
        }
    }
}

async fn open_postgres(url: &str) -> Result<Database> {
    let pool = Pool::open(url).await?;
    migrate_postgres(&pool).await?;
    Ok(Database::Postgres(pool))
}

async fn migrate_postgres(pool: &Pool) -> Result<()> {
    let mut tx = pool.begin("", Patience::BULK).await?;
    tx.script("SELECT pg_advisory_xact_lock(hashtext('delx migrations'))").await?;
    // CREATE ... IF NOT EXISTS needs the privilege even when there is nothing to create.
    for (find, create) in [
        ("SELECT FROM pg_namespace WHERE nspname = 'delx'", "CREATE SCHEMA delx"),
        (
            "SELECT FROM pg_tables WHERE schemaname = 'delx' AND tablename = 'schema_version'",
            "CREATE TABLE delx.schema_version AS SELECT 0::bigint AS version",
        ),
    ] {
        if postgres::rows(&mut tx, find, params![]).await?.is_empty() {
            tx.script(create).await?;
        }
    }
    let rows =
        postgres::rows(&mut tx, "SELECT version FROM delx.schema_version", params![]).await?;
    let version = rows.first().ok_or_else(|| StoreError::corrupt("the schema has no version"))?;
    for migration in pending(version.get(0)?)? {
        tx.script(migration.postgres).await?;
        tx.script("UPDATE delx.schema_version SET version = version + 1").await?;
    }
    tx.commit().await
}

async fn open_sqlite(folder: &Path) -> Result<Database> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;

    // Switching a new file to WAL ignores the busy timeout, so first openers take turns.
    let lock = File::create(folder.join("delx.lock"))?;
    let _lock = blocking(move || Ok(lock.lock().map(|()| lock)?)).await?;
    let embedded = Embedded::new(&folder.join(SQLITE_FILE));
    embedded.writer.run(migrate_sqlite).await?;
    Ok(Database::Sqlite(Arc::new(embedded)))
}

fn migrate_sqlite(db: &Connection) -> Result<()> {
    let migrations = pending(db.pragma_query_value(None, "user_version", |row| row.get(0))?)?;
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
