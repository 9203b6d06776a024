//! How a tool ended, in terms that are the same for every host.

use serde_json::Value;

use crate::fields::{RawEvent, text};

/// How hosts word the error of a call that a person or a rule did not allow.
const REFUSALS: [&str; 9] = [
    "user doesn't want to",
    "user rejected",
    "user declined",
    "user denied",
    "denied by the user",
    "cancelled by user",
    "haven't granted it",
    "could not request permission",
    "rule which prevents you",
];

/// What a host says of a tool that has run.
pub(crate) enum ToolResult {
    /// The tool returned `output`. For a command, the exit code is `None` if the host gives none.
    Returned { output: String, exit_code: Option<i64> },
    /// The tool failed with this error, whose first line may give an exit code.
    Failed(String),
    /// Nothing shows whether it succeeded, as when a command goes on in the background.
    Inconclusive,
    /// The tool was interrupted or declined.
    Unfinished,
}

impl ToolResult {
    /// Reads the fields that Claude Code introduced, and their usual variants.
    pub fn read(event: &RawEvent) -> Self {
        let response = &event.fields["tool_response"];
        if event.fields["is_interrupt"] == true || response["interrupted"] == true {
            return Self::Unfinished;
        }
        let error = event.text(&["error", "error_message"]).or(text(response, &["error"]));
        match error.or(text(&response["error"], &["message"])) {
            Some(error) => Self::failed(error),
            None if event.is("PostToolUseFailure") => {
                Self::Failed(output_of(response).unwrap_or_default())
            }
            None => Self::of_response(response),
        }
    }

    /// Reads a response that is text, or an object with the output and perhaps an exit code.
    pub fn of_response(response: &Value) -> Self {
        let stated = ["exit_code", "exitCode"].iter().find_map(|name| response[name].as_i64());
        // The result of a read or a search has no usual field, and is needed for its checksum.
        let output = output_of(response).unwrap_or_else(|| response.to_string());
        Self::Returned { output, exit_code: stated.or(Some(0)) }
    }

    pub fn exited(exit_code: Option<i64>, output: &str) -> Self {
        Self::Returned { output: output.to_owned(), exit_code }
    }

    /// A failure with this error, unless it says that the call was not allowed.
    pub fn failed(error: &str) -> Self {
        let first_line = error.lines().next().unwrap_or_default().to_lowercase();
        match REFUSALS.iter().any(|refusal| first_line.contains(refusal)) {
            true => Self::Unfinished,
            false => Self::Failed(error.to_owned()),
        }
    }
}

fn output_of(response: &Value) -> Option<String> {
    let parts = ["llmContent", "output", "stdout", "stderr"].map(|name| response[name].as_str());
    let parts = Vec::from_iter(response.as_str().into_iter().chain(parts.into_iter().flatten()));
    (!parts.is_empty() || response.is_null()).then(|| parts.join("\n"))
}

/// Splits a text into what comes before its last line that is not blank, and that line.
pub(crate) fn split_last_line(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.rsplit_once('\n').unwrap_or(("", text))
}
