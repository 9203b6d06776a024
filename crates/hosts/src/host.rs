//! The list of hosts.

use std::path::Path;

use crate::adapter::Adapter;
use crate::fields::RawEvent;
use crate::{SettingsScope, claude_code, codex, copilot, cursor, gemini, opencode, vscode};

/// A coding agent, as `delx connect` and `delx hook` name it.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Host {
    ClaudeCode,
    Codex,
    Copilot,
    Cursor,
    Gemini,
    Opencode,
    Vscode,
}

impl Host {
    pub(crate) fn adapter(self) -> &'static dyn Adapter {
        match self {
            Self::ClaudeCode => &claude_code::ClaudeCode,
            Self::Codex => &codex::Codex,
            Self::Copilot => &copilot::Copilot,
            Self::Cursor => &cursor::Cursor,
            Self::Gemini => &gemini::Gemini,
            Self::Opencode => &opencode::Opencode,
            Self::Vscode => &vscode::Vscode,
        }
    }

    /// The host that sent an event to this one's hook. Cursor, Copilot CLI and VS Code also run
    /// Claude Code's hooks, and the last two each other's.
    pub(crate) fn or_sender_of(self, event: &RawEvent) -> Self {
        match self {
            Self::ClaudeCode if cursor::has_sent(event) => Self::Cursor,
            Self::ClaudeCode | Self::Vscode if copilot::has_sent(event) => Self::Copilot,
            Self::ClaudeCode | Self::Copilot if vscode::has_sent(event) => Self::Vscode,
            _ => self,
        }
    }

    /// Whether the host seems to be installed. It is not run to find out.
    pub fn is_installed(self) -> bool {
        let (adapter, path) = (self.adapter(), std::env::var_os("PATH").unwrap_or_default());
        let is_in = |folder: &Path, program: &str| {
            let endings: &[_] = if cfg!(windows) { &["exe", "cmd"] } else { &[""] };
            endings.iter().any(|ending| folder.join(program).with_extension(ending).is_file())
        };
        std::env::split_paths(&path)
            .any(|folder| adapter.programs().iter().any(|program| is_in(&folder, program)))
            || adapter.profile_folder().is_some_and(|folder| folder.is_dir())
    }

    /// Whether the host asks before it calls delx's tools, as a sentence.
    pub fn approval_note(self) -> &'static str {
        self.adapter().approval_note()
    }

    /// What the user must still do before this host runs the hooks for the project at `root`.
    pub fn trust_step(self, scope: &SettingsScope, root: &Path) -> Option<&'static str> {
        self.adapter().trust_step(scope, root)
    }
}
