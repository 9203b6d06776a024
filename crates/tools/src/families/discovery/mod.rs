//! Tools that describe the server, from the registry.

mod ontology;
mod orientation;
mod tool_schema;

pub(crate) use ontology::{ONTOLOGY_IRI, question_of};

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add_discovery_or_agent::<orientation::SelfCheck>();
    registry.add_discovery::<tool_schema::GetToolSchema>();
    registry.add_discovery::<orientation::GetTips>();
    registry.add_discovery::<ontology::GetMetadata>();
    registry.add_discovery::<ontology::GetLayer>();
    registry.add_discovery::<ontology::ListPrimitives>();
}
