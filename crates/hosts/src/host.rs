//! The list of hosts.

use crate::adapter::Adapter;
use crate::{claude_code, codex, cursor, gemini, vscode};

/// A coding agent, as `delx connect` and `delx hook` name it.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Host {
    ClaudeCode,
    Codex,
    Cursor,
    Gemini,
    Vscode,
}

impl Host {
    pub(crate) fn adapter(self) -> &'static dyn Adapter {
        match self {
            Self::ClaudeCode => &claude_code::ClaudeCode,
            Self::Codex => &codex::Codex,
            Self::Cursor => &cursor::Cursor,
            Self::Gemini => &gemini::Gemini,
            Self::Vscode => &vscode::Vscode,
        }
    }

    /// What the user must still do after connecting this host.
    pub fn next_step(self) -> &'static str {
        self.adapter().next_step()
    }
}
