//! Connecting to a database, and bringing its schema up to date.
//!
//! The schema version is first read with no lock, and a current schema needs nothing more.
//! Otherwise the version is read again under a lock, and the migrations run in one transaction.
//! On Postgres the lock ends with that transaction, so it also works behind a connection pooler.

use std::fs::{DirBuilder, File};
use std::path::Path;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::postgres::{self, StatementTimeout};
use super::sqlite::{self, SqliteFile};
use crate::blocking::blocking;
use crate::location::SQLITE_FILE;
use crate::sql::{params, read_rows};
use crate::{OpenMode, Result, StoreError};

/// One change to the schema, in each database's dialect.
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

/// A store's schema version is the number of these that have run on it.
const MIGRATIONS: &[Migration] = &[
    migration!("0001_event_store"),
    migration!("0002_alerts"),
    migration!("0003_projection_version"),
    migration!("0004_lapsed_entries"),
    migration!("0005_watching"),
    migration!("0006_search"),
    migration!("0007_working_state"),
    migration!("0008_operators"),
    migration!("0009_traces_and_push"),
];
const CURRENT_VERSION: i64 = MIGRATIONS.len() as i64;

/// The migrations to run on a store of version `found`. It fails if `mode` does not allow them.
fn pending_migrations(found: i64, mode: OpenMode) -> Result<&'static [Migration]> {
    let known = CURRENT_VERSION;
    let pending = usize::try_from(found).ok().and_then(|applied| MIGRATIONS.get(applied..));
    match (mode, pending.ok_or(StoreError::NewerSchema { found, known })?) {
        (OpenMode::Migrate | OpenMode::Untouched, _) if found == 0 => Err(StoreError::Missing),
        (OpenMode::Untouched, [_, ..]) => Err(StoreError::OlderSchema { found, known }),
        (_, pending) => Ok(pending),
    }
}

/// Fails unless `found` is this release's schema version.
pub(super) fn require_current(found: i64) -> Result<()> {
    pending_migrations(found, OpenMode::Untouched).map(drop)
}

const FIND_SCHEMA: &str = "SELECT FROM pg_namespace WHERE nspname = 'delx'";
const FIND_VERSION_TABLE: &str =
    "SELECT FROM pg_tables WHERE schemaname = 'delx' AND tablename = 'schema_version'";
const SELECT_VERSION: &str = "SELECT version FROM delx.schema_version";

pub(super) async fn open_postgres(url: &str, mode: OpenMode) -> Result<postgres::Pool> {
    let pool = postgres::Pool::open(url).await?;
    check_encoding(&pool).await?;
    let found = if postgres::rows(&pool, FIND_VERSION_TABLE.into(), params![]).await?.is_empty() {
        0
    } else {
        postgres::schema_version(&postgres::rows(&pool, SELECT_VERSION.into(), params![]).await?)?
    };
    if !pending_migrations(found, mode)?.is_empty() {
        migrate_postgres(&pool, mode).await?;
    }
    Ok(pool)
}

/// Refuses a database whose encoding cannot hold every text.
async fn check_encoding(pool: &postgres::Pool) -> Result<()> {
    let sql = "SELECT encoding FROM current_setting('server_encoding') AS encoding
               WHERE encoding NOT IN ('UTF8', 'SQL_ASCII')";
    match read_rows(&postgres::rows(pool, sql.into(), params![]).await?)?.pop() {
        Some(encoding) => Err(StoreError::Encoding(encoding)),
        None => Ok(()),
    }
}

async fn migrate_postgres(pool: &postgres::Pool, mode: OpenMode) -> Result<()> {
    let mut tx = pool.begin("", StatementTimeout::BULK).await?;
    tx.script("SELECT pg_advisory_xact_lock(hashtext('delx migrations'))").await?;
    // CREATE ... IF NOT EXISTS would need the privilege even when there is nothing to create.
    for (find, create) in [
        (FIND_SCHEMA, "CREATE SCHEMA delx"),
        (FIND_VERSION_TABLE, "CREATE TABLE delx.schema_version AS SELECT 0::bigint AS version"),
    ] {
        if postgres::rows(&mut tx, find.into(), params![]).await?.is_empty() {
            tx.script(create).await?;
        }
    }
    // Under a publication of all tables, one with no key could not be updated.
    tx.script("ALTER TABLE delx.schema_version REPLICA IDENTITY FULL").await?;
    let rows = postgres::rows(&mut tx, SELECT_VERSION.into(), params![]).await?;
    for migration in pending_migrations(postgres::schema_version(&rows)?, mode)? {
        tx.script(migration.postgres).await?;
        tx.script("UPDATE delx.schema_version SET version = version + 1").await?;
    }
    tx.commit().await
}

pub(super) async fn open_sqlite(folder: &Path, mode: OpenMode) -> Result<SqliteFile> {
    let path = folder.join(SQLITE_FILE);
    if mode != OpenMode::Untouched {
        sqlite::make_private(&path);
    }
    let file = SqliteFile::new(&path, mode);
    let is_ready = match read_file_state(&path, &file).await {
        // A restored backup has the current schema, but is not yet in WAL mode.
        Ok(FileState { schema_version, is_wal }) => {
            pending_migrations(schema_version, mode)?.is_empty()
                && (is_wal || mode == OpenMode::Untouched)
        }
        // Another process may be making the store. The next step waits for it, and reports any
        // lasting fault again.
        Err(_) if mode == OpenMode::CreateOrMigrate => false,
        Err(error) => return Err(error),
    };
    if !is_ready {
        prepare_sqlite(folder, &file).await?;
    }
    file.files.remember();
    Ok(file)
}

/// What decides whether a SQLite file can be used as it is. A missing file has version 0.
#[derive(Default)]
struct FileState {
    schema_version: i64,
    is_wal: bool,
}

async fn read_file_state(path: &Path, file: &SqliteFile) -> Result<FileState> {
    if !path.try_exists()? {
        return Ok(FileState::default());
    }
    let read = |db: &Connection| {
        Ok(FileState { schema_version: sqlite::schema_version(db)?, is_wal: sqlite::is_wal(db)? })
    };
    file.readers.run(read).await
}

/// Creates the folder and the file as needed, switches the file to WAL mode, and migrates it.
async fn prepare_sqlite(folder: &Path, file: &SqliteFile) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;

    // The writing connection switches the file to WAL mode when it connects. Two such switches at
    // once fail without waiting for the busy timeout, so a lock file lets one process in at a time.
    let lock = folder.join("delx.lock");
    sqlite::create_private(&lock)?;
    let lock = File::options().write(true).open(lock)?;
    let _lock = blocking(move || Ok(lock.lock().map(|()| lock)?)).await?;
    sqlite::create_private(&folder.join(SQLITE_FILE))?;
    file.writer.run(migrate_sqlite).await
}

fn migrate_sqlite(db: &Connection) -> Result<()> {
    let migrations = pending_migrations(sqlite::schema_version(db)?, OpenMode::CreateOrMigrate)?;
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
