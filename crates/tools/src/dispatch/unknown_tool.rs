//! What to tell a caller that asks for a tool we do not have.

use super::Registry;
use crate::Tier;
use crate::compat::tools_not_offered;
use crate::input::normalize_name;
use crate::{ErrorKind, ToolError, UtilityName, echo};

/// The error for a `name` that is not in the registry. It points to the nearest tool that is, in
/// the caller's `tier`.
pub(super) fn error_for(name: &str, registry: &Registry, tier: Tier) -> ToolError {
    // The name is cut since the comparison below is quadratic, and no tool has a longer one.
    let wanted: String = normalize_name(name).chars().take(64).collect();
    if let Some((name, nearest)) =
        tools_not_offered().find(|(name, _)| normalize_name(name) == wanted)
    {
        let nearest =
            if registry.lists(tier, nearest) { nearest } else { "quick_operational_recovery" };
        let message = format!("This server does not offer {name}.");
        return ToolError::new(
            ErrorKind::ToolNotOffered,
            message,
            format!("The nearest tool is {nearest}."),
        );
    }
    if let Some(utility) =
        name.parse::<UtilityName>().ok().filter(|utility| !registry.offers(utility.as_str()))
    {
        let message =
            format!("This server's utilities are switched off, and {} is one.", utility.as_str());
        return ToolError::new(
            ErrorKind::ToolNotOffered,
            message,
            "Make the check from your own machine.",
        );
    }
    let likeness = |name: &str| strsim::sorensen_dice(&wanted, &normalize_name(name));
    let names = registry.list(tier).map(|entry| entry.spec.name);
    let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
    let hint = format!("The nearest name is {nearest}; tools/list shows them all.");
    ToolError::new(ErrorKind::UnknownTool, format!("There is no tool named {}.", echo(name)), hint)
}
