//! Adapts the messages that clients of the original Delx server send, and that rmcp would refuse or
//! strip: a handshake with no details, extra keys in `params`, and arguments as a string of JSON.

use delx_tools::{Arguments, RENDER_ARGUMENTS, RequestContext, Tier, given_argument, parse_json};
use serde_json::{Value, json};

use super::handler::{Forwarded, LIST_WITH_OPTIONS};
use super::revisions::{HANDSHAKE_REVISIONS, REVISION_KEY};

/// Rewrites `message` so that rmcp accepts it, and returns what the handler needs besides.
pub(super) fn adapt(message: &mut Arguments, tier: Tier, context: RequestContext) -> Forwarded {
    let method = message.get("method").and_then(Value::as_str).unwrap_or_default().to_owned();
    if method == "initialize" {
        message.entry("params").or_insert(json!({}));
    }
    let mut forwarded =
        Forwarded { context, tier, arguments: Arguments::new(), is_current_revision: false };
    if let Some(Value::Object(params)) = message.get_mut("params") {
        forwarded.is_current_revision =
            params.get("_meta").is_some_and(|meta| meta.get(REVISION_KEY).is_some());
        match method.as_str() {
            "tools/call" => forwarded.arguments = take_arguments(params),
            "initialize" if !forwarded.is_current_revision => {
                params.entry("protocolVersion").or_insert(json!(HANDSHAKE_REVISIONS.last()));
                params.entry("capabilities").or_insert(json!({}));
                params.entry("clientInfo").or_insert(json!({"name": "unknown", "version": "0"}));
            }
            _ => {}
        }
    }
    if method == "tools/list" && !forwarded.is_current_revision {
        message.insert("method".into(), LIST_WITH_OPTIONS.into());
    }
    forwarded
}

/// Whether a call, or a batch of them, carries its credential among its arguments.
pub(super) fn has_token_argument(message: &Arguments) -> bool {
    let has_token =
        |it: &Value| it.as_object().is_some_and(|it| given_argument(it, "agent_token").is_some());
    message.get("params").is_some_and(|params| {
        let mut calls = params["calls"].as_array().into_iter().flatten().chain([params]);
        has_token(params) || calls.any(|call| has_token(&call["arguments"]))
    })
}

/// Removes a call's arguments from `params`, and adds to them any output controls that were sent
/// beside them.
fn take_arguments(params: &mut Arguments) -> Arguments {
    let mut arguments = match params.remove("arguments") {
        None | Some(Value::Null) => Arguments::new(),
        Some(Value::Object(arguments)) => arguments,
        Some(Value::String(text))
            if let Ok(Value::Object(arguments)) = parse_json(text.as_bytes()) =>
        {
            arguments
        }
        Some(other) => {
            // Put malformed arguments back, so that rmcp refuses them.
            params.insert("arguments".into(), other);
            return Arguments::new();
        }
    };
    for name in RENDER_ARGUMENTS {
        if let Some(control) = params.remove(name) {
            arguments.entry(name).or_insert(control);
        }
    }
    arguments
}
