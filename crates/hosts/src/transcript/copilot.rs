//! Copilot CLI's transcripts: one line starts a call, and a later one completes it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;

use super::{KnownCalls, Layout};
use crate::Host;
use crate::copilot::home;
use crate::fields::text;
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;

pub(super) fn layout() -> Result<Layout> {
    Ok(Layout { host: Host::Copilot, folder: home()?.join("session-state"), header, calls })
}

fn header(_path: &Path, line: &Value) -> Option<(String, PathBuf)> {
    let data = &line["data"];
    Some((text(data, &["sessionId"])?.to_owned(), text(&data["context"], &["cwd"])?.into()))
}

fn calls(line: &Value, open: &mut KnownCalls) -> Vec<ToolUse> {
    let data = &line["data"];
    let Some(id) = text(data, &["toolCallId"]) else { return Vec::new() };
    if line["type"] == "tool.execution_start" {
        let tool = text(data, &["toolName"]).unwrap_or("tool").to_owned();
        open.insert(id.to_owned(), (tool, data["arguments"].clone()));
    }
    let ended = (line["type"] == "tool.execution_complete").then(|| open.remove(id)).flatten();
    Vec::from_iter(ended.map(|(tool, input)| ToolUse::new(None, &tool, &input, result(data))))
}

fn result(data: &Value) -> ToolResult {
    let content = data["result"]["content"].as_str().unwrap_or_default();
    match (data["shellExecution"]["exitCode"].as_i64(), text(&data["error"], &["message"])) {
        // What follows the output is the shell's status, and whatever a hook added.
        (code @ Some(_), _) => {
            ToolResult::exited(code, content.rsplit_once("<shellId: ").map_or(content, |it| it.0))
        }
        (None, Some(error)) if data["error"]["code"] == "failure" => ToolResult::failed(error),
        (None, Some(_)) => ToolResult::Unfinished,
        (None, None) => ToolResult::exited(None, content),
    }
}
