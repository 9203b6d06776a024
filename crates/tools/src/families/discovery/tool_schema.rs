//! The `get_tool_schema` tool, which describes the arguments of any tool.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::DiscoveryTool;
use crate::reply::{Reply, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Service, Spec, Tier};

/// The `get_tool_schema` tool.
pub(super) struct GetToolSchema;

/// The arguments of `get_tool_schema`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// A name or an alias.
    #[schemars(length(max = 200), extend("x-aliases" = ["name", "tool"]))]
    tool_name: String,
}

/// The result of `get_tool_schema`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    name: &'static str,
    requested_tool: String,
    canonical_tool: &'static str,
    description: &'static str,
    #[serde(rename = "inputSchema")]
    input_schema: Arguments,
    annotations: Arguments,
    technical_aliases: &'static [&'static str],
    enums: Arguments,
}

impl ToolOutput for Output {}

impl DiscoveryTool for GetToolSchema {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "get_tool_schema",
        aliases: &["tool_schema", "tool_schema_lookup"],
        summary: "Get the arguments of any tool, listed here or not.",
        tier: Tier::Core,
        scope: Scope::Server,
        effect: Effect::Reads,
        is_injected: false,
    };

    fn run(service: &Service, Input { tool_name }: Input) -> Result<Reply<Output>> {
        let entry = service.registry().find(&tool_name)?;
        let Spec { name, summary, aliases, .. } = entry.spec;
        let output = Output {
            name,
            requested_tool: tool_name,
            canonical_tool: name,
            description: summary,
            input_schema: (**entry.input_schema()).clone(),
            annotations: entry.annotations(service),
            technical_aliases: aliases,
            enums: entry.enums(),
        };
        Ok(Reply::bare(name, output))
    }
}
