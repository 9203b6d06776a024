//! The agent id of each project folder that delx has seen, kept in the data folder.
//!
//! A folder is known by its inode and its time of creation, which a move keeps and a copy or a clone
//! does not. Nothing is written into the project.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use delx_domain::AgentId;
use delx_domain::text::is_printable;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::private_files::{entries, read_json, write_json};

/// What is kept of one folder.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// `None` for a worktree or a submodule that has its project's id.
    agent: Option<String>,
    /// Where the folder was last seen.
    path: String,
}

/// A folder, with its agent id.
pub(super) struct KnownFolder {
    /// Where its entry is kept. It is `None` if the folder cannot be known after a move.
    file: Option<PathBuf>,
    saved: Option<Entry>,
    entry: Entry,
}

impl KnownFolder {
    pub fn of(folder: &Path, data_folder: Option<&Path>) -> Self {
        let file =
            data_folder.zip(identity(folder)).map(|(data, id)| data.join("projects").join(id));
        let saved: Option<Entry> = file.as_deref().and_then(read_json);
        let agent = match &saved {
            Some(saved) => saved.agent.clone(),
            None => Some(unused_id(folder, file.as_deref())),
        };
        Self { file, saved, entry: Entry { agent, path: folder.to_string_lossy().into_owned() } }
    }

    pub fn agent(&self) -> Option<&str> {
        self.entry.agent.as_deref()
    }

    pub fn is_new(&self) -> bool {
        self.saved.is_none()
    }

    pub fn without_agent(mut self) -> Self {
        self.entry.agent = None;
        self
    }

    /// Keeps the entry, if it has changed. If that fails, the id goes by the folder's path.
    pub fn save(&mut self) {
        if let Some(file) = self.file.as_ref().filter(|_| self.saved.as_ref() != Some(&self.entry))
        {
            self.saved = write_json(file, &self.entry).ok().map(|()| self.entry.clone());
        }
    }
}

/// What tells a folder from every other. An inode alone does not, since it is used again.
fn identity(folder: &Path) -> Option<String> {
    let metadata = folder.metadata().ok()?;
    let created = metadata.created().ok()?.duration_since(UNIX_EPOCH).ok()?;
    #[cfg(unix)]
    let inode = std::os::unix::fs::MetadataExt::ino(&metadata);
    #[cfg(not(unix))]
    let inode = 0;
    Some(format!("{inode}-{}", created.as_nanos()))
}

/// The id that a folder's path gives it, unless a folder that has moved away took that id along.
fn unused_id(folder: &Path, file: Option<&Path>) -> String {
    let by_path = id_for(folder, b"");
    let Some(file) = file else { return by_path };
    let others = entries(file.parent().unwrap_or(file)).unwrap_or_default();
    let is_taken =
        others.iter().filter_map(|other| read_json::<Entry>(&other.path())).any(|other| {
            other.agent.as_ref() == Some(&by_path) && other.path != folder.to_string_lossy()
        });
    let salt = file.file_name().unwrap_or_default().as_encoded_bytes();
    if is_taken { id_for(folder, salt) } else { by_path }
}

fn id_for(folder: &Path, salt: &[u8]) -> String {
    let name = folder.file_name().map_or("project".into(), |name| name.to_string_lossy());
    let name: String = name.chars().filter(|c| is_printable(*c)).take(60).collect();
    let place = Sha256::digest([folder.as_os_str().as_encoded_bytes(), salt].concat());
    let id = format!("{name}-{}", hex::encode(&place[..4]));
    // `qa-…` and `smoke-…` would mark test traffic.
    let is_test_traffic = id.parse::<AgentId>().is_ok_and(|id| id.is_test_traffic());
    if is_test_traffic { id.replacen('-', "_", 1) } else { id }
}
