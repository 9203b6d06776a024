//! What to tell a caller that asks for a tool we do not have.

use crate::error::echo;
use crate::input::squash;
use crate::{ErrorKind, Registry, Tier, ToolError, UtilityName};

/// Each line is our nearest tool, a colon, and the published names and aliases that it stands in for.
const NEAREST: &str = include_str!("not_offered.txt");

fn published() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = NEAREST.lines().filter_map(|line| line.split_once(':'));
    lines.flat_map(|(nearest, names)| names.split_whitespace().map(move |name| (name, nearest)))
}

pub(crate) fn explain(registry: &Registry, name: &str) -> ToolError {
    // No name of ours is longer, and the comparison below is quadratic.
    let wanted: String = squash(name).chars().take(64).collect();
    if let Some((name, nearest)) = published().find(|(name, _)| squash(name) == wanted) {
        let nearest = if registry.offers(nearest) { nearest } else { "quick_operational_recovery" };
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
    let likeness = |name: &str| strsim::sorensen_dice(&wanted, &squash(name));
    let names = registry.list(Tier::All).map(|entry| entry.spec.name);
    let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
    let hint = format!("The nearest name is {nearest}; tools/list shows them all.");
    ToolError::new(ErrorKind::UnknownTool, format!("There is no tool named {}.", echo(name)), hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_missing_tool_points_to_one_that_exists() {
        let registry = Registry::standard();
        for (name, nearest) in published() {
            assert!(registry.find(name).is_err(), "{name} is offered");
            assert!(registry.find(nearest).is_ok(), "{nearest} is not offered");
        }
    }
}
