//! GitHub Copilot CLI.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use delx_domain::TodoChange;
use rusqlite::{Connection, OpenFlags, Row};
use serde_json::{Value, json};

use crate::adapter::{Adapter, HOOK_TIMEOUT_SECONDS, SettingsFiles, hook_specific_output};
use crate::fields::{RawEvent, command_in, text};
use crate::occurrence::Occurrence;
use crate::settings::{HookedEvent, SettingsScope, Setup, folder_in_variable, read_json};
use crate::tail::find_in_transcript;
use crate::todos;
use crate::tool_result::{ToolResult, split_last_line};

const EVENTS: [HookedEvent; 8] = [
    ("SessionStart", None),
    ("UserPromptSubmit", None),
    ("PreToolUse", Some("delx-.*")),
    ("PostToolUse", None),
    ("PostToolUseFailure", None),
    ("PreCompact", None),
    ("Stop", None),
    ("SessionEnd", None),
];

pub(crate) struct Copilot;

/// Whether an event is in Copilot CLI's shape: it has a time, and no transcript or id of a call.
pub(crate) fn has_sent(event: &RawEvent) -> bool {
    let has = |name| event.fields.get(name).is_some();
    has("tool_result")
        || event.is("Stop") && has("stop_reason") && has("timestamp")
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

    fn tier(&self) -> Option<&'static str> {
        Some("minimal")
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

    fn read(&self, event: &RawEvent) -> Result<Vec<Occurrence>> {
        let complete = |occurrence| match occurrence {
            // A subagent is shown nothing at its start, only at its prompt.
            Occurrence::Prompt(_) if event.text(&["agent_id"]).is_some() => Occurrence::Start(None),
            Occurrence::Stop(None) => Occurrence::Stop(last_message(event)),
            Occurrence::AfterTool(tool_use) if event.fields["tool_name"] == "sql" => {
                Occurrence::AfterTool(Box::new(tool_use.with_todos(todos_of_session(event))))
            }
            other => other,
        };
        Ok(Occurrence::read(event, |event| self.tool_result(event))?
            .into_iter()
            .map(complete)
            .collect())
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

/// The agent's latest message. The transcript is written about 100 ms late, so this waits until it
/// has caught up with the event.
fn last_message(event: &RawEvent) -> Option<String> {
    const MESSAGE: &str = "assistant.message";
    const POLLS: usize = 15;
    let (path, at) = (Path::new(event.text(&["transcript_path"])?), event.text(&["timestamp"])?);
    let is_up_to_date = |line: Value| Some(line["timestamp"].as_str()? >= at);
    for _ in 0..POLLS {
        if find_in_transcript(path, "timestamp", is_up_to_date) == Some(true) {
            return find_in_transcript(path, MESSAGE, |line: Value| {
                (line["type"] == MESSAGE)
                    .then(|| text(&line["data"], &["content"]).map(str::to_owned))
            })?;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    None
}

/// The to-dos in the session's own database, after a query that names their table.
fn todos_of_session(event: &RawEvent) -> Option<TodoChange> {
    text(&event.fields["tool_input"], &["query"])
        .filter(|it| it.to_lowercase().contains("todos"))?;
    let is_id = |id: &&str| id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let folder =
        home().ok()?.join("session-state").join(event.text(&["session_id"]).filter(is_id)?);
    let database =
        Connection::open_with_flags(folder.join("session.db"), OpenFlags::SQLITE_OPEN_READ_ONLY)
            .ok()?;
    let mut query =
        database.prepare("SELECT title, status FROM todos ORDER BY rowid LIMIT 500").ok()?;
    let item = |row: &Row| {
        Ok(
            json!({"title": row.get::<_, Option<String>>(0)?, "status": row.get::<_, Option<String>>(1)?}),
        )
    };
    let items: rusqlite::Result<Vec<_>> = query.query_map([], item).ok()?.collect();
    Some(todos::whole_list(&items.ok()?))
}
