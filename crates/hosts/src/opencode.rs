//! opencode. Its hooks are functions, so delx installs a plugin that hands each event to `delx hook`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::adapter::{Adapter, SettingsFiles};
use crate::fields::{RawEvent, text};
use crate::occurrence::Occurrence;
use crate::settings::{SettingsScope, Setup, folder_in_variable};
use crate::todos;
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;

const PLUGIN: &str = include_str!("opencode_plugin.js");
/// How the plugin's first line starts, by which a file is known to be delx's.
const MARK: &str = "// Written by `delx connect opencode`";

pub(crate) struct Opencode;

fn user_folder() -> Result<PathBuf> {
    let usual = || anyhow::Ok(SettingsScope::User.folder()?.join(".config"));
    Ok(folder_in_variable("XDG_CONFIG_HOME").map_or_else(usual, Ok)?.join("opencode"))
}

impl Adapter for Opencode {
    fn programs(&self) -> &'static [&'static str] {
        &["opencode"]
    }

    fn tier(&self) -> Option<&'static str> {
        Some("minimal")
    }

    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        let folder = match scope {
            SettingsScope::Project(root) => root.join(".opencode"),
            SettingsScope::User => user_folder()?,
        };
        Ok(SettingsFiles::in_folder(folder, "plugins/delx.js", "plugins/delx.js"))
    }

    /// The plugin adds the server.
    fn with_mcp_server(&self, settings: &str, _setup: &Setup) -> Result<String> {
        Ok(settings.to_owned())
    }

    fn with_hooks(&self, plugin: &str, setup: &Setup) -> Result<String> {
        let is_ours = plugin.trim().is_empty() || plugin.starts_with(MARK);
        if !setup.is_wanted {
            return Ok(if is_ours { String::new() } else { plugin.to_owned() });
        }
        ensure!(is_ours, "it is not delx's plugin; rename or remove it first");
        let program = format!("const PROGRAM = {};", json!(setup.program));
        let wanted = PLUGIN.replacen(r#"const PROGRAM = "delx";"#, &program, 1);
        // Git may have changed the line endings.
        Ok(if plugin.lines().eq(wanted.lines()) { plugin.to_owned() } else { wanted })
    }

    fn read(&self, event: &RawEvent) -> Result<Vec<Occurrence>> {
        let (input, output) = (&event.fields["input"], &event.fields["output"]);
        let tool_use = |call: &Value, arguments, result| {
            let tool = text(call, &["tool"]).unwrap_or("tool");
            let tool_use = ToolUse::new(text(call, &["callID"]), tool, arguments, result);
            let todos = todos::of_call(tool, arguments, &Value::Null);
            Occurrence::AfterTool(Box::new(tool_use.with_todos(todos)))
        };
        let occurrence = match event.name.as_str() {
            "experimental.chat.system.transform" => Some(Occurrence::Start(None)),
            "chat.message" => Some(Occurrence::Prompt(prompt(output))),
            "event:session.idle" => {
                Some(Occurrence::Stop(text(output, &["text"]).map(str::to_owned)))
            }
            "event:session.compacted" => Some(Occurrence::BeforeCompaction { note: None }),
            "tool.execute.before" => {
                Occurrence::before_tool(text(input, &["tool"]).unwrap_or_default(), &output["args"])
            }
            "tool.execute.after" => Some(tool_use(input, &input["args"], returned(output))),
            "event:message.part.updated" => {
                let (part, state) = (&input["part"], &input["part"]["state"]);
                failed(state).map(|result| tool_use(part, &state["input"], result))
            }
            "dispose" => Some(Occurrence::End),
            _ => None,
        };
        Ok(Vec::from_iter(occurrence))
    }

    /// The plugin asks for the brief again.
    fn restarts_after_compaction(&self) -> bool {
        true
    }

    fn inject(&self, _event: &RawEvent, text: &str) -> Value {
        json!({"additionalContext": text})
    }
}

/// What a person typed. opencode adds the files that it names as synthetic parts, and `opencode run`
/// puts quotes around it.
fn prompt(message: &Value) -> Option<String> {
    let parts = message["parts"].as_array()?.iter();
    let typed = parts.filter(|part| part["type"] == "text" && part["synthetic"] != true);
    let typed = Vec::from_iter(typed.filter_map(|part| text(part, &["text"]))).join("\n");
    Some(serde_json::from_str(&typed).unwrap_or(typed))
}

/// The result of a tool whose state holds an error.
pub(crate) fn failed(state: &Value) -> Option<ToolResult> {
    let error = text(state, &["error"])?;
    let was_aborted = error.contains("aborted") || state["metadata"]["interrupted"] == true;
    Some(if was_aborted { ToolResult::Unfinished } else { ToolResult::failed(error) })
}

/// The result of a tool that returned. A command that was stopped has a null exit code.
pub(crate) fn returned(output: &Value) -> ToolResult {
    let text = output["output"].as_str().unwrap_or_default();
    match output["metadata"].get("exit") {
        Some(Value::Null) if text.contains("after exceeding timeout") => ToolResult::failed(text),
        Some(Value::Null) => ToolResult::Unfinished,
        code => {
            let text = if text == "(no output)" { "" } else { text };
            ToolResult::exited(code.and_then(Value::as_i64), text)
        }
    }
}
