//! Claude Code's transcripts: a call is in one line, and its result in a later one.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;

use super::{KnownCalls, Layout, items};
use crate::claude_code::element;
use crate::fields::text;
use crate::settings::folder_in_variable;
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;
use crate::{Host, SettingsScope};

pub(super) fn layout() -> Result<Layout> {
    let usual = || anyhow::Ok(SettingsScope::User.folder()?.join(".claude"));
    let folder = folder_in_variable("CLAUDE_CONFIG_DIR").map_or_else(usual, Ok)?.join("projects");
    Ok(Layout { host: Host::ClaudeCode, folder, header, calls })
}

fn header(path: &Path, line: &Value) -> Option<(String, PathBuf)> {
    let session = text(line, &["sessionId"]).or(path.file_stem()?.to_str())?;
    Some((session.to_owned(), text(line, &["cwd"])?.into()))
}

fn calls(line: &Value, open: &mut KnownCalls) -> Vec<ToolUse> {
    let read_block = |block: &Value| {
        if let (Some(id), Some(tool)) = (text(block, &["id"]), text(block, &["name"])) {
            open.insert(id.to_owned(), (tool.to_owned(), block["input"].clone()));
        }
        let (tool, input) = open.remove(text(block, &["tool_use_id"])?)?;
        Some(ToolUse::new(None, &tool, &input, result(block, &line["toolUseResult"])))
    };
    items(&line["message"]["content"]).filter_map(read_block).collect()
}

fn result(block: &Value, details: &Value) -> ToolResult {
    let parts = items(&block["content"]).map(|part| &part["text"]).chain([&block["content"]]);
    let output = Vec::from_iter(parts.filter_map(Value::as_str)).join("\n");
    let output = element(&output, "tool_use_error").unwrap_or(&output);
    let was_stopped = ["Cancelled", "Sibling tool call", "[Request interrupted"]
        .iter()
        .any(|start| output.starts_with(start));
    match block["is_error"] == true {
        _ if was_stopped || details["interrupted"] == true => ToolResult::Unfinished,
        _ if !details["backgroundTaskId"].is_null() => ToolResult::Inconclusive,
        true => ToolResult::failed(output),
        false => ToolResult::exited(Some(0), output),
    }
}
