//! Where a tool's output is read: whether the tool failed, succeeded or edited a file.
//!
//! Each host's file finds the output and the exit code in its event. This file has the planner's
//! `reader` judge them, and pick the lines that state a failure.
//!
//! Of all that the event holds, only the tool's name, its error, its command on one line or its path
//! or URL, and what `details.rs` and `todos.rs` pick are reported.

use delx_domain::event::Operation;
use delx_domain::redact::redact;
use delx_domain::text::{excerpt, is_in};
use delx_domain::{CallDetails, HostEventKind, TodoChange};
use delx_planner::reader::{Command, Status, excerpt_of_error, without_escapes};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::fields::{command_in, text};
use crate::own_tools::{is_own_reply, is_own_result};
use crate::tool_result::ToolResult;
use crate::{HostReport, details};

const MAX_COMMAND_CHARS: usize = 900;
/// A tool that has one of these in its name edits files.
const EDITING_VERBS: [&str; 7] =
    ["edit", "write", "replace", "patch", "create", "insert", "delete"];
/// What else such tools work on, as `TodoWrite` and `create_goal` do.
const NOT_FILES: [&str; 7] = ["todo", "task", "goal", "plan", "agent", "cron", "stdin"];

/// One use of a tool by a coding agent, and how it ended.
pub(crate) struct ToolUse {
    /// The host's id for this use, if it gives one.
    pub id: Option<String>,
    tool: String,
    command: Option<String>,
    /// The path or URL that a tool with no command was given.
    file: Option<String>,
    /// It is `None` for a call that did not run to its end, or that was one of delx's own tools.
    status: Option<Status>,
    /// Whether the tool is one that edits files.
    is_editor: bool,
    /// Whether its arguments show a write, whatever its name says.
    is_write: bool,
    details: CallDetails,
    /// What the tool printed, or its error.
    output: String,
}

/// The exit code that the first line of an error states.
fn exit_code_in(error: &str) -> Option<i64> {
    let line = error.lines().next()?.trim().to_lowercase();
    line.strip_prefix("exit code")?.trim_matches([':', ' ']).parse().ok()
}

/// A command or a path on one line, redacted. If that is not all of it, a hash of the whole tells it
/// from similar ones.
fn abbreviate(command: &str) -> String {
    let whole = redact(command);
    let whole = whole.trim();
    let line = if whole.contains('\n') { &Command::parse(whole).on_one_line() } else { whole };
    match excerpt(&line.replace('\n', " "), MAX_COMMAND_CHARS) {
        start if start == whole => start,
        start => format!("{start} #{}", hex::encode(&Sha256::digest(whole)[..4])),
    }
}

impl ToolUse {
    pub fn new(id: Option<&str>, tool: &str, input: &Value, result: ToolResult) -> Self {
        Self { id: id.map(str::to_owned), ..Self::read(tool, is_editing(tool), input, result) }
    }

    /// A use of a tool that an agent's own programmer wrote. Its name alone does not show that it
    /// edits files, and without an exit code a command has passed unless its output shows otherwise.
    pub fn of_framework(tool: &str, input: &Value, result: ToolResult) -> Self {
        let is_editor = is_editing(tool)
            && (text(input, &["file_path", "filePath"]).is_some()
                || ["file", "patch"].iter().any(|noun| tool.to_lowercase().ends_with(noun))
                    && !tool.to_lowercase().ends_with("profile"));
        let lacks_code = matches!(result, ToolResult::Returned { exit_code: None, .. });
        let mut tool_use = Self::read(tool, is_editor, input, result);
        if lacks_code && tool_use.status == Some(Status::Inconclusive) {
            tool_use.status = Some(Status::Succeeded);
        }
        // Over MCP, a framework gives delx's tools no prefix.
        tool_use.status.take_if(|_| tool_use.command.is_none() && is_own_reply(&tool_use.output));
        tool_use
    }

    fn read(tool: &str, is_editor: bool, input: &Value, result: ToolResult) -> Self {
        let tool = excerpt(&redact(tool), 200);
        let command = command_in(input).filter(|_| !is_editor);
        let file = text(input, &["file_path", "filePath", "path", "url"]).map(str::to_owned);
        let shell = command.as_deref().map(Command::parse);
        let judge = |exit_code, output: &str| match (&shell, exit_code) {
            (Some(shell), _) => shell.status(exit_code, output),
            (None, None | Some(0)) => Status::Succeeded,
            (None, Some(_)) => Status::Failed,
        };
        let has_ended = !matches!(result, ToolResult::Unfinished);
        let (status, output) = match result {
            ToolResult::Inconclusive | ToolResult::Unfinished => {
                (Status::Inconclusive, String::new())
            }
            ToolResult::Failed(error) => match exit_code_in(&error) {
                None | Some(0) => (Status::Failed, error),
                code => (judge(code, &error), error),
            },
            ToolResult::Returned { output, exit_code: code @ (None | Some(0)) } => {
                (judge(code, &output), output)
            }
            // This is Claude Code's wording, so that one failure reads the same from every host.
            ToolResult::Returned { output, exit_code: Some(code) } => {
                let error = format!("Exit code {code}\n{output}").trim_end().to_owned();
                (judge(Some(code), &error), error)
            }
        };
        let is_own = is_own_result(&tool, command.as_deref(), &output);
        let status = (has_ended && !is_own).then_some(status);
        let details = match &command {
            Some(command) => details::of_command(command, &output),
            None if is_editor => details::of_edit(input),
            None => details::of_tool(input, &output),
        };
        let is_write = command.is_none() && shows_a_write(input);
        Self { id: None, tool, command, file, status, is_editor, is_write, details, output }
    }

    pub fn with_todos(mut self, change: Option<TodoChange>) -> Self {
        self.details.todos = change;
        self
    }

    pub fn report(&self) -> HostReport {
        let Some(status) = self.status else { return HostReport::of(HostEventKind::Other) };
        let shell = self.command.as_deref().map(Command::parse);
        let target = self.command.as_deref().or(self.file.as_deref()).map(abbreviate);
        let mut operation =
            Operation { tool: self.tool.clone(), command: target, idempotent: None };
        let (event, text) = match status {
            Status::Failed => {
                let is_abbreviated =
                    operation.command.as_deref() != self.command.as_deref().map(str::trim);
                operation.idempotent = shell
                    .as_ref()
                    .filter(|_| is_abbreviated)
                    .and_then(idempotence)
                    .or(self.is_write.then_some(false));
                (HostEventKind::Failure, Some(self.error_excerpt(shell.as_ref())))
            }
            Status::Succeeded
                if self.is_editor || shell.is_some_and(|shell| shell.edits_files()) =>
            {
                (HostEventKind::Edit, None)
            }
            Status::Succeeded => (HostEventKind::Success, None),
            Status::Inconclusive => (HostEventKind::Other, None),
        };
        let details = Some(self.details.clone());
        HostReport { operation: Some(operation), details, text, ..HostReport::of(event) }
    }

    /// The redacted lines of the output that state the failure.
    fn error_excerpt(&self, shell: Option<&Command>) -> String {
        let output = without_escapes(&self.output);
        let output = redact(&output);
        match shell {
            Some(shell) => shell.excerpt(&output),
            None => excerpt_of_error(&output, self.file.is_some() || self.is_editor),
        }
    }
}

/// Whether a command is safe to repeat. The server cannot tell, when it gets only a part.
/// It is `None` for a safe command that uses no network, since `true` would make the server advise
/// waiting and retrying.
fn idempotence(command: &Command) -> Option<bool> {
    let is_safe = command.is_safe_to_repeat();
    (!is_safe || command.reaches_a_service()).then_some(is_safe)
}

/// Whether a call names an HTTP method or holds an SQL statement that writes.
fn shows_a_write(input: &Value) -> bool {
    let opens_with = |names, verbs| {
        let first = text(input, names).and_then(|it| it.split_whitespace().next());
        first.is_some_and(|word| is_in(verbs, &word.to_uppercase()))
    };
    opens_with(&["method", "http_method"], "DELETE PATCH POST PUT")
        || opens_with(
            &["sql", "statement", "query"],
            "ALTER CALL DELETE DROP INSERT MERGE MUTATION UPDATE",
        )
}

fn is_editing(tool: &str) -> bool {
    let tool = tool.to_lowercase();
    !tool.starts_with("mcp")
        && !NOT_FILES.iter().any(|noun| tool.contains(noun))
        && EDITING_VERBS.iter().any(|verb| tool.contains(verb))
}
