//! The list of tools. Every listing, schema and reference is a loop over it.

use std::collections::HashMap;

use delx_domain::search::Layer;
use serde_json::{Map, Value};

use super::any_tool::AnyTool;
use super::entry::RunFn;
use super::{DiscoveryTool, Entry, FleetTool, Handler, Tool, runner, unknown_tool};
use crate::input::normalize_name;
use crate::{Result, Tier};

/// The tools that a service offers, in the order in which they are listed.
#[derive(Default)]
pub struct Registry {
    entries: Vec<Entry>,
    /// The position in `entries` of each normalized name and alias.
    index: HashMap<String, usize>,
    /// For each tool, one of the minimal tier to name to a caller who was not shown it.
    stand_in: Option<fn(&str) -> &'static str>,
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
        self.insert(
            entry.reaching_out(T::REACHES_OUT).with_minimal_arguments(T::MINIMAL_ARGUMENTS),
        );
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

    pub(crate) fn set_stand_in(&mut self, stand_in: fn(&str) -> &'static str) {
        self.stand_in = Some(stand_in);
    }

    /// Whether a listing shows this tool.
    pub(crate) fn lists(&self, tier: Tier, name: &str) -> bool {
        let entry =
            self.index.get(&normalize_name(name)).and_then(|position| self.entries.get(*position));
        entry.is_some_and(|entry| tier.includes(entry.spec.tier))
    }

    /// `name` if the listing shows that tool, and otherwise the one that stands in for it.
    pub(crate) fn nearest_in(&self, tier: Tier, name: &'static str) -> &'static str {
        let stand_in = self.stand_in.filter(|_| tier != Tier::All && !self.lists(tier, name));
        stand_in.map_or(name, |stand_in| stand_in(name))
    }

    /// `advice` without its sentences that name a tool which the listing does not show.
    pub(crate) fn advice_within(&self, tier: Tier, advice: &str) -> String {
        // One word, such as "reflect", is seldom meant as a name.
        let is_hidden = |word: &str| {
            word.contains('_') && self.lists(Tier::All, word) && !self.lists(tier, word)
        };
        let names_hidden = |sentence: &&str| {
            sentence.split(|c: char| !c.is_alphanumeric() && c != '_').any(is_hidden)
        };
        let kept: String = advice.split_inclusive(". ").filter(|it| !names_hidden(it)).collect();
        kept.trim_end().to_owned()
    }

    /// Finds a tool by name or alias, in any case. The error names the nearest tool there is.
    pub fn find(&self, name: &str) -> Result<&Entry> {
        self.find_for(None, name)
    }

    /// Does the same for a caller that was shown `tier`. Its error names no tool beyond that.
    pub fn find_for(&self, tier: Option<Tier>, name: &str) -> Result<&Entry> {
        let position = self.index.get(&normalize_name(name));
        let found = position.and_then(|position| self.entries.get(*position));
        found.ok_or_else(|| unknown_tool::error_for(name, self, tier.unwrap_or(Tier::All)))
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
        self.entries.iter().filter(move |entry| tier.includes(entry.spec.tier))
    }
}
