//! Finding and editing a host's settings files.

mod change;
mod json_file;
mod write;

use std::path::PathBuf;

use anyhow::{Context, Result};
pub use change::Change;
use directories::BaseDirs;
pub(crate) use json_file::JsonFile;
use serde_json::json;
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

/// Returns JSON settings with delx's MCP server in `table`, or without it. No URL or key is written,
/// since `delx mcp` reads those from its environment.
pub(crate) fn with_mcp_server(
    settings: &str,
    table: &str,
    program: Option<&str>,
) -> Result<String> {
    let file = JsonFile::parse(settings)?;
    file.set_server(table, program.map(|program| json!({"command": program, "args": ["mcp"]})))?;
    Ok(file.text())
}
