//! Where a store is, and what opening it may change.

use std::path::PathBuf;

/// The name of the database file in an embedded store's folder.
pub(crate) const SQLITE_FILE: &str = "delx.db";

/// Where a store keeps its data. It is not `Debug`, since a URL may hold a password.
#[derive(Clone)]
pub enum Location {
    /// A SQLite file in this folder.
    Embedded(PathBuf),
    /// The Postgres database at this URL.
    Postgres(String),
}

/// What opening a store may change in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OpenMode {
    /// Creates a missing store, and migrates an older one.
    CreateOrMigrate,
    /// Migrates an older store. A missing one is an error, so that a mistyped location does not
    /// become an empty store.
    Migrate,
    /// Changes nothing, and refuses a missing or older store. A backup is opened this way, since it
    /// must stay usable by the release that made it.
    Untouched,
}
