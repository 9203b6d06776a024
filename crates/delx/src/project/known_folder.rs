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
    agent: String,
    /// Whether the folder is a worktree or a submodule, and the id that of its project.
    is_shared: bool,
    worktree: Option<String>,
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
        let path = folder.to_string_lossy().into_owned();
        let entry = match saved.clone() {
            Some(saved) => Entry { path, ..saved },
            None => {
                let agent = unused_id(folder, file.as_deref());
                Entry { agent, is_shared: false, worktree: None, path }
            }
        };
        Self { file, saved, entry }
    }

    pub fn agent(&self) -> &str {
        &self.entry.agent
    }

    pub fn worktree(&self) -> Option<String> {
        self.entry.worktree.clone()
    }

    pub fn is_new(&self) -> bool {
        self.saved.is_none()
    }

    /// Whether the folder was given an id of its own when it was first seen.
    pub fn is_kept_apart(&self) -> bool {
        !self.is_new() && !self.entry.is_shared
    }

    /// Gives the folder the id of the project that it belongs to.
    pub fn share(&mut self, agent: &str, worktree: Option<String>) {
        let path = std::mem::take(&mut self.entry.path);
        self.entry = Entry { agent: agent.to_owned(), is_shared: true, worktree, path };
    }

    /// Keeps the entry, if it has changed. If that fails, the id goes by the folder's path.
    pub fn save(&mut self) {
        let Some(file) = &self.file else { return };
        if self.saved.as_ref() == Some(&self.entry) {
            return;
        }
        // A folder that took this one's place before its move was noticed must give the id back.
        if !self.is_new() {
            holders_of(&self.entry.agent, file)
                .for_each(|(other, _)| _ = std::fs::remove_file(other));
        }
        self.saved = write_json(file, &self.entry).ok().map(|()| self.entry.clone());
    }
}

/// The entries beside `file` of the folders that have this id as their own.
fn holders_of(agent: &str, file: &Path) -> impl Iterator<Item = (PathBuf, Entry)> {
    let others = entries(file.parent().unwrap_or(file)).unwrap_or_default();
    let others =
        others.into_iter().filter_map(|it| Some((it.path(), read_json::<Entry>(&it.path())?)));
    others.filter(move |(other, entry)| other != file && entry.agent == agent && !entry.is_shared)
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
    // A folder that was moved aside may not have been used since.
    let is_beside = |other: &Path| {
        let siblings = entries(folder.parent().unwrap_or(folder)).unwrap_or_default();
        siblings
            .iter()
            .filter_map(|sibling| identity(&sibling.path()))
            .any(|id| other.ends_with(id))
    };
    let is_taken = holders_of(&by_path, file)
        .any(|(other, entry)| entry.path != folder.to_string_lossy() || is_beside(&other));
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
