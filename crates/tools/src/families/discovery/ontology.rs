//! The tools that describe the Delx ontology. It has six layers, and its primitives are this
//! server's tools.

use delx_domain::search::Layer;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::dispatch::DiscoveryTool;
use crate::reply::{Reply, ToolOutput};
use crate::{Arguments, Effect, Result, Scope, Service, Spec, Tier};

/// The IRI that names the ontology. It is only an identifier, and is never fetched.
pub(crate) const ONTOLOGY_IRI: &str = "https://ontology.delx.ai/ontology";
const VERSION: &str = "0.3";

/// Returns the question that the ontology gives as the meaning of a layer.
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

// A layer's names and its question.
#[derive(Serialize, JsonSchema)]
pub(super) struct LayerInfo {
    id: Layer,
    iri: String,
    name: Layer,
    prompt: &'static str,
}

impl LayerInfo {
    fn of(layer: Layer) -> Self {
        Self {
            id: layer,
            iri: format!("{ONTOLOGY_IRI}#{layer}"),
            name: layer,
            prompt: question_of(layer),
        }
    }
}

// A tool, as the ontology lists it.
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

/// The arguments of `get_ontology_metadata`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct NoInput {}

/// The result of `get_ontology_metadata`.
#[derive(Serialize, JsonSchema)]
pub(super) struct MetadataOutput {
    version: &'static str,
    base_iri: &'static str,
    layers: Vec<LayerInfo>,
    primitive_count: usize,
    /// Each alias, with its tool.
    operational_aliases: Arguments,
}

impl ToolOutput for MetadataOutput {}

/// The `get_ontology_metadata` tool.
pub(super) struct GetMetadata;

impl DiscoveryTool for GetMetadata {
    type Input = NoInput;
    type Output = MetadataOutput;
    const SPEC: Spec = Spec {
        name: "get_ontology_metadata",
        aliases: &[],
        summary: "Get the ontology's version, layers and aliases.",
        tier: Tier::All,
        scope: Scope::Server,
        effect: Effect::Reads,
        is_injected: false,
    };

    fn run(service: &Service, _: NoInput) -> Result<Reply<MetadataOutput>> {
        let metadata = MetadataOutput {
            version: VERSION,
            base_iri: ONTOLOGY_IRI,
            layers: Layer::VARIANTS.iter().copied().map(LayerInfo::of).collect(),
            primitive_count: primitives(service, None).len(),
            operational_aliases: service.registry().aliases(),
        };
        Ok(Reply::bare("list_ontology_primitives", metadata))
    }
}

/// The arguments of `get_ontology_layer`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct LayerInput {
    #[schemars(extend("x-aliases" = ["layer"]))]
    id: Layer,
}

/// The result of `get_ontology_layer`.
#[derive(Serialize, JsonSchema)]
pub(super) struct LayerOutput {
    #[serde(flatten)]
    layer: LayerInfo,
    primitives: Vec<Primitive>,
}

impl ToolOutput for LayerOutput {}

/// The `get_ontology_layer` tool.
pub(super) struct GetLayer;

impl DiscoveryTool for GetLayer {
    type Input = LayerInput;
    type Output = LayerOutput;
    const SPEC: Spec = Spec {
        name: "get_ontology_layer",
        aliases: &[],
        summary: "Get one layer's question and its tools.",
        tier: Tier::All,
        scope: Scope::Server,
        effect: Effect::Reads,
        is_injected: false,
    };

    fn run(service: &Service, LayerInput { id }: LayerInput) -> Result<Reply<LayerOutput>> {
        Ok(Reply::bare(
            "get_tool_schema",
            LayerOutput { layer: LayerInfo::of(id), primitives: primitives(service, Some(id)) },
        ))
    }
}

/// The arguments of `list_ontology_primitives`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ListInput {
    layer: Option<Layer>,
}

/// The result of `list_ontology_primitives`.
#[derive(Serialize, JsonSchema)]
pub(super) struct ListOutput {
    count: usize,
    primitives: Vec<Primitive>,
}

impl ToolOutput for ListOutput {}

/// The `list_ontology_primitives` tool.
pub(super) struct ListPrimitives;

impl DiscoveryTool for ListPrimitives {
    type Input = ListInput;
    type Output = ListOutput;
    const SPEC: Spec = Spec {
        name: "list_ontology_primitives",
        aliases: &[],
        summary: "List the tools by layer of the ontology.",
        tier: Tier::All,
        scope: Scope::Server,
        effect: Effect::Reads,
        is_injected: false,
    };

    fn run(service: &Service, input: ListInput) -> Result<Reply<ListOutput>> {
        let primitives = primitives(service, input.layer);
        Ok(Reply::bare("get_tool_schema", ListOutput { count: primitives.len(), primitives }))
    }
}
