//! A consistent copy of an embedded store that may be in use.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::Result;
use crate::db::SQLITE_FILE;

/// Copies the store in one folder into another. It only reads the source, so it neither holds up
/// writers nor migrates the store of an older release.
pub async fn copy_embedded(from: &Path, to: &Path) -> Result<()> {
    let source = SqliteConnectOptions::new().filename(from.join(SQLITE_FILE)).read_only(true);
    let mut connection = source.connect().await?;
    // As bytes, since a path need not be UTF-8.
    let target = to.join(SQLITE_FILE).into_os_string().into_encoded_bytes();
    sqlx::query("VACUUM INTO CAST($1 AS TEXT)").bind(target).execute(&mut connection).await?;
    Ok(connection.close().await?)
}
