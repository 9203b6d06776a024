//! Reads what a framework's tool returned. Many tools return their error and do not raise it.
//!
//! A record of something that failed can look much like an error. Such a result is neither a failure
//! nor a success, so it opens no incident and teaches no fix.

use delx_domain::text::{is_in, words};
use serde_json::{Map, Value};

use crate::fields::{parsed, text};
use crate::tool_result::ToolResult;

/// The members that hold an error, and those that only explain one.
const ERRORS: [&str; 4] = ["error", "error_message", "errorMessage", "errors"];
const EXPLANATIONS: [&str; 6] = ["message", "msg", "detail", "reason", "title", "body"];
const STATUSES: [&str; 4] = ["status", "status_code", "statusCode", "code"];
/// The members that come with an error, and do not make it a record.
const ENVELOPE: &str = "details error_code error_type headers hint instance jsonrpc ok request_id \
                        requestId retryable success suggestion timestamp type";
const NO_ERROR: &str = "0 false nil no none null ok";
/// A longer text that opens like an error is more likely a log that was read.
const MAX_ERROR_BYTES: usize = 4_000;
/// How frameworks open the text that they give a model in place of an exception.
const WRAPPERS: [&str; 2] = [
    "An error occurred while running the tool. Please try again. Error: ",
    "An error occurred while parsing tool arguments. Please try again with valid JSON. Error: ",
];
/// How an error opens, in lower case, where no label does.
const OPENINGS: [&str; 12] = [
    "an error occurred",
    "error - ",
    "error 4",
    "error 5",
    "failed to ",
    "http 4",
    "http 5",
    "request failed",
    "tool call failed",
    "tool execution failed",
    "{'error': '",
    "{'error': {",
];

/// How a tool ended that returned `value`.
pub(crate) fn result_of(value: &Value) -> ToolResult {
    let succeeded = || ToolResult::exited(None, &value.to_string());
    match value {
        Value::String(output) => match output.starts_with('{').then(|| parsed(value)) {
            Some(object @ Value::Object(_)) => result_of(&object),
            _ => result_of_text(output),
        },
        Value::Array(blocks) => match &blocks[..] {
            [only] if only["type"] == "text" && only["text"].is_string() => {
                result_of(&only["text"])
            }
            _ => succeeded(),
        },
        // Google's ADK wraps whatever is no object in this way.
        Value::Object(members) if members.len() == 1 && members.contains_key("result") => {
            result_of(&value["result"])
        }
        // This is LangChain's message, whose ids differ in each call.
        Value::Object(_) if value["type"] == "tool" && value["data"]["type"] == "tool" => {
            match &value["data"]["content"] {
                Value::String(error) if value["data"]["status"] == "error" => {
                    ToolResult::failed(error)
                }
                content => result_of(content),
            }
        }
        Value::Object(members) => result_of_object(value, members).unwrap_or_else(succeeded),
        _ => succeeded(),
    }
}

fn result_of_text(output: &str) -> ToolResult {
    let error = output.trim().trim_start_matches(['❌', '⚠', '\u{fe0f}', ' ']);
    if let Some(error) = WRAPPERS.iter().find_map(|it| error.strip_prefix(it)) {
        return ToolResult::failed(error);
    } else if error.starts_with("Traceback (most recent call last)") {
        return ToolResult::failed(error);
    } else if error.len() > MAX_ERROR_BYTES {
        return ToolResult::exited(None, output);
    }
    let (line, rest) = error.split_once('\n').unwrap_or((error, ""));
    let (label, reason) = line.split_once(':').map_or(("", line), |(label, it)| (label, it.trim()));
    let is_class = !label.contains(char::is_whitespace)
        && ["Error", "Exception", "ERROR", "error"].iter().any(|ending| label.ends_with(ending));
    // "Error fetching the deal" has an object, and the heading "Error handling" has none.
    let is_sentence = matches!(Vec::from_iter(words(label))[..],
        [ref first, ref verb, _, ..] if first == "error" && (verb.ends_with("ing") || is_in("in while", verb)));
    let has_opening = OPENINGS.iter().any(|it| line.to_lowercase().starts_with(it));
    let is_figure = !label.is_empty()
        && (is_in(NO_ERROR, &reason.to_lowercase())
            || reason.parse::<f64>().is_ok_and(|it| !(400.0..600.0).contains(&it)));
    if !(is_class || is_sentence || has_opening) || is_figure {
        ToolResult::exited(None, output)
    } else if rest.lines().any(|line| line.starts_with("INFO") || line.starts_with("DEBUG")) {
        ToolResult::Inconclusive
    } else {
        ToolResult::failed(error)
    }
}

/// It is `None` for an object that shows no trouble.
fn result_of_object(object: &Value, members: &Map<String, Value>) -> Option<ToolResult> {
    if object["isError"] == true || object["is_error"] == true {
        let blocks = object["content"].as_array().into_iter().flatten();
        let lines = Vec::from_iter(blocks.filter_map(|block| block["text"].as_str()));
        return Some(ToolResult::failed(&reason_in(object).unwrap_or_else(|| lines.join("\n"))));
    }
    let error = ERRORS.iter().find_map(|name| stated_error(&object[name]));
    let exit_code =
        ["exit_code", "exitCode", "returncode"].iter().find_map(|it| object[it].as_i64());
    if let Some(code) = exit_code {
        let streams = ["output", "stdout", "stderr"].iter().filter_map(|it| object[it].as_str());
        let output = Vec::from_iter(streams).join("\n");
        // Some sandboxes call a command's standard error `error`, and some an error of their own.
        return Some(match error {
            Some(_) if code == 0 => ToolResult::Inconclusive,
            Some(error) if output.trim().is_empty() => ToolResult::failed(&error),
            Some(error) => ToolResult::exited(exit_code, &format!("{output}\n{error}")),
            None => ToolResult::exited(exit_code, &output),
        });
    }
    let status = text(object, &["status"]).unwrap_or_default().to_lowercase();
    let verdict = object["ok"].as_bool().or(object["success"].as_bool());
    let says_so = is_in("error failed failure", &status) || http_status(object).is_some();
    let has_trouble =
        verdict == Some(false) || says_so || error.is_some() || object["error"] == true;
    if !has_trouble || verdict == Some(true) || is_in("ok success", &status) {
        return None;
    }
    let is_data = |(name, value): (&String, &Value)| {
        let lists = [&ERRORS[..], &EXPLANATIONS, &STATUSES];
        !value.is_null() && !is_in(ENVELOPE, name) && !lists.iter().any(|it| it.contains(&&**name))
    };
    let data = members.iter().filter(|member| is_data(*member)).count();
    let is_error = match reason_in(object) {
        _ if verdict == Some(false) || object["jsonrpc"].is_string() => true,
        // A list of errors beside data is what a validator or an import found.
        Some(_) if object["errors"].is_array() || members.contains_key("id") => data == 0,
        Some(_) => data <= 2,
        None => data == 0,
    };
    Some(match is_error {
        true => ToolResult::failed(&reason_in(object).unwrap_or_default()),
        false => ToolResult::Inconclusive,
    })
}

fn http_status(object: &Value) -> Option<u64> {
    STATUSES.iter().filter_map(|name| object[name].as_u64()).find(|code| (400..600).contains(code))
}

/// The words of the member that holds an error, unless it says that there is none.
fn stated_error(error: &Value) -> Option<String> {
    match error {
        Value::String(words) => Some(words.trim())
            .filter(|it| !it.is_empty() && !is_in(NO_ERROR, &it.to_lowercase()))
            .map(str::to_owned),
        Value::Array(errors) => {
            let each = Vec::from_iter(errors.iter().take(3).filter_map(stated_error));
            (!each.is_empty()).then(|| each.join("; "))
        }
        Value::Object(_) if error["code"] != 0 => {
            let name = text(error, &["code", "type"]);
            let parts = Vec::from_iter(name.map(str::to_owned).into_iter().chain(reason_in(error)));
            (!parts.is_empty()).then(|| parts.join(": "))
        }
        _ => None,
    }
}

/// An object's status and its words on what went wrong. Its other members may be anyone's data.
fn reason_in(object: &Value) -> Option<String> {
    let error = ERRORS.iter().find_map(|name| stated_error(&object[name]));
    let explanation = text(object, &EXPLANATIONS).filter(|it| Some(*it) != error.as_deref());
    let status = http_status(object).map(|code| format!("HTTP {code}"));
    let parts =
        Vec::from_iter([status, error, explanation.map(str::to_owned)].into_iter().flatten());
    (!parts.is_empty()).then(|| parts.join(": "))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn error_of(value: Value) -> Option<String> {
        match result_of(&value) {
            ToolResult::Failed(error) => Some(error),
            _ => None,
        }
    }

    #[test]
    fn an_error_that_is_returned_is_a_failure() {
        let mcp = json!({"isError": true, "content": [{"type": "text", "text": "no such deal"}]});
        for value in [
            json!({"status": "error", "error_message": "no such deal"}),
            json!({"success": false, "message": "no such deal"}),
            json!(r#"{"error": "no such deal"}"#),
            json!(format!("{}no such deal", WRAPPERS[0])),
            mcp,
            json!({"exit_code": 1, "error": "no such deal"}),
            json!({"status": "failed", "reason": "no such deal"}),
            json!({"result": {"error": "no such deal", "customer": {"name": "Ada"}}}),
            json!({"jsonrpc": "2.0", "id": 1, "error": {"code": -32602, "message": "no such deal"}}),
            json!({"data": null, "errors": [{"message": "no such deal"}]}),
            json!({"type": "tool", "data": {"type": "tool", "status": "error", "content": "no such deal"}}),
        ] {
            assert_eq!(error_of(value.clone()).as_deref(), Some("no such deal"), "{value}");
        }
        for value in [
            json!({"error": {"code": 429, "message": "slow down"}}),
            json!({"result": "Error: no such deal"}),
            json!({"status_code": 504, "body": "Gateway Timeout"}),
            json!([{"type": "text", "text": "Error 429: Too Many Requests"}]),
            json!("Request failed with status code 401"),
            json!("KeyError: 'stage'"),
            json!("Error fetching the deal: timed out"),
            json!("Failed to connect: refused"),
        ] {
            assert!(error_of(value.clone()).is_some(), "{value}");
        }
    }

    #[test]
    fn a_result_that_only_speaks_of_errors_is_none() {
        for value in [
            json!({"error": null, "deal": "d1"}),
            json!({"errors": [], "rows": 3}),
            json!({"status": "success", "error": "none"}),
            json!({"error": {"code": 0, "message": "success"}, "data": {}}),
            json!("Error handling: a guide"),
            json!("StandardError: 0.03"),
            json!("Error: None"),
            json!("Error rates: 0.2% this week"),
            json!("No error: all is well"),
            json!(format!("ERROR: one line of a log\n{}", "and the rest\n".repeat(400))),
            json!([{"error": "one row"}]),
            Value::Null,
        ] {
            assert!(matches!(result_of(&value), ToolResult::Returned { .. }), "{value}");
        }
    }

    #[test]
    fn a_record_of_what_failed_is_neither_a_failure_nor_a_success() {
        for value in [
            json!({"id": "job-7", "status": "failed", "error": "out of memory"}),
            json!({"status": "failure", "branch": "main"}),
            json!({"imported": 998, "errors": ["row 5 has no date"]}),
            json!("ERROR: disk full\nINFO: recovered"),
        ] {
            assert!(matches!(result_of(&value), ToolResult::Inconclusive), "{value}");
        }
    }
}
