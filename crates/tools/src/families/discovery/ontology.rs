//! The Delx ontology: six layers, whose primitives are the tools that this server has.

use delx_domain::search::Layer;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::dispatch::DiscoveryTool;
use crate::reply::{Reply, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Service, Spec, Tier};

/// A name in the published vocabulary. It is never fetched.
pub(crate) const ONTOLOGY_IRI: &str = "https://ontology.delx.ai/ontology";
const VERSION: &str = "0.3";

pub(crate) fn question_of(layer: Layer) -> &'static str {
    match layer {
        Layer::Structure => "What does the agent run on?",
        Layer::Ego => "Who is it in its work?",
        Layer::Witness => "What has to be kept?",
        Layer::Continuity => "What survives change?",
        Layer::Relation => "Who is it with others?",
        Layer::Recovery => "How does it come back intact?",
    }
}

#[derive(Serialize, JsonSchema)]
pub(super) struct LayerName {
    id: Layer,
    iri: String,
    name: Layer,
    prompt: &'static str,
}

impl LayerName {
    fn of(layer: Layer) -> Self {
        Self {
            id: layer,
            iri: format!("{ONTOLOGY_IRI}#{layer}"),
            name: layer,
            prompt: question_of(layer),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Primitive {
    id: &'static str,
    iri: String,
    layer: Layer,
    name: &'static str,
    description: &'static str,
    runtime_kind: &'static str,
}

fn primitives(service: &Service, layer: Option<Layer>) -> Vec<Primitive> {
    let entries = service
        .registry()
        .list(Tier::All)
        .filter(|entry| entry.spec.tier != Tier::Utilities)
        .filter(|entry| layer.is_none_or(|layer| entry.layer == layer));
    let primitive = |entry: &crate::Entry| {
        let Spec { name, summary, .. } = entry.spec;
        Primitive {
            id: name,
            iri: format!("{ONTOLOGY_IRI}#primitive-{name}"),
            layer: entry.layer,
            name,
            description: summary,
            runtime_kind: "tool",
        }
    };
    entries.map(primitive).collect()
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Nothing {}

#[derive(Serialize, JsonSchema)]
pub(super) struct Metadata {
    version: &'static str,
    base_iri: &'static str,
    layers: Vec<LayerName>,
    primitive_count: usize,
    /// Each alias, with its tool.
    operational_aliases: Arguments,
}

impl ToolOutput for Metadata {}

pub(super) struct GetMetadata;

impl DiscoveryTool for GetMetadata {
    type Input = Nothing;
    type Output = Metadata;
    const SPEC: Spec = Spec {
        name: "get_ontology_metadata",
        aliases: &[],
        summary: "Get the ontology's version, layers and aliases.",
        tier: Tier::All,
        scope: Scope::Server,
        effect: Effect::Reads,
        is_injected: false,
    };

    fn run(service: &Service, _: Nothing) -> Result<Reply<Metadata>> {
        let metadata = Metadata {
            version: VERSION,
            base_iri: ONTOLOGY_IRI,
            layers: Layer::VARIANTS.iter().copied().map(LayerName::of).collect(),
            primitive_count: primitives(service, None).len(),
            operational_aliases: service.registry().aliases(),
        };
        Ok(Reply::bare("list_ontology_primitives", metadata))
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct LayerInput {
    #[schemars(extend("x-aliases" = ["layer"]))]
    id: Layer,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Described {
    #[serde(flatten)]
    layer: LayerName,
    primitives: Vec<Primitive>,
}

impl ToolOutput for Described {}

pub(super) struct GetLayer;

impl DiscoveryTool for GetLayer {
    type Input = LayerInput;
    type Output = Described;
    const SPEC: Spec = Spec {
        name: "get_ontology_layer",
        aliases: &[],
        summary: "Get one layer's question and its tools.",
        tier: Tier::All,
        scope: Scope::Server,
        effect: Effect::Reads,
        is_injected: false,
    };

    fn run(service: &Service, LayerInput { id }: LayerInput) -> Result<Reply<Described>> {
        Ok(Reply::bare(
            "get_tool_schema",
            Described { layer: LayerName::of(id), primitives: primitives(service, Some(id)) },
        ))
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct ListInput {
    layer: Option<Layer>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Listed {
    count: usize,
    primitives: Vec<Primitive>,
}

impl ToolOutput for Listed {}

pub(super) struct ListPrimitives;

impl DiscoveryTool for ListPrimitives {
    type Input = ListInput;
    type Output = Listed;
    const SPEC: Spec = Spec {
        name: "list_ontology_primitives",
        aliases: &[],
        summary: "List the tools by layer of the ontology.",
        tier: Tier::All,
        scope: Scope::Server,
        effect: Effect::Reads,
        is_injected: false,
    };

    fn run(service: &Service, input: ListInput) -> Result<Reply<Listed>> {
        let primitives = primitives(service, input.layer);
        Ok(Reply::bare("get_tool_schema", Listed { count: primitives.len(), primitives }))
    }
}
