//! What delx needs to know about one host. The defaults are what most hosts do.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json};

use crate::fields::RawEvent;
use crate::occurrence::Occurrence;
use crate::settings::{SettingsScope, Setup};
use crate::tool_result::ToolResult;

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

/// The settings and the hook protocol of one host.
pub(crate) trait Adapter {
    /// The names under which the host is on `PATH`.
    fn programs(&self) -> &'static [&'static str];

    /// For an editor, which is often not on `PATH`, a folder that it makes when it first runs.
    fn profile_folder(&self) -> Option<PathBuf> {
        None
    }

    /// The files that hold the host's MCP servers and hooks. If it has both a committed and a
    /// personal file, this names the personal one.
    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles>;

    /// The tier that `delx mcp` lists for this host, if not the usual one. A host that sends every
    /// schema with each request gets the smallest.
    fn tier(&self) -> Option<&'static str> {
        None
    }

    /// Returns the text of the servers' file as `setup` wants it.
    fn with_mcp_server(&self, settings: &str, setup: &Setup) -> Result<String> {
        setup.with_server(settings, "mcpServers", json!({}))
    }

    /// Returns the text of the hooks' file as `setup` wants it.
    fn with_hooks(&self, settings: &str, setup: &Setup) -> Result<String>;

    /// What `delx connect` says about prompts before calls of delx's tools.
    fn approval_note(&self) -> &'static str {
        "It calls delx's tools without asking. They only read and write delx's own store."
    }

    /// What the user must still do before the host runs the hooks for the project at `root`, as far
    /// as the host's own files show.
    fn trust_step(&self, _scope: &SettingsScope, _root: &Path) -> Option<&'static str> {
        None
    }

    /// What an event tells of. It fails for an event that the host is not known to send.
    fn read(&self, event: &RawEvent) -> Result<Vec<Occurrence>> {
        Occurrence::read(event, |event| self.tool_result(event))
    }

    /// How a tool ended, from the event that follows it.
    fn tool_result(&self, event: &RawEvent) -> ToolResult {
        ToolResult::read(event)
    }

    /// Whether a session start event follows a compaction. If not, the next event brings the brief.
    fn restarts_after_compaction(&self) -> bool {
        false
    }

    /// Whether the model is shown what a hook answers to a prompt.
    fn injects_at_prompt(&self) -> bool {
        true
    }

    /// The hook output that shows `text` to the model, in answer to `event`.
    fn inject(&self, event: &RawEvent, text: &str) -> Value {
        json!({"hookSpecificOutput": hook_specific_output(event, text)})
    }

    /// The hook output that lets a tool run unasked, for a host whose settings cannot say so.
    fn approve(&self) -> Option<Value> {
        None
    }
}

/// Text for the model, in the shape that Claude Code introduced.
pub(crate) fn hook_specific_output(event: &RawEvent, text: &str) -> Value {
    json!({"hookEventName": event.name, "additionalContext": text})
}

/// The entry of an event's list that runs `command`, in the shape that Claude Code introduced.
pub(crate) fn grouped_hook(command: &str, timeout: u32) -> Value {
    json!({"hooks": [{"type": "command", "command": command, "timeout": timeout}]})
}
