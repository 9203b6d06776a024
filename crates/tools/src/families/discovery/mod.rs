//! Tools that describe the server, from the registry, and how much of it an agent has used.

mod ontology;
mod orientation;
mod path;
mod tool_schema;

pub(crate) use ontology::{ONTOLOGY_IRI, question_of};

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add_discovery_or_agent::<orientation::SelfCheck>();
    registry.add_discovery::<tool_schema::GetToolSchema>();
    registry.add_discovery::<orientation::GetTips>();
    registry.add_discovery::<ontology::GetMetadata>();
    registry.add_discovery::<ontology::GetLayer>();
    registry.add_discovery::<ontology::ListPrimitives>();
    registry.add_discovery_or_agent::<path::NextAction>();
    registry.add_discovery_or_agent::<path::AuditTrace>();
    registry.add_discovery_or_agent::<path::PathComplete>();
}
