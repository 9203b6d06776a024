//! The list of tools. Every listing, schema and reference is a loop over it.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use delx_domain::search::Layer;
use futures_util::future::BoxFuture;
use schemars::JsonSchema;
use serde_json::{Map, Value, json};

use crate::any_tool::AnyTool;
use crate::dispatch::{Envelope, Request};
use crate::error::object;
use crate::input::{Shape, squash};
use crate::reply::{Answer, Reply};
use crate::runner;
use crate::tool::{DiscoveryTool, FleetTool, Tool};
use crate::{About, Effect, Result, Service, Spec, Tier, not_offered, schema};

pub(crate) type Run = for<'a> fn(&'a Service, Request) -> BoxFuture<'a, Result<Answer>>;

/// How a tool runs when a call is about an agent, and when it is about none. It has one, or both.
pub(crate) struct Handler {
    pub with_agent: Option<Run>,
    pub without_agent: Option<Run>,
}

fn run<T: Tool>() -> Option<Run> {
    Some(|service, request| Box::pin(runner::run(service, request, AnyTool::of::<T>())))
}

fn describe<T: DiscoveryTool>() -> Option<Run> {
    Some(|service, request| Box::pin(runner::describe::<T>(service, request)))
}

fn survey<T: FleetTool>() -> Option<Run> {
    Some(|service, request| Box::pin(runner::survey::<T>(service, request)))
}

/// Schemas are made on first use, so that a process that calls one tool pays for one.
type Lazy<T> = LazyLock<T, Box<dyn Fn() -> T + Send + Sync>>;

pub struct Entry {
    pub spec: Spec,
    pub layer: Layer,
    pub(crate) handler: Handler,
    /// The tool's own arguments, and those that dispatch takes for every tool.
    pub(crate) shape: Lazy<Shape>,
    input_schema: Lazy<Arc<Map<String, Value>>>,
    output_schema: Lazy<Arc<Map<String, Value>>>,
}

#[derive(Default)]
pub struct Registry {
    entries: Vec<Entry>,
    /// Squashed names and aliases.
    index: HashMap<String, usize>,
}

impl Registry {
    pub fn standard() -> Self {
        let mut registry = Self::protocol();
        delx_utilities::each(&mut registry);
        registry
    }

    /// Without the utilities.
    pub fn protocol() -> Self {
        let mut registry = Self::default();
        crate::recovery::register(&mut registry);
        crate::session::register(&mut registry);
        crate::continuity::register(&mut registry);
        crate::witness::register(&mut registry);
        crate::handoff::register(&mut registry);
        crate::relation::register(&mut registry);
        crate::lineage::register(&mut registry);
        crate::reports::register(&mut registry);
        crate::heartbeat::register(&mut registry);
        crate::alerts::register(&mut registry);
        crate::lessons::register(&mut registry);
        crate::identity::register(&mut registry);
        crate::rewards::register(&mut registry);
        crate::discovery::register(&mut registry);
        registry
    }

    pub(crate) fn add<T: Tool>(&mut self, layer: Layer) {
        let handler = Handler { with_agent: run::<T>(), without_agent: None };
        self.insert::<T::Input, T::Output>(T::SPEC, layer, handler);
    }

    pub(crate) fn add_fleet<T: FleetTool>(&mut self, layer: Layer) {
        let handler = Handler { with_agent: None, without_agent: survey::<T>() };
        self.insert::<T::Input, T::Output>(T::SPEC, layer, handler);
    }

    /// A fleet tool that answers for one agent when a caller names it.
    pub(crate) fn add_fleet_or_agent<T: FleetTool + Tool>(&mut self, layer: Layer) {
        let handler = Handler { with_agent: run::<T>(), without_agent: survey::<T>() };
        self.insert::<<T as Tool>::Input, <T as Tool>::Output>(<T as Tool>::SPEC, layer, handler);
    }

    pub(crate) fn add_discovery<T: DiscoveryTool>(&mut self) {
        let handler = Handler { with_agent: None, without_agent: describe::<T>() };
        self.insert::<T::Input, T::Output>(T::SPEC, Layer::Structure, handler);
    }

    /// A discovery tool that has more to say when a caller names an agent.
    pub(crate) fn add_both<T: DiscoveryTool + Tool>(&mut self) {
        let handler = Handler { with_agent: run::<T>(), without_agent: describe::<T>() };
        self.insert::<<T as Tool>::Input, <T as Tool>::Output>(
            <T as Tool>::SPEC,
            Layer::Structure,
            handler,
        );
    }

    pub(crate) fn insert<Input: JsonSchema, Output: JsonSchema>(
        &mut self,
        spec: Spec,
        layer: Layer,
        handler: Handler,
    ) {
        let (input, output) = (schema::of_input::<Input>, schema::of_output::<Reply<Output>>);
        self.push(spec, layer, handler, input, output);
    }

    fn push(
        &mut self,
        spec: Spec,
        layer: Layer,
        handler: Handler,
        input: fn() -> schemars::Schema,
        output: fn() -> Map<String, Value>,
    ) {
        for name in [spec.name].iter().chain(spec.aliases) {
            let earlier = self.index.insert(squash(name).into(), self.entries.len());
            assert!(
                earlier.is_none_or(|index| index == self.entries.len()),
                "two tools are named {name}"
            );
        }
        self.entries.push(Entry {
            spec,
            layer,
            handler,
            shape: Lazy::new(Box::new(move || {
                Shape::of(with_envelope(input(), &spec, true).as_value())
            })),
            input_schema: Lazy::new(Box::new(move || {
                Arc::new(schema::published(with_envelope(input(), &spec, false)))
            })),
            output_schema: Lazy::new(Box::new(move || Arc::new(output()))),
        });
    }

    pub fn offers(&self, name: &str) -> bool {
        self.index.contains_key(&*squash(name))
    }

    /// By name or alias, in any case. The error names the nearest tool there is.
    pub fn find(&self, name: &str) -> Result<&Entry> {
        let found = self.index.get(&*squash(name)).and_then(|index| self.entries.get(*index));
        found.ok_or_else(|| not_offered::explain(self, name))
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

    /// In a fixed order.
    pub fn list(&self, tier: Tier) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| tier == Tier::All || entry.spec.tier == tier)
    }
}

/// A tool's own arguments among dispatch's. Most of those are accepted but not listed, since a
/// listing is paid for in every agent's tokens.
fn with_envelope(
    mut schema: schemars::Schema,
    spec: &Spec,
    unlisted_too: bool,
) -> schemars::Schema {
    let (subject, required): (&[&str], &[&str]) = match spec.about {
        About::Server | About::Fleet | About::Target => (&[], &[]),
        About::Agent => (&["agent_id"], &["agent_id"]),
        About::Session => (&["session_id"], &["session_id"]),
        About::SendingSession => (&["from_session_id"], &["from_session_id"]),
        About::ServerOrAgent => (&["agent_id"], &[]),
        About::Dyad => (&["dyad_id"], &["dyad_id"]),
        About::AgentOrSession | About::ServerOrSession => (&["agent_id", "session_id"], &[]),
    };
    let is_listed = |name: &str| name == "idempotency_key" && spec.effect != Effect::Reads;
    let common =
        schema::of_input::<Envelope>().remove("properties").map(object).unwrap_or_default();
    let (mut properties, trailing): (Map<_, _>, Map<_, _>) =
        common.into_iter().partition(|(name, _)| subject.contains(&name.as_str()));
    properties.extend(schema.remove("properties").map(object).unwrap_or_default());
    let is_taken = |name: &str| unlisted_too && !matches!(name, "from_session_id" | "dyad_id");
    properties.extend(trailing.into_iter().filter(|(name, _)| is_taken(name) || is_listed(name)));
    schema.insert("properties".into(), properties.into());

    let mut required: Vec<Value> = required.iter().map(|name| (*name).into()).collect();
    required.extend(
        schema.remove("required").as_ref().and_then(Value::as_array).into_iter().flatten().cloned(),
    );
    required.dedup();
    if !required.is_empty() {
        schema.insert("required".into(), required.into());
    }
    schema
}

impl Entry {
    pub fn input_schema(&self) -> &Arc<Map<String, Value>> {
        &self.input_schema
    }

    pub fn output_schema(&self) -> &Arc<Map<String, Value>> {
        &self.output_schema
    }

    /// Each listed argument, with its schema.
    pub fn arguments(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.input_schema.get("properties").and_then(Value::as_object).into_iter().flatten()
    }

    pub fn required(&self) -> Vec<&str> {
        let names = self.input_schema.get("required").and_then(Value::as_array);
        names.into_iter().flatten().filter_map(Value::as_str).collect()
    }

    /// The allowed words of each argument that has a fixed set.
    pub fn enums(&self) -> Map<String, Value> {
        self.arguments()
            .filter_map(|(name, schema)| Some((name.clone(), schema.get("enum")?.clone())))
            .collect()
    }

    /// MCP's hints. Each is set, since an unset one reads as destructive and open-world.
    pub fn annotations(&self) -> Map<String, Value> {
        object(json!({
            "readOnlyHint": self.spec.effect == Effect::Reads,
            "destructiveHint": false,
            "idempotentHint": self.spec.effect == Effect::Reads,
            "openWorldHint": self.spec.effect == Effect::Plans || self.spec.about == About::Target,
        }))
    }

    /// The tool as MCP lists it.
    pub fn definition(&self) -> Value {
        json!({
            "name": self.spec.name,
            "description": self.spec.summary,
            "inputSchema": **self.input_schema,
            "outputSchema": **self.output_schema,
            "annotations": self.annotations(),
        })
    }
}
