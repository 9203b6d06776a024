//! What delx needs to know about one host. The defaults are what most hosts do.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use crate::settings::{SettingsScope, with_mcp_server};

/// How long a host is told to wait for a hook. The hook itself gives up much sooner.
pub(crate) const HOOK_TIMEOUT_SECONDS: u32 = 5;

/// The settings files that `delx connect` edits. They may be the same file.
pub(crate) struct SettingsFiles {
    pub mcp_servers: PathBuf,
    pub hooks: PathBuf,
}

impl SettingsFiles {
    pub fn in_folder(folder: PathBuf, mcp_servers: &str, hooks: &str) -> Self {
        Self { mcp_servers: folder.join(mcp_servers), hooks: folder.join(hooks) }
    }
}

/// What a hook must print, and exit with, for its host to show a text to the model.
#[derive(Debug, PartialEq)]
pub struct HookOutput {
    pub stdout: String,
    pub stderr: Option<String>,
    pub exit_code: u8,
}

impl HookOutput {
    pub(crate) fn json(output: Value) -> Self {
        Self { stdout: output.to_string(), stderr: None, exit_code: 0 }
    }
}

/// The settings and the hook protocol of one host.
pub(crate) trait Adapter {
    /// The files that hold the host's MCP servers and hooks. If it has both a committed and a
    /// personal file, this names the personal one.
    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles>;

    /// Returns the settings text with delx's MCP server run by `program`, or without the server.
    fn with_mcp_server(&self, settings: &str, program: Option<&str>) -> Result<String> {
        with_mcp_server(settings, "mcpServers", program)
    }

    /// The events that delx hooks, in the host's spelling.
    fn hook_events(&self) -> &'static [&'static str];

    /// The entry in an event's list that runs `command`.
    fn hook_entry(&self, command: &str) -> Value {
        json!({"hooks": [command_hook(command, HOOK_TIMEOUT_SECONDS)]})
    }

    /// Whether the hooks file must have a `version`.
    fn hooks_need_a_version(&self) -> bool {
        false
    }

    /// What the user must still do after connecting.
    fn next_step(&self) -> &'static str {
        "Next: restart the host, and approve the delx server if it asks."
    }

    /// Whether a session start event follows a compaction. If not, the next event brings the brief.
    fn restarts_after_compaction(&self) -> bool {
        false
    }

    /// The lines that the host itself wrote into a command's output, which may give the exit code.
    fn status_lines<'a>(&self, _output: &'a str) -> Vec<&'a str> {
        Vec::new()
    }

    /// The exit code of a command whose event gives none. `None` means that it is unknown.
    fn implied_exit_code(&self) -> Option<i64> {
        Some(0)
    }

    /// Whether the model sees a hook's output after a tool failure event.
    fn can_inject_after_failure(&self) -> bool {
        true
    }

    /// The hook output that shows `text` to the model, in answer to the event of this name.
    fn inject(&self, event: &str, text: &str) -> HookOutput {
        HookOutput::json(json!({"hookSpecificOutput": hook_specific_output(event, text)}))
    }
}

/// Whether this is the event that some hosts send when a tool fails.
pub(crate) fn is_failure_event(event: &str) -> bool {
    event.eq_ignore_ascii_case("PostToolUseFailure")
}

/// A hook that runs a command, in the shape that Claude Code introduced.
pub(crate) fn command_hook(command: &str, timeout: u32) -> Value {
    json!({"type": "command", "command": command, "timeout": timeout})
}

/// Text for the model, in the shape that Claude Code introduced.
pub(crate) fn hook_specific_output(event: &str, text: &str) -> Value {
    json!({"hookEventName": event, "additionalContext": text})
}
