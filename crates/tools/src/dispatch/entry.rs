//! One tool as the registry holds it: its spec, its schemas, and the functions that run it.

use std::sync::{Arc, OnceLock};

use delx_domain::search::Layer;
use futures_util::future::BoxFuture;
use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value, json};

use super::{Effect, Request, Service, Spec, common_arguments};
use crate::input::Shape;
use crate::reply::{Reply, SerializedReply};
use crate::{Result, Tier, object, schema};

/// The arguments that a program sets, and a model does not. The small tiers take them, unlisted.
const BOOKKEEPING: [&str; 6] =
    ["agent_name", "controller_id", "deployment_version", "idempotency_key", "run_id", "source"];

/// A function that runs a tool on a validated request.
pub(crate) type RunFn = for<'a> fn(&'a Service, Request) -> BoxFuture<'a, Result<SerializedReply>>;

/// How a tool runs when a call is about an agent, and when it is about none. It has one, or both.
pub(crate) struct Handler {
    pub with_agent: Option<RunFn>,
    pub without_agent: Option<RunFn>,
}

/// Which tools a caller asks to be shown, and what it need not be asked for.
#[derive(Clone, Copy)]
pub struct Listing {
    pub tier: Tier,
    /// The caller's credential or header names its agent.
    pub knows_agent: bool,
}

impl Listing {
    pub const WHOLE: Self = Self { tier: Tier::All, knows_agent: false };

    pub fn has_output_schemas(self) -> bool {
        self.tier != Tier::Minimal
    }
}

/// A registered tool. Its schemas are made on first use, so that a process that calls one tool does
/// not pay for the others.
pub struct Entry {
    pub spec: Spec,
    pub layer: Layer,
    /// Whether a call can make the server contact an address that the caller chose.
    pub reaches_out: bool,
    pub(super) handler: Handler,
    minimal_arguments: &'static [&'static str],
    derive_input: fn() -> Schema,
    derive_output: fn() -> Map<String, Value>,
    shape: OnceLock<Shape>,
    input_schema: OnceLock<Arc<Map<String, Value>>>,
    output_schema: OnceLock<Arc<Map<String, Value>>>,
}

impl Entry {
    pub(crate) fn new<Input: JsonSchema, Output: JsonSchema>(
        spec: Spec,
        layer: Layer,
        handler: Handler,
    ) -> Self {
        Self {
            spec,
            layer,
            reaches_out: false,
            handler,
            minimal_arguments: &[],
            derive_input: schema::of_input::<Input>,
            derive_output: schema::of_output::<Reply<Output>>,
            shape: OnceLock::new(),
            input_schema: OnceLock::new(),
            output_schema: OnceLock::new(),
        }
    }

    pub(crate) fn reaching_out(self, reaches_out: bool) -> Self {
        Self { reaches_out, ..self }
    }

    pub(super) fn with_minimal_arguments(self, minimal_arguments: &'static [&'static str]) -> Self {
        Self { minimal_arguments, ..self }
    }

    /// The rules for cleaning every argument that the tool accepts, listed or not.
    pub(crate) fn shape(&self) -> &Shape {
        self.shape.get_or_init(|| {
            let schema = common_arguments::add_to_schema((self.derive_input)(), &self.spec, true);
            Shape::of(schema.as_value())
        })
    }

    pub fn input_schema(&self) -> &Arc<Map<String, Value>> {
        self.input_schema.get_or_init(|| {
            let schema = common_arguments::add_to_schema((self.derive_input)(), &self.spec, false);
            Arc::new(schema::published(schema::for_models(schema)))
        })
    }

    /// The input schema as one listing shows it. The minimal tier asks for no session, and so for
    /// the agent unless that is known.
    pub fn listed_input_schema(
        &self,
        Listing { tier, knows_agent }: Listing,
    ) -> Arc<Map<String, Value>> {
        let is_small = matches!(tier, Tier::Minimal | Tier::Core);
        if !is_small && !knows_agent {
            return self.input_schema().clone();
        }
        let (mut listed, mut required) = ((**self.input_schema()).clone(), self.required());
        required.retain(|name| *name != "agent_id" || tier != Tier::Minimal && !knows_agent);
        if tier == Tier::Minimal {
            required.splice(..0, (!knows_agent).then_some("agent_id"));
        }
        if is_small {
            let is_shown = |name: &str| match tier {
                _ if required.contains(&name) => true,
                Tier::Minimal => self.minimal_arguments.contains(&name),
                _ => !BOOKKEEPING.contains(&name),
            };
            let shown = self.arguments().filter(|(name, _)| is_shown(name));
            listed["properties"] = shown.map(|(name, it)| (name, it.clone())).collect();
            listed = schema::without_limits(listed);
        }
        match required.is_empty() {
            true => listed.shift_remove("required"),
            false => listed.insert("required".into(), required.into()),
        };
        Arc::new(listed)
    }

    pub fn output_schema(&self) -> &Arc<Map<String, Value>> {
        self.output_schema.get_or_init(|| Arc::new((self.derive_output)()))
    }

    /// Each listed argument, with its schema.
    pub fn arguments(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.input_schema().get("properties").and_then(Value::as_object).into_iter().flatten()
    }

    /// Whether the tool takes this argument, listed or not.
    pub fn takes(&self, argument: &str) -> bool {
        self.shape().has_field(argument)
    }

    pub fn required(&self) -> Vec<&str> {
        let names = self.input_schema().get("required").and_then(Value::as_array);
        names.into_iter().flatten().filter_map(Value::as_str).collect()
    }

    /// The allowed words of each argument that has a fixed set.
    pub fn enums(&self) -> Map<String, Value> {
        self.arguments()
            .filter_map(|(name, schema)| Some((name.clone(), schema.get("enum")?.clone())))
            .collect()
    }

    /// MCP's tool annotations. All are set, since clients take an unset one for the riskier value.
    pub fn annotations(&self, service: &Service) -> Map<String, Value> {
        let asks_a_model =
            self.spec.effect == Effect::MayAskModel && service.models_for(self.spec.name).is_some();
        object(json!({
            "readOnlyHint": self.spec.effect == Effect::Reads,
            "destructiveHint": false,
            "idempotentHint": self.spec.effect == Effect::Reads,
            "openWorldHint": self.reaches_out || asks_a_model,
        }))
    }

    /// The tool as MCP lists it.
    pub fn definition(&self, service: &Service, listing: Listing) -> Value {
        let mut definition = json!({
            "name": self.spec.name,
            "description": self.spec.summary,
            "inputSchema": *self.listed_input_schema(listing),
        });
        if listing.has_output_schemas() {
            definition["outputSchema"] = json!(**self.output_schema());
        }
        definition["annotations"] = self.annotations(service).into();
        definition
    }
}
