//! Gemini CLI's transcripts: a message holds its finished calls, and is written again as it grows.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;

use super::{KnownCalls, Layout, items};
use crate::fields::text;
use crate::gemini::command_result;
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;
use crate::{Host, SettingsScope};

pub(super) fn layout() -> Result<Layout> {
    let folder = SettingsScope::User.folder()?.join(".gemini/tmp");
    Ok(Layout { host: Host::Gemini, folder, header, calls })
}

/// The project's path is in a file beside the folder of its transcripts.
fn header(path: &Path, line: &Value) -> Option<(String, PathBuf)> {
    let session = text(line, &["sessionId"])?.to_owned();
    let chats = path.ancestors().find(|folder| folder.ends_with("chats"))?;
    let root = std::fs::read_to_string(chats.with_file_name(".project_root")).ok()?;
    Some((session, root.trim().into()))
}

fn calls(line: &Value, seen: &mut KnownCalls) -> Vec<ToolUse> {
    let read_call = |call: &Value| {
        let (id, tool) = (text(call, &["id"])?, text(call, &["name"])?);
        let response = call["result"][0]["functionResponse"].get("response")?;
        let is_new = seen.insert(id.to_owned(), Default::default()).is_none();
        is_new.then(|| ToolUse::new(None, tool, &call["args"], result(call, response)))
    };
    items(&line["toolCalls"]).filter_map(read_call).collect()
}

fn result(call: &Value, response: &Value) -> ToolResult {
    let output = response["output"].as_str().unwrap_or_default();
    match text(response, &["error"]) {
        _ if call["status"] == "cancelled" => ToolResult::Unfinished,
        _ if call["args"]["is_background"] == true => ToolResult::Inconclusive,
        Some(error) => ToolResult::failed(error),
        None if call["args"]["command"].is_string() => {
            let own = output.split("<hook_context>").next().unwrap_or_default();
            command_result(own, call["resultDisplay"].as_str())
        }
        None => ToolResult::exited(Some(0), output),
    }
}
