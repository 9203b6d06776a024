//! Codex's transcripts: one line holds a finished command or patch.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json};

use super::{KnownCalls, Layout, items};
use crate::codex::settings_folder;
use crate::fields::text;
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;
use crate::{Host, SettingsScope};

pub(super) fn layout() -> Result<Layout> {
    let folder = settings_folder(&SettingsScope::User)?.join("sessions");
    Ok(Layout { host: Host::Codex, folder, header, calls })
}

fn header(_path: &Path, line: &Value) -> Option<(String, PathBuf)> {
    let meta = Some(&line["payload"]).filter(|_| line["type"] == "session_meta")?;
    Some((text(meta, &["session_id", "id"])?.to_owned(), text(meta, &["cwd"])?.into()))
}

fn calls(line: &Value, _open: &mut KnownCalls) -> Vec<ToolUse> {
    let item = &line["payload"]["item"];
    match item["type"].as_str().filter(|_| line["payload"]["type"] == "item_completed") {
        Some("CommandExecution") => {
            // A hook is given the script, without the shell that runs it.
            let words = Vec::from_iter(items(&item["command"]).filter_map(Value::as_str));
            let command = match words[..] {
                [_, "-c" | "-lc", script] => json!(script),
                _ => item["command"].clone(),
            };
            let output = item["aggregated_output"].as_str().unwrap_or_default();
            let result = match item["exit_code"].as_i64().filter(|_| item["status"] != "declined") {
                Some(code) => ToolResult::exited(Some(code), output),
                None => ToolResult::Unfinished,
            };
            vec![ToolUse::new(None, "Bash", &json!({"command": command}), result)]
        }
        Some("FileChange") if item["status"] == "completed" => {
            let edit = |(path, change)| {
                let input = json!({"path": path, "change": change});
                ToolUse::new(None, "apply_patch", &input, ToolResult::exited(Some(0), ""))
            };
            item["changes"].as_object().into_iter().flatten().map(edit).collect()
        }
        _ => Vec::new(),
    }
}
