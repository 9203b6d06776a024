//! Judging one use of a tool: a failure, a success, an edit, or nothing to speak of.
//!
//! Only the tool's name, the first line of its command and its error leave this module.

use delx_domain::redact::redact;
use delx_domain::text::excerpt;
use serde_json::{Value, json};

use super::Host;
use super::event::text;

const COMMAND_CHARS: usize = 300;
/// The cause of a failure is at the start of a long output or at its end.
const ERROR_END_CHARS: usize = 4_000;
const EDITING: [&str; 7] = ["edit", "write", "replace", "patch", "create", "insert", "delete"];
/// For these, exit code 1 is an answer: no match, a difference, or false.
const ASKING: [&str; 11] =
    ["grep", "egrep", "fgrep", "rg", "diff", "cmp", "test", "[", "which", "pgrep", "command"];
const INTERRUPTED: i64 = 130;

pub(super) struct ToolUse {
    tool: String,
    command: Option<String>,
    ending: Ending,
}

enum Ending {
    Failed(String),
    Succeeded,
    /// Interrupted, or the host does not say.
    Unknown,
}

/// The number after "exit code", as each host words it.
fn exit_code_in(output: &str) -> Option<i64> {
    output.lines().find_map(|line| {
        let line = line.trim().to_lowercase();
        let rest = ["exit code", "process exited with code"]
            .iter()
            .find_map(|lead| line.strip_prefix(lead))?;
        rest.trim_matches([':', ' ']).parse().ok()
    })
}

fn both_ends(error: &str) -> String {
    let chars: Vec<_> = error.chars().collect();
    match chars.len().checked_sub(2 * ERROR_END_CHARS) {
        None | Some(0) => error.to_owned(),
        Some(cut) => {
            let [start, end] =
                [&chars[..ERROR_END_CHARS], &chars[ERROR_END_CHARS + cut..]].map(String::from_iter);
            format!("{start}\n[{cut} characters left out]\n{end}")
        }
    }
}

impl ToolUse {
    pub fn read(host: Host, fields: &Value, is_failure_event: bool) -> Self {
        let tool = excerpt(text(fields, &["tool_name", "toolName"]).unwrap_or("tool"), 200);
        let words = fields["tool_input"]["command"]
            .as_array()
            .map(|words| words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "));
        let command = words
            .or(text(&fields["tool_input"], &["command", "cmd"]).map(str::to_owned))
            .filter(|_| !is_editing(&tool));

        let response = &fields["tool_response"];
        let outputs = ["llmContent", "output", "stdout", "stderr"]
            .iter()
            .filter_map(|name| response[name].as_str());
        let output =
            response.as_str().map_or_else(|| outputs.collect::<Vec<_>>().join("\n"), str::to_owned);
        let error = text(fields, &["error", "error_message"])
            .or(text(response, &["error"]))
            .or(text(&response["error"], &["message"]));
        // These two have no failure event, so a failed command shows only in its output.
        let reports_in_output = matches!(host, Host::Codex | Host::Gemini) && command.is_some();
        let stated = ["exit_code", "exitCode"].iter().find_map(|name| response[name].as_i64());
        let code = stated
            .or(error.and_then(exit_code_in))
            .or(exit_code_in(&output).filter(|_| reports_in_output));

        let is_interrupt = fields["is_interrupt"] == true
            || response["interrupted"] == true
            || code == Some(INTERRUPTED);
        let ending = match (error, code) {
            _ if is_interrupt || code == Some(1) && command.as_deref().is_some_and(only_asks) => {
                Ending::Unknown
            }
            (Some(error), _) => Ending::Failed(error.to_owned()),
            (None, Some(0)) => Ending::Succeeded,
            (None, Some(code)) if stated.is_some() => {
                Ending::Failed(format!("Exit code {code}\n{output}"))
            }
            (None, Some(_)) => Ending::Failed(output),
            (None, None) if is_failure_event => Ending::Failed(String::new()),
            (None, None) if host == Host::Codex && command.is_some() => Ending::Unknown,
            (None, None) => Ending::Succeeded,
        };
        Self { tool, command, ending }
    }

    pub fn report(self) -> Value {
        // A here-document, or a file tool's error after its first line, is a file's contents.
        let first_line = |text: &str| {
            excerpt(redact(text).trim().lines().next().unwrap_or_default(), COMMAND_CHARS)
        };
        let operation =
            json!({"tool": self.tool, "command": self.command.as_deref().map(first_line)});
        match self.ending {
            Ending::Failed(error) => {
                let text = if self.command.is_some() {
                    both_ends(&redact(&error))
                } else {
                    first_line(&error)
                };
                json!({"event": "failure", "operation": operation, "text": text})
            }
            Ending::Succeeded if is_editing(&self.tool) => {
                json!({"event": "edit", "operation": operation})
            }
            Ending::Succeeded => json!({"event": "success", "operation": operation}),
            Ending::Unknown => json!({"event": "other"}),
        }
    }
}

fn is_editing(tool: &str) -> bool {
    let tool = tool.to_lowercase();
    !tool.starts_with("mcp")
        && !tool.contains("todo")
        && EDITING.iter().any(|verb| tool.contains(verb))
}

/// Whether the command whose exit code counts, the last, is one that asks a question.
fn only_asks(command: &str) -> bool {
    let words = shlex::split(command).unwrap_or_default();
    let last = words
        .rsplit(|word| matches!(word.as_str(), "|" | "&&" | "||") || word.ends_with(';'))
        .next()
        .unwrap_or_default();
    let program = last
        .iter()
        .find(|word| !word.contains('=') && !matches!(word.as_str(), "git" | "sudo" | "xargs"));
    program.is_some_and(|program| ASKING.contains(&program.rsplit('/').next().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_last_command_that_asks_may_answer_no() {
        for (command, asks) in [
            ("grep -r 'a | b' src", true),
            ("cd src; LC_ALL=C /usr/bin/rg x", true),
            ("cat log | git grep x", true),
            ("grep -q x file && cargo test", false),
            ("npm test", false),
        ] {
            assert_eq!(only_asks(command), asks, "{command}");
        }
    }

    #[test]
    fn a_long_error_keeps_both_ends_and_says_so() {
        let kept = both_ends(&format!("start{}end", "語".repeat(9_000)));
        assert!(
            kept.starts_with("start")
                && kept.ends_with("end")
                && kept.contains("[1008 characters left out]")
        );
    }
}
