//! The embedded store's files on disk: keeping them private, and noticing when they are replaced.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::{Result, StoreError};

/// The main file, its log and the log's index.
fn paths(main: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| {
        let mut path = main.as_os_str().to_owned();
        path.push(suffix);
        path.into()
    })
}

/// Makes an empty file that only its owner can read, unless there is a file already. SQLite gives a
/// log the mode of its main file.
///
/// An existing file is not opened, since closing any descriptor of it would drop the locks that SQLite
/// holds for this process.
pub(crate) fn create_private(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Takes other accounts' access away from the files of an existing store. Only their owner can, so a
/// failure is ignored.
#[cfg(unix)]
pub(crate) fn make_private(main: &Path) {
    for path in paths(main) {
        use std::os::unix::fs::PermissionsExt;
        let mode = path.metadata().map_or(0, |metadata| metadata.permissions().mode());
        if mode & 0o077 != 0 {
            _ = std::fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700));
        }
    }
}

/// Elsewhere a file has the permissions of its folder.
#[cfg(not(unix))]
pub(crate) fn make_private(_main: &Path) {}

/// The device and the inode of a file.
type FileId = (u64, u64);

#[cfg(unix)]
fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|metadata| (metadata.dev(), metadata.ino()))
}

/// Elsewhere a file that is open cannot be deleted or replaced.
#[cfg(not(unix))]
fn file_id(_path: &Path) -> Option<FileId> {
    None
}

/// Which files this process's connections have open. SQLite goes on writing to a file that has been
/// deleted or replaced, and what it writes there is lost.
pub(crate) struct OpenFiles([(PathBuf, OnceLock<FileId>); 3]);

impl OpenFiles {
    pub(super) fn new(main: &Path) -> Self {
        Self(paths(main).map(|path| (path, OnceLock::new())))
    }

    /// Notes the files as they are. A connection must have read from them, since until one holds the
    /// log open, another process may remove it and make a new one.
    pub(crate) fn remember(&self) {
        for (path, id) in self.0.iter().filter(|(_, id)| id.get().is_none()) {
            if let Some(found) = file_id(path) {
                id.get_or_init(|| found);
            }
        }
    }

    pub(crate) fn log_bytes(&self) -> u64 {
        let [_, (log, _), _] = &self.0;
        log.metadata().map_or(0, |metadata| metadata.len())
    }

    /// Fails if a path no longer leads to the file that is open.
    pub(crate) fn check(&self) -> Result<()> {
        let is_gone = |(path, id): &&(PathBuf, OnceLock<FileId>)| {
            id.get().is_some_and(|id| file_id(path) != Some(*id))
        };
        match self.0.iter().find(is_gone) {
            Some((path, _)) => Err(StoreError::Unavailable(format!(
                "{} was deleted or replaced while in use; restart delx",
                path.display()
            ))),
            None => Ok(()),
        }
    }
}
