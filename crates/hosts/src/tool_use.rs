//! Where a tool's output is read: whether the tool failed, succeeded or edited a file.
//!
//! This file finds the command, the output and the exit code in a host's event. The planner's
//! `reader` then judges them, and picks the lines that state a failure.
//!
//! Of all that the event holds, only the tool's name, its error, and the first line of its command,
//! path or URL are reported, and so stored.

use delx_domain::HostEventKind;
use delx_domain::event::Operation;
use delx_domain::redact::redact;
use delx_domain::text::excerpt;
use delx_planner::reader::{Command, Status, excerpt_of_error, without_escapes};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::HostReport;
use crate::adapter::Adapter;
use crate::fields::text;

const MAX_COMMAND_CHARS: usize = 300;
/// A tool that has one of these in its name edits files.
const EDITING_VERBS: [&str; 7] =
    ["edit", "write", "replace", "patch", "create", "insert", "delete"];

/// One use of a tool by a coding agent, and how it ended.
pub(crate) struct ToolUse {
    tool: String,
    command: Option<String>,
    /// The path or URL that a tool with no command was given.
    file: Option<String>,
    status: Status,
    /// What the tool printed, or its error.
    output: String,
}

/// The exit code that one of these lines states, in any host's wording.
fn exit_code_in<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<i64> {
    lines.find_map(|line| {
        let line = line.trim().to_lowercase();
        let rest = ["exit code", "process exited with code"]
            .iter()
            .find_map(|lead| line.strip_prefix(lead))?;
        rest.trim_matches([':', ' ']).parse().ok()
    })
}

/// The first line of a command, redacted. If there is more, a hash of the whole tells it from similar
/// commands. The other lines are left out, since they are often a here-document with a file's contents.
fn abbreviate(command: &str) -> String {
    let whole = redact(command);
    let whole = whole.trim();
    match excerpt(whole.lines().next().unwrap_or_default(), MAX_COMMAND_CHARS) {
        start if start == whole => start,
        start => format!("{start} #{}", hex::encode(&Sha256::digest(whole)[..4])),
    }
}

/// The command in a tool's input. A list of words is quoted as a shell would need it.
fn command_in(input: &Value) -> Option<String> {
    match input["command"].as_array() {
        Some(words) => shlex::try_join(words.iter().filter_map(Value::as_str)).ok(),
        None => text(input, &["command", "cmd"]).map(str::to_owned),
    }
}

impl ToolUse {
    pub fn read(adapter: &dyn Adapter, fields: &Value, is_failure_event: bool) -> Self {
        let tool =
            excerpt(&redact(text(fields, &["tool_name", "toolName"]).unwrap_or("tool")), 200);
        let command = command_in(&fields["tool_input"]).filter(|_| !is_editing(&tool));
        let file = text(&fields["tool_input"], &["file_path", "filePath", "path", "url"]);

        let response = &fields["tool_response"];
        let outputs = ["llmContent", "output", "stdout", "stderr"]
            .iter()
            .filter_map(|name| response[name].as_str());
        let output =
            response.as_str().map_or_else(|| outputs.collect::<Vec<_>>().join("\n"), str::to_owned);
        let error = text(fields, &["error", "error_message"])
            .or(text(response, &["error"]))
            .or(text(&response["error"], &["message"]));
        let status_lines = if command.is_some() { adapter.status_lines(&output) } else { vec![] };
        let stated = ["exit_code", "exitCode"].iter().find_map(|name| response[name].as_i64());
        let code = stated
            .or(exit_code_in(error.into_iter().flat_map(str::lines).take(1).chain(status_lines)));
        let output = match (error, stated) {
            (Some(error), _) => error.to_owned(),
            (None, Some(code)) if code != 0 => format!("Exit code {code}\n{output}"),
            (None, _) => output,
        };

        let has_failed = error.is_some() || is_failure_event;
        let status = match (command.as_deref().map(Command::parse), code) {
            _ if fields["is_interrupt"] == true || response["interrupted"] == true => {
                Status::Inconclusive
            }
            (_, None | Some(0)) if has_failed => Status::Failed,
            (Some(command), code) => command.status(code.or(adapter.implied_exit_code()), &output),
            (None, None | Some(0)) => Status::Succeeded,
            (None, Some(_)) => Status::Failed,
        };
        Self { tool, command, file: file.map(str::to_owned), status, output }
    }

    pub fn report(&self) -> HostReport {
        let shell = self.command.as_deref().map(Command::parse);
        let target = self.command.as_deref().or(self.file.as_deref()).map(abbreviate);
        let mut operation =
            Operation { tool: self.tool.clone(), command: target, idempotent: None };
        let (event, text) = match self.status {
            Status::Failed => {
                let is_abbreviated =
                    operation.command.as_deref() != self.command.as_deref().map(str::trim);
                operation.idempotent =
                    shell.as_ref().filter(|_| is_abbreviated).and_then(idempotence);
                (HostEventKind::Failure, Some(self.error_excerpt(shell.as_ref())))
            }
            Status::Succeeded
                if is_editing(&self.tool) || shell.is_some_and(|shell| shell.edits_files()) =>
            {
                (HostEventKind::Edit, None)
            }
            Status::Succeeded => (HostEventKind::Success, None),
            Status::Inconclusive => return HostReport::of(HostEventKind::Other),
        };
        HostReport { operation: Some(operation), text, ..HostReport::of(event) }
    }

    /// The redacted lines of the output that state the failure.
    fn error_excerpt(&self, shell: Option<&Command>) -> String {
        let output = without_escapes(&self.output);
        let output = redact(&output);
        match shell {
            Some(shell) => shell.excerpt(&output),
            None => excerpt_of_error(&output, self.file.is_some() || is_editing(&self.tool)),
        }
    }
}

/// Whether a command is safe to repeat. The server cannot tell, since it gets only the first line.
/// It is `None` for a safe command that uses no network, since `true` would make the server advise
/// waiting and retrying.
fn idempotence(command: &Command) -> Option<bool> {
    let is_safe = command.is_safe_to_repeat();
    (!is_safe || command.reaches_a_service()).then_some(is_safe)
}

fn is_editing(tool: &str) -> bool {
    let tool = tool.to_lowercase();
    !tool.starts_with("mcp")
        && !tool.contains("todo")
        && EDITING_VERBS.iter().any(|verb| tool.contains(verb))
}
