use std::fmt::Display;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// Nothing was stored. Read again and decide again.
    #[error("the stream moved since it was read")]
    Conflict,
    #[error("agent {0} already has a different record here; import into another fleet")]
    Fork(String),
    #[error("too many writes are waiting")]
    Overloaded,
    #[error("the disk is full")]
    Full,
    /// A write that ends this way may or may not be stored.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// Nothing was stored.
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
    /// Nothing was stored.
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
        // The message itself may quote an agent's text, which must not reach a log.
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
            // A duplicate key, a failure to serialise, a deadlock, or a lock not had in time.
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
            // The second is SQLite failing to grow the index of its log.
            (ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_SHMSIZE) => Self::Full,
            (ErrorCode::ConstraintViolation | ErrorCode::TooBig | ErrorCode::Unknown, _) => {
                Self::Refused(error.to_string())
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
