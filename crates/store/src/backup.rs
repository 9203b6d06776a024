//! Making a consistent copy of an embedded store that may be in use.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use crate::Result;
use crate::blocking::blocking;
use crate::location::SQLITE_FILE;

/// Copies the store in one folder into another. It only reads the source, so it neither holds up
/// writers nor migrates the store of an older release.
pub async fn copy_embedded(from: &Path, to: &Path) -> Result<()> {
    let source = from.join(SQLITE_FILE);
    // The path is bound as bytes, since it need not be UTF-8.
    let target = to.join(SQLITE_FILE).into_os_string().into_encoded_bytes();
    blocking(move || {
        let connection = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        Ok(connection.execute("VACUUM INTO CAST(? AS TEXT)", [target]).map(drop)?)
    })
    .await
}
