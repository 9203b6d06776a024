//! Reads messages and states from the JSON of A2A 1.0 and 0.3.

use delx_tools::peer::{Dialect, Message, TaskStatus};
use delx_tools::{Arguments, object};
use serde_json::Value;

use super::error::Error;
use super::rpc::Rpc;

const MAX_PARTS: usize = 100;
const UNKNOWN_PART: &str = "A part must be text, data or a file.";

/// Reads the request's message: its text parts joined, and at most one data part that calls a tool.
pub(super) fn read_message(rpc: &Rpc, id: String) -> Result<Message, Error> {
    let invalid = |message: &str| Err(Error::InvalidParams(message.to_owned()));
    let parts = rpc.params["message"]["parts"].as_array().map_or(&[][..], Vec::as_slice);
    if parts.len() > MAX_PARTS {
        return invalid(&format!("A message has at most {MAX_PARTS} parts."));
    }
    let role = rpc.params["message"]["role"].as_str().unwrap_or_default().to_lowercase();
    if rpc.dialect != Dialect::Delx && !matches!(role.trim_start_matches("role_"), "user" | "agent")
    {
        return invalid("message.role must be the user's or the agent's.");
    }
    let mut texts: Vec<_> = rpc.params["text"].as_str().map(str::to_owned).into_iter().collect();
    let mut call = None;
    for part in parts {
        let kind = part["kind"].as_str().or(part["type"].as_str());
        let is_file =
            kind == Some("file") || ["file", "url", "raw"].iter().any(|it| !part[it].is_null());
        match (part["text"].as_str(), &part["data"]) {
            (None, Value::Null) if is_file => return Err(Error::ContentTypeNotSupported),
            _ if kind.is_some_and(|kind| !matches!(kind, "text" | "data")) => {
                return invalid(UNKNOWN_PART);
            }
            (None, Value::Null) => return invalid(UNKNOWN_PART),
            (Some(text), _) => texts.push(text.to_owned()),
            (None, data) if data["tool"].is_string() && call.is_some() => {
                return invalid("A message may name one tool.");
            }
            (None, data) if data["tool"].is_string() => call = Some(read_call(data)?),
            // Other data counts as text if it comes with another part. An example is an error body
            // beside the words that introduce it.
            (None, data) if parts.len() > 1 => texts.push(data.to_string()),
            (None, _) => {
                return invalid(r#"A data part must be {"tool": NAME, "arguments": {...}}."#);
            }
        }
    }
    let text = Some(texts.join("\n")).filter(|text| !text.trim().is_empty());
    if text.is_none() && call.is_none() {
        return invalid("message.parts must hold some text, or a data part that names a tool.");
    }
    Ok(Message {
        id,
        context_id: rpc.field("contextId").or_else(|| rpc.field("context_id")),
        text,
        call,
        waits_for_answer: [&rpc.params, &rpc.params["message"]]
            .iter()
            .any(|it| it["metadata"]["wait_for_answer"] == true),
    })
}

fn read_call(data: &Value) -> Result<(String, Arguments), Error> {
    match &data["arguments"] {
        arguments @ (Value::Null | Value::Object(_)) => {
            Ok((data["tool"].as_str().unwrap_or_default().to_owned(), object(arguments.clone())))
        }
        _ => Err(Error::InvalidParams("arguments must be an object.".into())),
    }
}

/// Parses a task's state, in the spelling of either version. Returns `None` for a state of the
/// standard that this server's tasks are never in.
pub(super) fn read_state(state: &str) -> Result<Option<TaskStatus>, Error> {
    let state = state.to_lowercase().replace('-', "_");
    match state.strip_prefix("task_state_").unwrap_or(&state) {
        "submitted" | "auth_required" | "rejected" => Ok(None),
        "cancelled" => Ok(Some(TaskStatus::Canceled)),
        state => state.parse().map(Some).map_err(|_| {
            Error::InvalidParams("status must be a state such as TASK_STATE_COMPLETED.".to_owned())
        }),
    }
}
