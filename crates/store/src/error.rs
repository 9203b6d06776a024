//! The errors of the store, and how each database's errors map to them.

use std::fmt::Display;

/// The result of an operation of the store.
pub type Result<T> = std::result::Result<T, StoreError>;

/// Why an operation of the store failed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Another write came first, and nothing was stored. The caller should read and decide again.
    #[error("the stream moved since it was read")]
    Conflict,
    /// An import does not continue the record that is here under the same agent id.
    #[error("agent {0} already has a different record here; import into another fleet")]
    Fork(String),
    #[error("too many writes are waiting")]
    Overloaded,
    #[error("the disk is full")]
    Full,
    /// The database did not answer. A write that ends this way may or may not be stored.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// The database rejected a statement, and nothing was stored.
    #[error("the database refused a statement: {0}")]
    Refused(String),
    #[error("a long read, such as a backup, is using SQLite's log")]
    LogInUse,
    #[error("a stored row cannot be read: {0}")]
    Corrupt(String),
    #[error(
        "the database has schema version {found} and this delx knows only up to {known}; \
         upgrade delx (the database was not changed)"
    )]
    NewerSchema { found: i64, known: i64 },
    #[error(
        "the database has schema version {found}, which this delx would have to migrate to \
         {known}; use the release that wrote it (the database was not changed)"
    )]
    OlderSchema { found: i64, known: i64 },
    #[error(
        "the database has projection version {found} and this delx knows only up to {known}; \
         upgrade delx (the database was not changed)"
    )]
    NewerProjections { found: i64, known: i64 },
    /// The projections cannot be used until a rebuild has finished, and nothing was stored.
    #[error("the projections are being rebuilt from the events")]
    Rebuilding,
    #[error("there is no store there")]
    Missing,
    #[error("the database's encoding is {0}, which cannot hold every text; create it as UTF8")]
    Encoding(String),
}

impl StoreError {
    pub(crate) fn corrupt(cause: impl Display) -> Self {
        Self::Corrupt(cause.to_string())
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        // The parser's message may quote an agent's text, which must not reach a log.
        Self::Corrupt(format!("unexpected JSON at column {}", error.column()))
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::StorageFull => Self::Full,
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let sqlx::Error::Database(refusal) = &error else {
            return match error {
                sqlx::Error::ColumnDecode { .. } => Self::corrupt(error),
                _ => Self::Unavailable(error.to_string()),
            };
        };
        let message = refusal.message().to_owned();
        match refusal.code().as_deref().unwrap_or_default() {
            // These are a duplicate key, a serialization failure, a deadlock and a lock timeout.
            "23505" | "40001" | "40P01" | "55P03" => Self::Conflict,
            "53100" => Self::Full,
            state if matches!(state.get(..2), Some("22" | "23" | "42" | "54" | "P0")) => {
                Self::Refused(message)
            }
            _ => Self::Unavailable(message),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::{ErrorCode, ffi};
        let Some(failure) = error.sqlite_error() else { return Self::Refused(error.to_string()) };
        match (failure.code, failure.extended_code) {
            (_, ffi::SQLITE_CONSTRAINT_PRIMARYKEY | ffi::SQLITE_CONSTRAINT_UNIQUE) => {
                Self::Conflict
            }
            // SQLITE_IOERR_SHMSIZE means that SQLite could not grow the index of its log.
            (ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_SHMSIZE) => Self::Full,
            (ErrorCode::ConstraintViolation | ErrorCode::TooBig | ErrorCode::Unknown, _) => {
                Self::Refused(error.to_string())
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
