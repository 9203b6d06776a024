//! The small files that commands keep beside the store, which only their owner can read.

use std::fs::{DirBuilder, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

pub fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Writes a file whole, so that no other process reads part of it.
pub fn write_json(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    create_folder(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(&serde_json::to_vec(value)?)?;
    Ok(file.persist(path).map(drop)?)
}

/// Makes a file hold `value` and be new. One that already holds it only gets a new time, since
/// replacing a file makes some file systems write it out at once.
pub fn renew_json(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = serde_json::to_vec(value)?;
    let is_same = std::fs::read(path).is_ok_and(|stored| stored == text);
    let touch = || File::options().write(true).open(path)?.set_modified(SystemTime::now());
    if is_same && touch().is_ok() { Ok(()) } else { write_json(path, value) }
}

/// A file's value, unless it is missing or damaged.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&std::fs::read(path).ok()?).ok()
}

/// What a folder holds, which is nothing if it does not exist.
pub fn entries(folder: &Path) -> io::Result<Vec<DirEntry>> {
    match folder.read_dir() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries?.collect(),
    }
}

/// How long ago a file was last written.
pub fn age_of(path: &Path) -> Option<Duration> {
    // The file system's clock may be a little ahead of this process's.
    Some(path.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default())
}
