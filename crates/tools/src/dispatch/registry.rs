//! The list of tools. Every listing, schema and reference is a loop over it.

use std::collections::HashMap;

use delx_domain::search::Layer;
use serde_json::{Map, Value};

use super::any_tool::AnyTool;
use super::entry::RunFn;
use super::{DiscoveryTool, Entry, FleetTool, Handler, Tier, Tool, runner, unknown_tool};
use crate::Result;
use crate::input::normalize_name;

/// The tools that a service offers, in the order in which they are listed.
#[derive(Default)]
pub struct Registry {
    entries: Vec<Entry>,
    /// The position in `entries` of each normalized name and alias.
    index: HashMap<String, usize>,
}

fn agent_runner<T: Tool>() -> Option<RunFn> {
    Some(|service, request| Box::pin(runner::run_tool(service, request, AnyTool::of::<T>())))
}

fn discovery_runner<T: DiscoveryTool>() -> Option<RunFn> {
    Some(|service, request| Box::pin(runner::run_discovery_tool::<T>(service, request)))
}

fn fleet_runner<T: FleetTool>() -> Option<RunFn> {
    Some(|service, request| Box::pin(runner::run_fleet_tool::<T>(service, request)))
}

impl Registry {
    pub(crate) fn add<T: Tool>(&mut self, layer: Layer) {
        self.add_with_fallback::<T>(layer, None);
    }

    pub(crate) fn add_fleet<T: FleetTool>(&mut self, layer: Layer) {
        let handler = Handler { with_agent: None, without_agent: fleet_runner::<T>() };
        self.insert(Entry::new::<T::Input, T::Output>(T::SPEC, layer, handler));
    }

    pub(crate) fn add_discovery<T: DiscoveryTool>(&mut self) {
        let handler = Handler { with_agent: None, without_agent: discovery_runner::<T>() };
        self.insert(Entry::new::<T::Input, T::Output>(T::SPEC, Layer::Structure, handler));
    }

    /// Adds a fleet tool that answers for one agent when a caller names it.
    pub(crate) fn add_fleet_or_agent<T: FleetTool + Tool>(&mut self, layer: Layer) {
        self.add_with_fallback::<T>(layer, fleet_runner::<T>());
    }

    /// Adds a discovery tool that has more to say when a caller names an agent.
    pub(crate) fn add_discovery_or_agent<T: DiscoveryTool + Tool>(&mut self) {
        self.add_with_fallback::<T>(Layer::Structure, discovery_runner::<T>());
    }

    fn add_with_fallback<T: Tool>(&mut self, layer: Layer, without_agent: Option<RunFn>) {
        let handler = Handler { with_agent: agent_runner::<T>(), without_agent };
        let entry = Entry::new::<T::Input, T::Output>(T::SPEC, layer, handler);
        self.insert(entry.reaching_out(T::REACHES_OUT));
    }

    /// Panics if another tool has one of the entry's names, which every start would show.
    pub(crate) fn insert(&mut self, entry: Entry) {
        let position = self.entries.len();
        for name in [entry.spec.name].iter().chain(entry.spec.aliases) {
            let earlier = self.index.insert(normalize_name(name), position);
            assert!(
                earlier.is_none_or(|earlier| earlier == position),
                "two tools are named {name}"
            );
        }
        self.entries.push(entry);
    }

    pub fn offers(&self, name: &str) -> bool {
        self.index.contains_key(&normalize_name(name))
    }

    /// Finds a tool by name or alias, in any case. The error names the nearest tool there is.
    pub fn find(&self, name: &str) -> Result<&Entry> {
        let position = self.index.get(&normalize_name(name));
        let found = position.and_then(|position| self.entries.get(*position));
        found.ok_or_else(|| unknown_tool::error_for(name, self))
    }

    /// Each alias, with its tool's name.
    pub fn aliases(&self) -> Map<String, Value> {
        let specs = self.entries.iter().map(|entry| entry.spec);
        specs
            .flat_map(|spec| {
                spec.aliases.iter().map(move |alias| ((*alias).into(), spec.name.into()))
            })
            .collect()
    }

    /// The tools of a tier, always in the same order.
    pub fn list(&self, tier: Tier) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| tier == Tier::All || entry.spec.tier == tier)
    }
}
