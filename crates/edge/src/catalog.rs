//! The list of tools and the shape of their results, as MCP and REST both give them.

use delx_tools::{Arguments, Entry, ErrorKind, Output, Rendered, Service, Tier, ToolError, echo};
use serde::Serialize;
use serde_json::{Value, json};
use strum::VariantArray;

delx_domain::vocabulary! {
    pub(crate) enum Format { Full, Compact, Minimal, Ultracompact, Lean, Names }
}

/// One word of a fixed set, in any case. `None` when it was not given.
pub(crate) fn choice<T>(name: &str, given: Option<&str>) -> Result<Option<T>, ToolError>
where
    T: VariantArray + std::str::FromStr + ToString,
{
    let parse = |word: &str| {
        word.to_lowercase().parse().map_err(|_| {
            let allowed: Vec<_> = T::VARIANTS.iter().map(T::to_string).collect();
            let hint = format!("Send one of: {}.", allowed.join(", "));
            ToolError::new(
                ErrorKind::InvalidChoice,
                format!("{name} cannot be {}.", echo(word)),
                hint,
            )
        })
    };
    given.map(str::trim).filter(|word| !word.is_empty()).map(parse).transpose()
}

/// `options` may hold `tier`, `format` and `inline_schemas`.
pub(crate) fn listing(
    service: &Service,
    default_tier: Tier,
    options: &Arguments,
) -> Result<Value, ToolError> {
    let option = |name| options.get(name).and_then(Value::as_str);
    let tier = choice("tier", option("tier"))?.unwrap_or(default_tier);
    let format = choice("format", option("format"))?.unwrap_or(Format::Full);
    let with_schemas =
        options.get("inline_schemas").is_some_and(|inline| inline == true || inline == "true");
    let row = |entry: &Entry| {
        let (name, description) = (entry.spec.name, entry.spec.summary);
        let mut row = match format {
            Format::Full => return entry.definition(),
            Format::Names => return name.into(),
            Format::Ultracompact => json!({"name": name, "required": entry.required()}),
            Format::Minimal => json!({"name": name, "description": description}),
            Format::Compact | Format::Lean => json!({
                "name": name,
                "canonical_name": name,
                "description": description,
                "required": entry.required(),
                "schema_url": service.schema_url(name),
            }),
        };
        if with_schemas {
            row["inputSchema"] = json!(**entry.input_schema());
        }
        row
    };
    let tools: Vec<_> = service.registry().list(tier).map(row).collect();
    Ok(json!({"count": tools.len(), "tier": tier, "format": format, "tools": tools}))
}

pub(crate) fn schema_of(service: &Service, name: &str) -> Result<Value, ToolError> {
    let entry = service.registry().find(name)?;
    Ok(json!({
        "tool": entry.definition(),
        "requested_tool": name,
        "canonical_tool": entry.spec.name,
        "required_params": entry.required(),
        "enums": entry.enums(),
    }))
}

/// A result in MCP's shape, which the batch and session routes use too.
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
