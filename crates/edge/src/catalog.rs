//! Lists and describes the tools, in the formats that MCP and REST both offer.

use delx_tools::{Arguments, Entry, ErrorKind, Listing, Service, ToolError, echo};
use serde_json::{Value, json};
use strum::VariantArray;

delx_domain::vocabulary! {
    /// How much a list of tools says about each tool.
    enum Format { Full, Compact, Minimal, Ultracompact, Lean, Names }
}

/// Parses the option `name` as a variant of `T`, ignoring case. Returns `None` if the option is
/// missing or blank.
pub(crate) fn parse_choice<T>(name: &str, given: Option<&str>) -> Result<Option<T>, ToolError>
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

/// Lists the tools of one tier. `options` may hold `tier`, `format` and `inline_schemas`.
pub(crate) fn list_tools(
    service: &Service,
    default: Listing,
    options: &Arguments,
) -> Result<Value, ToolError> {
    let option = |name| options.get(name).and_then(Value::as_str);
    let tier = parse_choice("tier", option("tier"))?.unwrap_or(default.tier);
    let listing = Listing { tier, ..default };
    let format = parse_choice("format", option("format"))?.unwrap_or(Format::Full);
    let with_schemas =
        options.get("inline_schemas").is_some_and(|inline| inline == true || inline == "true");
    let row = |entry: &Entry| {
        let (name, description) = (entry.spec.name, entry.spec.summary);
        let mut row = match format {
            Format::Full => return entry.definition(service, listing),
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
            row["inputSchema"] = json!(*entry.listed_input_schema(listing));
        }
        row
    };
    let tools: Vec<_> = service.registry().list(tier).map(row).collect();
    Ok(json!({"count": tools.len(), "tier": tier, "format": format, "tools": tools}))
}

/// Describes the tool that has this name or alias.
pub(crate) fn describe_tool(service: &Service, name: &str) -> Result<Value, ToolError> {
    let entry = service.registry().find(name)?;
    Ok(json!({
        "tool": entry.definition(service, Listing::WHOLE),
        "requested_tool": name,
        "canonical_tool": entry.spec.name,
        "required_params": entry.required(),
        "enums": entry.enums(),
    }))
}
