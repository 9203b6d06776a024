//! Finding and editing a host's settings files.

mod change;
mod json_file;
mod setup;
mod write;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use change::Change;
use directories::BaseDirs;
pub(crate) use json_file::JsonFile;
use serde_json::Value;
pub(crate) use setup::{HookedEvent, Setup};
pub use write::write_all;

/// Whether settings apply to one project, given by its root, or to all of the user's.
#[derive(PartialEq)]
pub enum SettingsScope {
    Project(PathBuf),
    User,
}

impl SettingsScope {
    /// The project's root, or the user's home folder.
    pub(crate) fn folder(&self) -> Result<PathBuf> {
        match self {
            Self::Project(root) => Ok(root.clone()),
            Self::User => Ok(user_folders()?.home_dir().to_owned()),
        }
    }
}

pub(crate) fn user_folders() -> Result<BaseDirs> {
    BaseDirs::new().context("there is no home folder")
}

/// The folder that an environment variable names, unless the variable is unset or blank.
pub(crate) fn folder_in_variable(name: &str) -> Option<PathBuf> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty()).map(PathBuf::from)
}

/// The value of one of a host's own JSON files. It is null if the file cannot be read.
pub(crate) fn read_json(path: &Path) -> Value {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    JsonFile::parse(&text).ok().and_then(|file| file.value()).unwrap_or_default()
}
