//! A tool's reply in the shape of MCP's `CallToolResult`.

use delx_tools::{Output, Rendered};
use serde::Serialize;

/// A tool's reply as MCP's `tools/call` returns it. The batch calls of MCP and REST use the same
/// shape for each step.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ToolResult<'a> {
    content: [TextBlock<'a>; 1],
    structured_content: &'a Output,
    is_error: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "text")]
struct TextBlock<'a> {
    text: &'a str,
}

impl<'a> From<&'a Rendered> for ToolResult<'a> {
    fn from(Rendered { output, text, error }: &'a Rendered) -> Self {
        Self {
            content: [TextBlock { text }],
            structured_content: output,
            is_error: error.is_some(),
        }
    }
}
