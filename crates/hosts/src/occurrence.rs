//! What a host's event tells of, and the reading of the events that most hosts share.

use anyhow::{Result, bail};

use crate::fields::RawEvent;
use crate::own_tools::{OwnToolCall, own_name};
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;

/// One thing that happened in a host.
pub(crate) enum Occurrence {
    Start,
    /// A person's prompt, which starts the count of loops afresh and can bring a brief that is owed.
    Prompt,
    BeforeCompaction {
        note: Option<String>,
    },
    AfterCompaction {
        summary: String,
    },
    BeforeOwnTool(OwnToolCall),
    AfterTool(ToolUse),
    End,
}

impl Occurrence {
    /// Reads an event of the kind that Claude Code introduced. It yields nothing for one that delx
    /// has no use for.
    pub fn read(
        event: &RawEvent,
        tool_result: impl FnOnce(&RawEvent) -> ToolResult,
    ) -> Result<Vec<Self>> {
        let owned = |name| event.text(&[name]).map(str::to_owned);
        let tool = event.text(&["tool_name", "toolName"]).unwrap_or("tool");
        let input = &event.fields["tool_input"];
        let occurrence = match event.name.to_lowercase().as_str() {
            "sessionstart" => Some(Self::Start),
            "userpromptsubmit" | "beforeagent" => Some(Self::Prompt),
            "precompact" | "precompress" => {
                Some(Self::BeforeCompaction { note: owned("custom_instructions") })
            }
            "postcompact" => {
                owned("compact_summary").map(|summary| Self::AfterCompaction { summary })
            }
            "pretooluse" | "beforetool" => Self::before_tool(tool, input),
            "posttooluse" | "posttoolusefailure" | "aftertool" => {
                let id = event.text(&["tool_use_id", "toolUseId"]);
                Some(Self::AfterTool(ToolUse::new(id, tool, input, tool_result(event))))
            }
            "sessionend" => Some(Self::End),
            "posttoolbatch" | "subagentstart" | "subagentstop" | "stop" | "afteragent" => None,
            _ => bail!("delx has no use for the event {}", event.name),
        };
        Ok(Vec::from_iter(occurrence))
    }

    /// The occurrence for a tool that is about to run, if it is one of delx's.
    pub fn before_tool(tool: &str, arguments: &serde_json::Value) -> Option<Self> {
        let (tool, arguments) = (own_name(tool)?.to_owned(), arguments.clone());
        Some(Self::BeforeOwnTool(OwnToolCall { tool, arguments }))
    }
}
