//! What delx wants in a host's settings, and the edits that most hosts share.

use std::env::consts::EXE_EXTENSION;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::{JsonFile, SettingsScope};

/// An event that delx hooks, in the host's spelling, and the matcher that narrows it.
pub(crate) type HookedEvent = (&'static str, Option<&'static str>);

/// How delx is to be set up in one host.
#[derive(Clone)]
pub(crate) struct Setup<'a> {
    /// The host's name, as `delx hook` takes it.
    host: String,
    pub scope: &'a SettingsScope,
    /// How the settings name this program.
    pub program: String,
    /// The tools that the host may call without asking.
    pub approved_tools: &'a [&'a str],
    /// The tier that `delx mcp` is to list, if not the usual one.
    pub tier: Option<&'static str>,
    /// Whether delx is to be in the settings, or out of them.
    pub is_wanted: bool,
}

impl<'a> Setup<'a> {
    pub fn new(host: String, scope: &'a SettingsScope, approved_tools: &'a [&str]) -> Result<Self> {
        Ok(Self { host, scope, program: program()?, approved_tools, tier: None, is_wanted: true })
    }

    /// Edits JSON settings whose servers are in `table`. delx's entry also gets the members of
    /// `more`. No URL or key is written, since `delx mcp` reads those from its environment.
    pub fn with_server(&self, settings: &str, table: &str, more: Value) -> Result<String> {
        let file = JsonFile::parse(settings)?;
        let arguments = self.tier.map_or(json!(["mcp"]), |tier| json!(["mcp", "--tier", tier]));
        let mut entry = json!({"command": self.program, "args": arguments});
        for (key, value) in more.as_object().into_iter().flatten() {
            entry[key] = value.clone();
        }
        file.set_server(table, self.is_wanted.then_some(entry))?;
        Ok(file.text())
    }

    /// Gives each event one hook, or none. `entry_for` makes the entry that runs a command.
    pub fn set_hooks(
        &self,
        file: &JsonFile,
        events: &[HookedEvent],
        entry_for: impl Fn(&str) -> Value,
    ) -> Result<()> {
        let Self { host, program: own_program, .. } = self;
        let command = format!("{} hook {host}", shell_word(own_program, cfg!(windows))?);
        // Only a command in exactly the form that delx writes may be replaced or removed.
        let is_ours = |command: &str| {
            let words = shlex::split(command).unwrap_or_default();
            let [program, hook, host_name] = &words[..] else { return false };
            (program == own_program || program.contains("delx"))
                && hook == "hook"
                && host_name == host
        };
        for (event, matcher) in events {
            let mut entry = entry_for(&command);
            if let Some(matcher) = matcher {
                entry["matcher"] = (*matcher).into();
            }
            file.set_hook(event, self.is_wanted.then_some((&command, entry)), &is_ours)?;
        }
        Ok(())
    }

    /// Does the same for a file of hooks alone, which must also have a `version`.
    pub fn with_versioned_hooks(
        &self,
        settings: &str,
        events: &[HookedEvent],
        entry_for: impl Fn(&str) -> Value,
    ) -> Result<String> {
        let file = JsonFile::parse(settings)?;
        if self.is_wanted {
            file.ensure_version();
        }
        self.set_hooks(&file, events, entry_for)?;
        Ok(file.text())
    }
}

/// How a settings file should name this program: plain `delx` if `PATH` leads here, since that suits
/// a file that a team shares, and otherwise its full path.
fn program() -> Result<String> {
    let own = std::env::current_exe()?.canonicalize()?;
    let path = std::env::var_os("PATH").unwrap_or_default();
    // npx and a virtual environment put a folder on `PATH` that the host will not have.
    let found = std::env::split_paths(&path)
        .filter(|it| !it.ends_with("node_modules/.bin") && !it.join("../pyvenv.cfg").exists())
        .find_map(|folder| folder.join("delx").with_extension(EXE_EXTENSION).canonicalize().ok());
    Ok(if found.as_ref() == Some(&own) {
        "delx".to_owned()
    } else {
        let path = own.to_str().context("delx's path is not UTF-8")?;
        if cfg!(windows) { plain_windows_path(path) } else { path.to_owned() }
    })
}

/// A canonical path of Windows as cmd.exe, PowerShell and Git's bash all read it.
fn plain_windows_path(path: &str) -> String {
    path.replacen(r"\\?\UNC\", r"\\", 1).trim_start_matches(r"\\?\").replace('\\', "/")
}

/// A path as one word of a command line. cmd.exe knows only double quotes, and a path that needs none
/// gets none, since PowerShell takes a quoted one for text.
fn shell_word(path: &str, is_windows: bool) -> Result<String> {
    Ok(match is_windows {
        true if path.chars().all(|c| c.is_alphanumeric() || "/:._-@+".contains(c)) => {
            path.to_owned()
        }
        true => format!("\"{path}\""),
        false => shlex::try_quote(path)?.into_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_written_as_its_shells_read_it_and_is_known_again() {
        for (canonical, word) in [
            (r"\\?\C:\Tools\delx.exe", "C:/Tools/delx.exe"),
            (r"\\?\C:\Program Files (x86)\delx.exe", r#""C:/Program Files (x86)/delx.exe""#),
            (r"\\?\UNC\files\tools\delx.exe", "//files/tools/delx.exe"),
        ] {
            let path = plain_windows_path(canonical);
            assert_eq!(shell_word(&path, true).unwrap(), word);
            assert_eq!(shlex::split(word).unwrap(), [path]);
        }
    }
}
