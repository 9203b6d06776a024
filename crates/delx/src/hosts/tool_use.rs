//! Judging one use of a tool: a failure, a success, an edit, or nothing to speak of.
//!
//! Only the tool's name, its error, and the first line of its command, path or URL leave this module.

use delx_domain::redact::redact;
use delx_domain::text::excerpt;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Host;
use super::event::text;
use super::shell::Command;

const COMMAND_CHARS: usize = 300;
/// The cause of a failure is at the start of a long output or at its end.
const ERROR_END_CHARS: usize = 4_000;
const EDITING: [&str; 7] = ["edit", "write", "replace", "patch", "create", "insert", "delete"];
const INTERRUPTED: i64 = 130;

pub(super) struct ToolUse {
    tool: String,
    command: Option<String>,
    /// The path or URL that a tool with no command was given.
    file: Option<String>,
    ending: Ending,
}

enum Ending {
    Failed(String),
    Succeeded,
    /// Interrupted, or the host does not say.
    Unknown,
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

/// Of what a command that prints files wrote, the lines that are complaints, as `cat: x: ...` is.
fn complaints(output: &str, command: &str) -> String {
    let is_complaint = |line: &&str| {
        let speaker = line.split_once(": ").map(|(speaker, _)| speaker);
        speaker.is_some_and(|name| {
            matches!(name, "fatal" | "bash") || command.split_whitespace().any(|word| word == name)
        }) || exit_code_in([*line].into_iter()).is_some()
    };
    output.lines().filter(is_complaint).collect::<Vec<_>>().join("\n")
}

/// A here-document, or a file tool's error after its first line, is a file's contents.
fn first_line(text: &str) -> String {
    excerpt(redact(text).trim().lines().next().unwrap_or_default(), COMMAND_CHARS)
}

/// The start of a command, with a hash of the whole if there is more, to tell it from its like.
fn outline(command: &str) -> String {
    let (start, whole) = (first_line(command), redact(command));
    if start == whole.trim() {
        start
    } else {
        format!("{start} #{}", hex::encode(&Sha256::digest(whole.trim())[..4]))
    }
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
        let has_output = error.is_some_and(|error| error.trim().lines().count() > 1);
        let is_an_answer = code == Some(1)
            && command.as_deref().is_some_and(|text| Command::parse(text).only_asks(has_output));

        let is_interrupt = fields["is_interrupt"] == true
            || response["interrupted"] == true
            || code == Some(INTERRUPTED);
        let ending = match (error, code) {
            _ if is_interrupt || is_an_answer => Ending::Unknown,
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
        let file = text(&fields["tool_input"], &["file_path", "filePath", "path", "url"])
            .map(str::to_owned);
        Self { tool, command, file, ending }
    }

    pub fn report(self) -> Value {
        let Self { tool, command, file, ending } = self;
        let shell = command.as_deref().map(Command::parse);
        let target = command.as_ref().or(file.as_ref()).map(|target| outline(target));
        let operation = json!({"tool": tool, "command": target});
        match ending {
            Ending::Failed(error) => {
                let text = match (&command, target) {
                    (Some(command), _) if shell.is_some_and(|shell| shell.prints_files()) => {
                        both_ends(&complaints(&redact(&error), command))
                    }
                    (Some(_), _) => both_ends(&redact(&error)),
                    // "File does not exist" is another failure for each file.
                    (None, Some(file)) => format!("{file}: {}", first_line(&error)),
                    (None, None) => first_line(&error),
                };
                json!({"event": "failure", "operation": operation, "text": text})
            }
            Ending::Succeeded
                if is_editing(&tool) || shell.is_some_and(|shell| shell.edits_files()) =>
            {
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

#[cfg(test)]
mod tests {
    use super::*;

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
