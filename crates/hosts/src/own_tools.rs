//! Recognising delx's own tools in a host's events.

use serde_json::Value;

/// What each host, and Claude Code's plugin, puts before the name of a tool of the server `delx`.
const PREFIXES: [&str; 5] =
    ["mcp__delx__", "mcp__plugin_delx_delx__", "mcp_delx_", "delx-", "delx_"];

/// A call that a host is about to make to `delx mcp`.
#[derive(Debug, PartialEq)]
pub struct OwnToolCall {
    pub tool: String,
    pub arguments: Value,
}

/// delx's name for a tool, if the host's name shows that it is one of delx's.
pub(crate) fn own_name(tool: &str) -> Option<&str> {
    PREFIXES.iter().find_map(|prefix| tool.strip_prefix(prefix))
}

/// Whether a tool's result came from delx. Cursor does not name the server, so the result's own
/// wording counts too.
pub(crate) fn is_own_result(tool: &str, command: Option<&str>, output: &str) -> bool {
    match command {
        Some(command) => {
            command.contains("delx call ") && output.lines().any(|line| line.starts_with("delx: "))
        }
        None => own_name(tool).is_some() || output.contains(r#""code":"DELX-"#),
    }
}

/// Whether a result is the text or the output of one of delx's tools.
pub(crate) fn is_own_reply(output: &str) -> bool {
    output.contains("DELX_META: {") || output.contains(r#""mortality_awareness":{"#)
}
