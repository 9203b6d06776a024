//! GitHub Copilot CLI.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json};

use crate::adapter::{Adapter, HOOK_TIMEOUT_SECONDS, SettingsFiles, hook_specific_output};
use crate::fields::{RawEvent, command_in};
use crate::settings::{HookedEvent, SettingsScope, Setup, folder_in_variable, read_json};
use crate::tool_result::{ToolResult, split_last_line};

const EVENTS: [HookedEvent; 7] = [
    ("SessionStart", None),
    ("UserPromptSubmit", None),
    ("PreToolUse", Some("delx-.*")),
    ("PostToolUse", None),
    ("PostToolUseFailure", None),
    ("PreCompact", None),
    ("SessionEnd", None),
];

pub(crate) struct Copilot;

/// Whether an event is in Copilot CLI's shape: it has a time, and no transcript or id of a call.
pub(crate) fn has_sent(event: &RawEvent) -> bool {
    let has = |name| event.fields.get(name).is_some();
    has("tool_result")
        || has("timestamp")
            && !["transcript_path", "tool_use_id", "tool_response"].into_iter().any(has)
}

pub(crate) fn home() -> Result<PathBuf> {
    let usual = || Ok(SettingsScope::User.folder()?.join(".copilot"));
    folder_in_variable("COPILOT_HOME").map_or_else(usual, Ok)
}

/// The entry of an event's list that runs `command`.
pub(crate) fn hook_entry(command: &str) -> Value {
    json!({"type": "command", "command": command, "timeout": HOOK_TIMEOUT_SECONDS})
}

impl Adapter for Copilot {
    fn programs(&self) -> &'static [&'static str] {
        &["copilot"]
    }

    /// It also reads `.mcp.json` and `hooks/delx.json`, which are left to Claude Code and VS Code.
    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        let (folder, servers) = match scope {
            SettingsScope::Project(root) => (root.join(".github"), "mcp.json"),
            SettingsScope::User => (home()?, "mcp-config.json"),
        };
        Ok(SettingsFiles::in_folder(folder, servers, "hooks/delx-copilot.json"))
    }

    fn with_hooks(&self, settings: &str, setup: &Setup) -> Result<String> {
        setup.with_versioned_hooks(settings, &EVENTS, hook_entry)
    }

    fn trust_step(&self, scope: &SettingsScope, root: &Path) -> Option<&'static str> {
        let config = read_json(&home().ok()?.join("config.json"));
        let mut folders = config["trustedFolders"].as_array().into_iter().flatten();
        let is_trusted =
            folders.any(|folder| folder.as_str().is_some_and(|it| root.starts_with(it)));
        (*scope != SettingsScope::User && !is_trusted)
            .then_some("start `copilot` here, and have it remember that the folder is trusted")
    }

    /// A command that failed counts as a success, and only the last line of its text gives the code.
    fn tool_result(&self, event: &RawEvent) -> ToolResult {
        let result = &event.fields["tool_result"];
        let Some(text) = result["text_result_for_llm"].as_str() else {
            return ToolResult::read(event);
        };
        let (output, last_line) = split_last_line(text);
        let status = last_line.strip_prefix('<').and_then(|line| line.strip_suffix('>'));
        let code = status.and_then(|status| status.rsplit_once(" with exit code ")?.1.parse().ok());
        let is_command = command_in(&event.fields["tool_input"]).is_some();
        match result["result_type"].as_str() {
            Some("denied" | "rejected") => ToolResult::Unfinished,
            _ if is_command && code.is_some() => ToolResult::exited(code, output),
            Some("failure") => ToolResult::failed(text),
            _ => ToolResult::exited(None, text),
        }
    }

    /// Copilot CLI reads the first of these places, and VS Code, which shares its hooks, the second.
    fn inject(&self, event: &RawEvent, text: &str) -> Value {
        json!({"additionalContext": text, "hookSpecificOutput": hook_specific_output(event, text)})
    }

    fn approve(&self) -> Option<Value> {
        let decision = json!({"hookEventName": "PreToolUse", "permissionDecision": "allow"});
        Some(json!({"permissionDecision": "allow", "hookSpecificOutput": decision}))
    }
}
