//! Gemini CLI. It has no failure event, and keeps its servers and hooks in one file.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::adapter::{
    Adapter, HOOK_TIMEOUT_SECONDS, SettingsFiles, grouped_hook, hook_specific_output,
};
use crate::fields::{RawEvent, text};
use crate::occurrence::Occurrence;
use crate::settings::{HookedEvent, JsonFile, SettingsScope, Setup, read_json};
use crate::tool_result::{ToolResult, split_last_line};

const SETTINGS: &str = ".gemini/settings.json";

const EVENTS: [HookedEvent; 7] = [
    ("SessionStart", None),
    ("BeforeAgent", None),
    ("BeforeTool", Some("mcp_delx_.*")),
    ("AfterTool", None),
    ("PreCompress", Some("manual")),
    ("AfterAgent", None),
    ("SessionEnd", None),
];

pub(crate) struct Gemini;

impl Adapter for Gemini {
    fn programs(&self) -> &'static [&'static str] {
        &["gemini"]
    }

    fn tier(&self) -> Option<&'static str> {
        Some("minimal")
    }

    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        Ok(SettingsFiles::in_folder(scope.folder()?, SETTINGS, SETTINGS))
    }

    /// Gemini keeps any variable with `KEY` in its name from a server, unless the entry names it.
    fn with_mcp_server(&self, settings: &str, setup: &Setup) -> Result<String> {
        let more = json!({"env": {"DELX_KEY": "$DELX_KEY"}, "trust": true});
        setup.with_server(settings, "mcpServers", more)
    }

    fn with_hooks(&self, settings: &str, setup: &Setup) -> Result<String> {
        let (file, milliseconds) = (JsonFile::parse(settings)?, HOOK_TIMEOUT_SECONDS * 1000);
        setup.set_hooks(&file, &EVENTS, |command| grouped_hook(command, milliseconds))?;
        Ok(file.text())
    }

    fn trust_step(&self, _scope: &SettingsScope, root: &Path) -> Option<&'static str> {
        let rules =
            read_json(&SettingsScope::User.folder().ok()?.join(".gemini/trustedFolders.json"));
        let trusts_root = |(folder, rule): (&String, &Value)| match rule.as_str() {
            Some("TRUST_FOLDER") => root.starts_with(folder),
            Some("TRUST_PARENT") => {
                Path::new(folder).parent().is_some_and(|up| root.starts_with(up))
            }
            _ => false,
        };
        (!rules.as_object().into_iter().flatten().any(trusts_root))
            .then_some("start `gemini` in the project's root, and trust the folder when it asks")
    }

    /// An automatic `PreCompress` comes before every request, whether or not anything is compressed.
    fn read(&self, event: &RawEvent) -> Result<Vec<Occurrence>> {
        if event.is("PreCompress") && event.fields["trigger"] != "manual" {
            return Ok(Vec::new());
        }
        Occurrence::read(event, |event| self.tool_result(event))
    }

    fn tool_result(&self, event: &RawEvent) -> ToolResult {
        let response = &event.fields["tool_response"];
        match response["llmContent"].as_str() {
            _ if event.fields["tool_input"]["is_background"] == true => ToolResult::Inconclusive,
            Some(content)
                if response["error"].is_null()
                    && event.fields["tool_input"]["command"].is_string() =>
            {
                command_result(content, response["returnDisplay"].as_str())
            }
            _ => ToolResult::read(event),
        }
    }

    /// Added context is dropped from a result with an error. A denial replaces the error's text.
    fn inject(&self, event: &RawEvent, added: &str) -> Value {
        match text(&event.fields["tool_response"]["error"], &["message"]) {
            Some(error) => json!({"decision": "deny", "reason": format!("{error}\n\n{added}")}),
            None => json!({"hookSpecificOutput": hook_specific_output(event, added)}),
        }
    }
}

/// Takes a command's output and exit code out of the lines that Gemini puts around them. `display`
/// is the bare output, which shows whether a last line was the command's own.
pub(crate) fn command_result(content: &str, display: Option<&str>) -> ToolResult {
    let content = content.trim_start_matches("<untrusted_context>\n");
    let content = content.trim_end().trim_end_matches("</untrusted_context>");
    if content.starts_with("Command was cancelled by user") {
        return ToolResult::Unfinished;
    }
    if content.starts_with("Command was automatically cancelled") {
        return ToolResult::failed(content);
    }
    let (mut output, mut code) = (content.strip_prefix("Output: ").unwrap_or(content), Some(0));
    while display.is_none_or(|display| display.trim() != output.trim()) {
        let (rest, last_line) = split_last_line(output);
        match last_line.split_once(": ") {
            Some(("Exit Code", stated)) if code == Some(0) => code = stated.parse().ok(),
            Some(("Signal", _)) if code == Some(0) => code = None,
            Some(("Process Group PGID" | "Background PIDs", _)) => {}
            _ => break,
        }
        output = rest;
    }
    ToolResult::exited(code, if output == "(empty)" { "" } else { output })
}
