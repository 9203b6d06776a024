//! Judging one use of a tool: a failure, a success, an edit, or nothing to speak of.
//!
//! Only the tool's name, its error, and the first line of its command, path or URL leave this module.

use delx_domain::redact::redact;
use delx_domain::text::excerpt;
use delx_planner::reader::{Command, Status, excerpt_of_error, without_escapes};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Host;
use super::event::text;

const COMMAND_CHARS: usize = 300;
const EDITING: [&str; 7] = ["edit", "write", "replace", "patch", "create", "insert", "delete"];

pub(super) struct ToolUse {
    tool: String,
    command: Option<String>,
    /// The path or URL that a tool with no command was given.
    file: Option<String>,
    status: Status,
    /// What the tool printed, or its error.
    output: String,
}

/// The number after "exit code", as each host words it.
fn exit_code_in<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<i64> {
    lines.find_map(|line| {
        let line = line.trim().to_lowercase();
        let rest = ["exit code", "process exited with code"]
            .iter()
            .find_map(|lead| line.strip_prefix(lead))?;
        rest.trim_matches([':', ' ']).parse().ok()
    })
}

/// The first line of a command, with a hash of the whole if there is more, to tell it from its like.
/// The lines after the first are often a here-document, and so a file's contents.
fn outline(command: &str) -> String {
    let whole = redact(command);
    let whole = whole.trim();
    match excerpt(whole.lines().next().unwrap_or_default(), COMMAND_CHARS) {
        start if start == whole => start,
        start => format!("{start} #{}", hex::encode(&Sha256::digest(whole)[..4])),
    }
}

/// A command that is given as a list of words is quoted as a shell would need it.
fn command_in(input: &Value) -> Option<String> {
    match input["command"].as_array() {
        Some(words) => shlex::try_join(words.iter().filter_map(Value::as_str)).ok(),
        None => text(input, &["command", "cmd"]).map(str::to_owned),
    }
}

impl ToolUse {
    pub fn read(host: Host, fields: &Value, is_failure_event: bool) -> Self {
        let tool = excerpt(text(fields, &["tool_name", "toolName"]).unwrap_or("tool"), 200);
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
        // Two hosts have no failure event. Codex puts the code above the output, and Gemini below.
        let framing: Vec<_> = match (host, &command) {
            (Host::Codex, Some(_)) => {
                output.lines().take(4).take_while(|line| !line.starts_with("Output")).collect()
            }
            (Host::Gemini, Some(_)) => output.lines().rev().take(4).collect(),
            _ => Vec::new(),
        };
        let stated = ["exit_code", "exitCode"].iter().find_map(|name| response[name].as_i64());
        let code =
            stated.or(exit_code_in(error.into_iter().flat_map(str::lines).take(1).chain(framing)));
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
            (Some(command), None) if host == Host::Codex => command.status(None, &output),
            (Some(command), code) => command.status(code.or(Some(0)), &output),
            (None, None | Some(0)) => Status::Succeeded,
            (None, Some(_)) => Status::Failed,
        };
        Self { tool, command, file: file.map(str::to_owned), status, output }
    }

    pub fn report(self) -> Value {
        let Self { tool, command, file, status, output } = self;
        let shell = command.as_deref().map(Command::parse);
        let target = command.as_ref().or(file.as_ref()).map(|target| outline(target));
        let mut operation = json!({"tool": tool, "command": target});
        match status {
            Status::Failed => {
                let output = without_escapes(&output);
                let output = redact(&output);
                let text = match &shell {
                    Some(shell) => shell.excerpt(&output),
                    None => excerpt_of_error(&output, file.is_some() || is_editing(&tool)),
                };
                // The server sees only the outline, and what was left out may not be safe to repeat.
                // A local read is not marked, since `idempotent` would have it waited for and repeated.
                let is_cut = target.as_deref() != command.as_deref().map(str::trim);
                if let Some(shell) = shell.filter(|_| is_cut)
                    && (!shell.is_safe_to_repeat() || shell.reaches_a_service())
                {
                    operation["idempotent"] = shell.is_safe_to_repeat().into();
                }
                json!({"event": "failure", "operation": operation, "text": text})
            }
            Status::Succeeded
                if is_editing(&tool) || shell.is_some_and(|shell| shell.edits_files()) =>
            {
                json!({"event": "edit", "operation": operation})
            }
            Status::Succeeded => json!({"event": "success", "operation": operation}),
            Status::Inconclusive => json!({"event": "other"}),
        }
    }
}

fn is_editing(tool: &str) -> bool {
    let tool = tool.to_lowercase();
    !tool.starts_with("mcp")
        && !tool.contains("todo")
        && EDITING.iter().any(|verb| tool.contains(verb))
}
