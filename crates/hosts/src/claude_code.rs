//! Claude Code.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::adapter::{Adapter, HOOK_TIMEOUT_SECONDS, SettingsFiles, grouped_hook};
use crate::fields::{RawEvent, text};
use crate::occurrence::Occurrence;
use crate::settings::{HookedEvent, JsonFile, SettingsScope, Setup, folder_in_variable, read_json};
use crate::tail::{find_in_transcript, read_tail};
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;

const EVENTS: [HookedEvent; 11] = [
    ("SessionStart", None),
    ("UserPromptSubmit", None),
    ("PreToolUse", Some("mcp__(plugin_delx_)?delx__.*")),
    ("PostToolUse", None),
    ("PostToolUseFailure", None),
    ("PostToolBatch", None),
    ("PreCompact", None),
    ("PostCompact", None),
    ("SubagentStart", None),
    ("Stop", None),
    ("SessionEnd", None),
];

/// What starts a prompt's part that tells of a background task, and that no person wrote.
const NOTIFICATION: &str = "<task-notification>";
/// How much of the end of a background command's output is read.
const BACKGROUND_OUTPUT_BYTES: u64 = 256 << 10;

pub(crate) struct ClaudeCode;

impl Adapter for ClaudeCode {
    fn programs(&self) -> &'static [&'static str] {
        &["claude"]
    }

    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        Ok(match (scope, folder_in_variable("CLAUDE_CONFIG_DIR")) {
            (SettingsScope::Project(root), _) => {
                SettingsFiles::in_folder(root.clone(), ".mcp.json", ".claude/settings.local.json")
            }
            (SettingsScope::User, Some(folder)) => {
                SettingsFiles::in_folder(folder, ".claude.json", "settings.json")
            }
            (SettingsScope::User, None) => {
                SettingsFiles::in_folder(scope.folder()?, ".claude.json", ".claude/settings.json")
            }
        })
    }

    fn with_hooks(&self, settings: &str, setup: &Setup) -> Result<String> {
        let file = JsonFile::parse(settings)?;
        setup.set_hooks(&file, &EVENTS, |run| grouped_hook(run, HOOK_TIMEOUT_SECONDS))?;
        let rules = setup.approved_tools.iter().map(|tool| format!("mcp__delx__{tool}"));
        file.set_items(&["permissions", "allow"], &Vec::from_iter(rules), setup.is_wanted)?;
        if *setup.scope != SettingsScope::User {
            file.set_items(&["enabledMcpjsonServers"], &["delx".into()], setup.is_wanted)?;
        }
        Ok(file.text())
    }

    fn trust_step(&self, _scope: &SettingsScope, root: &Path) -> Option<&'static str> {
        let state = read_json(&self.settings_files(&SettingsScope::User).ok()?.mcp_servers);
        let is_trusted = |folder: &Path| {
            state["projects"][&*folder.to_string_lossy()]["hasTrustDialogAccepted"] == true
        };
        (!root.ancestors().any(is_trusted))
            .then_some("start `claude` here, and trust the folder when it asks")
    }

    fn read(&self, event: &RawEvent) -> Result<Vec<Occurrence>> {
        let tool_uses: Vec<_> = if event.is("PostToolBatch") {
            event.fields["tool_calls"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(rejected_call)
                .collect()
        } else if event.is("UserPromptSubmit") {
            let prompt = event.text(&["prompt"]).unwrap_or_default();
            if !prompt.contains(NOTIFICATION) {
                return Ok(vec![Occurrence::Prompt(Some(prompt.to_owned()))]);
            }
            let notices = prompt.split(NOTIFICATION).skip(1);
            notices.filter_map(|notice| background_command(event, notice)).collect()
        } else {
            return Occurrence::read(event, |event| self.tool_result(event));
        };
        Ok(tool_uses.into_iter().map(Box::new).map(Occurrence::AfterTool).collect())
    }

    fn tool_result(&self, event: &RawEvent) -> ToolResult {
        match event.fields["tool_response"]["backgroundTaskId"] {
            Value::Null => ToolResult::read(event),
            _ => ToolResult::Inconclusive,
        }
    }

    fn restarts_after_compaction(&self) -> bool {
        true
    }
}

/// A call of a batch that failed before it ran, as an edit does whose text is not found. No other
/// event tells of it.
fn rejected_call(call: &Value) -> Option<ToolUse> {
    let response =
        call["tool_response"].as_str().filter(|text| text.starts_with("<tool_use_error>"))?;
    let error = element(response, "tool_use_error")?;
    // The other calls of a batch are dropped once one has failed.
    let was_dropped = error.starts_with("Cancelled") || error.starts_with("Sibling tool call");
    let (id, tool) = (text(call, &["tool_use_id"]), text(call, &["tool_name"])?);
    (!was_dropped).then(|| ToolUse::new(id, tool, &call["tool_input"], ToolResult::failed(error)))
}

/// The background command whose end a notification announces.
fn background_command(event: &RawEvent, notice: &str) -> Option<ToolUse> {
    let summary = element(notice, "summary")?.strip_prefix("Background command \"")?;
    let (label, ending) = summary.rsplit_once('"')?;
    let stated_code = ending.split("exit code ").nth(1).map(|code| code.trim_end_matches(')'));
    let exit_code = match element(notice, "status")? {
        "completed" => 0,
        "failed" => stated_code.and_then(|code| code.parse().ok()).unwrap_or(1),
        _ => return None,
    };
    // A prompt can name any file, so only one in the place of this task's output is read.
    let task = element(notice, "task-id")?;
    let file = element(notice, "output-file").map(Path::new);
    let file = file.filter(|file| file.ends_with(format!("tasks/{task}.output")));
    let output = file.and_then(|file| read_tail(file, BACKGROUND_OUTPUT_BYTES)).unwrap_or_default();
    // The summary names a command by its description, if it was given one.
    let command = element(notice, "tool-use-id").and_then(|id| command_of_call(event, id));
    let input = json!({"command": command.as_deref().unwrap_or(label)});
    Some(ToolUse::new(Some(task), "Bash", &input, ToolResult::exited(Some(exit_code), &output)))
}

/// The command of one tool call, from the session's transcript.
fn command_of_call(event: &RawEvent, id: &str) -> Option<String> {
    find_in_transcript(event.text(&["transcript_path"])?.as_ref(), id, |line: Value| {
        let call = line["message"]["content"].as_array()?.iter().find(|block| block["id"] == id)?;
        text(&call["input"], &["command"]).map(str::to_owned)
    })
}

/// The text of the first element with this tag.
pub(crate) fn element<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("<{tag}>"))?;
    Some(rest.split_once(&format!("</{tag}>"))?.0)
}
