//! An edit to a settings file, worked out in memory.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::JsonFile;

/// A settings file's text before and after an edit. An empty text means that there is no file.
pub struct Change {
    pub path: PathBuf,
    before: String,
    after: String,
}

impl Change {
    pub(crate) fn read(path: PathBuf) -> Result<Self> {
        let before = match std::fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.with_context(|| unchanged_message(&path))?,
        };
        Ok(Self { path, after: before.clone(), before })
    }

    pub(crate) fn edit(&mut self, edit: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let body = self.after.trim_start_matches('\u{feff}');
        let byte_order_mark = &self.after[..self.after.len() - body.len()];
        let edited = edit(body).with_context(|| unchanged_message(&self.path))?;
        // A byte order mark alone is not JSON, so it is removed with the last setting.
        let was_emptied = edited.is_empty() && !body.is_empty();
        self.after = if was_emptied { edited } else { format!("{byte_order_mark}{edited}") };
        Ok(())
    }

    pub fn is_needed(&self) -> bool {
        self.before != self.after
    }

    /// The setting in this file that turns delx's hooks or its server off, if it has one.
    pub fn setting_that_disables(&self) -> Option<&'static str> {
        let settings = JsonFile::parse(&self.before).ok()?.value()?;
        let servers = settings["disabledMcpjsonServers"].as_array();
        if servers.is_some_and(|servers| servers.contains(&"delx".into())) {
            return Some("disabledMcpjsonServers");
        }
        (settings["disableAllHooks"] == true).then_some("disableAllHooks")
    }

    /// The added lines that mention delx. Others are left out, since they may hold a secret.
    pub fn new_lines(&self) -> impl Iterator<Item = &str> {
        let is_new = |line: &&str| !self.before.contains(line.trim().trim_end_matches(','));
        self.after.lines().filter(is_new).filter(|line| line.contains("delx") && line.len() < 200)
    }

    /// The file's text before the edit, or `None` if there was no file.
    pub(super) fn before(&self) -> Option<&str> {
        self.path.exists().then_some(&self.before)
    }

    /// The file's text after the edit, or `None` if the file should be removed. A symbolic link is
    /// never removed, since its target would keep the old settings.
    pub(super) fn after(&self) -> Option<&str> {
        match self.after.as_str() {
            "" if !self.path.is_symlink() => None,
            "" if self.path.extension() == Some("json".as_ref()) => Some("{}\n"),
            text => Some(text),
        }
    }
}

fn unchanged_message(path: &Path) -> String {
    format!("{} was left alone", path.display())
}
