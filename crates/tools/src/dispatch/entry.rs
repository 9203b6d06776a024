//! One tool as the registry holds it: its spec, its schemas, and the functions that run it.

use std::sync::{Arc, OnceLock};

use delx_domain::search::Layer;
use futures_util::future::BoxFuture;
use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value, json};

use super::{Effect, Request, Service, Spec, common_arguments};
use crate::input::Shape;
use crate::reply::{Reply, SerializedReply};
use crate::{Result, object, schema};

/// A function that runs a tool on a validated request.
pub(crate) type RunFn = for<'a> fn(&'a Service, Request) -> BoxFuture<'a, Result<SerializedReply>>;

/// How a tool runs when a call is about an agent, and when it is about none. It has one, or both.
pub(crate) struct Handler {
    pub with_agent: Option<RunFn>,
    pub without_agent: Option<RunFn>,
}

/// A registered tool. Its schemas are made on first use, so that a process that calls one tool does
/// not pay for the others.
pub struct Entry {
    pub spec: Spec,
    pub layer: Layer,
    /// Whether a call can make the server contact an address that the caller chose.
    pub reaches_out: bool,
    pub(super) handler: Handler,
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
            Arc::new(schema::published(schema::with_defaults_optional(schema)))
        })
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
    pub fn definition(&self, service: &Service) -> Value {
        json!({
            "name": self.spec.name,
            "description": self.spec.summary,
            "inputSchema": **self.input_schema(),
            "outputSchema": **self.output_schema(),
            "annotations": self.annotations(service),
        })
    }
}
