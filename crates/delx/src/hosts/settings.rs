//! Where each host keeps its MCP servers and hooks, and what delx adds there.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::json_file::JsonFile;
use super::{Change, Host, toml_file};
use crate::config::variable;

const TIMEOUT_SECONDS: u32 = 5;

#[derive(PartialEq)]
pub enum Scope {
    Project(PathBuf),
    User,
}

impl Host {
    /// The files of MCP servers and of hooks. Where a host has one that is not committed, that one.
    fn files(self, scope: &Scope) -> Result<[PathBuf; 2]> {
        let folders = || directories::BaseDirs::new().context("there is no home folder");
        let (base, names) = match (self, scope) {
            (Self::ClaudeCode, Scope::Project(root)) => {
                (root.clone(), [".mcp.json", ".claude/settings.local.json"])
            }
            (Self::Vscode, Scope::Project(root)) => {
                (root.clone(), [".vscode/mcp.json", ".github/hooks/delx.json"])
            }
            (Self::ClaudeCode, Scope::User) if let Some(folder) = variable("CLAUDE_CONFIG_DIR") => {
                (folder.into(), [".claude.json", "settings.json"])
            }
            (Self::Codex, Scope::User) if let Some(folder) = variable("CODEX_HOME") => {
                (folder.into(), ["config.toml", "hooks.json"])
            }
            (Self::Vscode, Scope::User) => {
                return Ok([
                    folders()?.config_dir().join("Code/User/mcp.json"),
                    folders()?.home_dir().join(".copilot/hooks/delx.json"),
                ]);
            }
            (host, scope) => {
                let base = if let Scope::Project(root) = scope {
                    root.clone()
                } else {
                    folders()?.home_dir().to_owned()
                };
                let names = match host {
                    Self::Codex => [".codex/config.toml", ".codex/hooks.json"],
                    Self::Cursor => [".cursor/mcp.json", ".cursor/hooks.json"],
                    Self::Gemini => [".gemini/settings.json"; 2],
                    _ => [".claude.json", ".claude/settings.json"],
                };
                (base, names)
            }
        };
        Ok(names.map(|name| base.join(name)))
    }

    fn events(self) -> &'static [&'static str] {
        match self {
            Self::ClaudeCode => {
                &["SessionStart", "PreCompact", "PostCompact", "PostToolUse", "PostToolUseFailure"]
            }
            Self::Codex => &["SessionStart", "PreCompact", "PostCompact", "PostToolUse"],
            Self::Cursor => &["sessionStart", "preCompact", "postToolUse", "postToolUseFailure"],
            Self::Gemini => &["SessionStart", "PreCompress", "BeforeAgent", "AfterTool"],
            Self::Vscode => &["SessionStart", "PreCompact", "PostToolUse", "PostToolUseFailure"],
        }
    }

    fn hook_entry(self, command: &str) -> Value {
        let hook = |timeout| json!({"type": "command", "command": command, "timeout": timeout});
        match self {
            Self::ClaudeCode | Self::Codex => json!({"hooks": [hook(TIMEOUT_SECONDS)]}),
            Self::Gemini => json!({"hooks": [hook(TIMEOUT_SECONDS * 1000)]}),
            Self::Cursor => json!({"command": command, "timeout": TIMEOUT_SECONDS}),
            Self::Vscode => hook(TIMEOUT_SECONDS),
        }
    }

    /// What it takes for delx to be `present` in this scope, or absent. Nothing is written.
    pub fn changes(self, scope: &Scope, present: bool) -> Result<Vec<Change>> {
        let program = program()?;
        let [servers, hooks] = self.files(scope)?;
        let mut changes = vec![Change::read(servers)?];
        changes[0].edit(|text| self.with_server(text, present.then_some(&program)))?;
        if changes[0].path != hooks {
            changes.push(Change::read(hooks)?);
        }
        let last = changes.len() - 1;
        changes[last].edit(|text| self.with_hooks(text, &program, present))?;
        Ok(changes)
    }

    /// No URL or key is written: `delx mcp` and `delx hook` read those from their environment.
    fn with_server(self, text: &str, program: Option<&String>) -> Result<String> {
        if self == Self::Codex {
            return toml_file::with_server(text, program);
        }
        let file = JsonFile::parse(text)?;
        let table = if self == Self::Vscode { "servers" } else { "mcpServers" };
        file.set_server(
            table,
            program.map(|program| json!({"command": program, "args": ["mcp"]})),
        )?;
        Ok(file.text())
    }

    fn with_hooks(self, text: &str, own_program: &str, present: bool) -> Result<String> {
        let file = JsonFile::parse(text)?;
        let command = format!("{} hook {self}", shlex::try_quote(own_program)?);
        if present && matches!(self, Self::Cursor | Self::Vscode) {
            file.ensure_version();
        }
        // Only a command in the very shape that delx writes is its own to replace or remove.
        let is_ours = |command: &str| {
            let words = shlex::split(command).unwrap_or_default();
            let [program, hook, host] = &words[..] else { return false };
            (program == own_program || program.contains("delx"))
                && hook == "hook"
                && *host == self.to_string()
        };
        for event in self.events() {
            file.set_hook(
                event,
                present.then(|| (command.as_str(), self.hook_entry(&command))),
                &is_ours,
            )?;
        }
        Ok(file.text())
    }
}

/// The bare name when that finds this very program, since it suits a file that a team shares.
fn program() -> Result<String> {
    let own = std::env::current_exe()?.canonicalize()?;
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found =
        std::env::split_paths(&path).find_map(|folder| folder.join("delx").canonicalize().ok());
    Ok(if found.as_ref() == Some(&own) {
        "delx".to_owned()
    } else {
        own.to_str().context("delx's path is not UTF-8")?.to_owned()
    })
}
