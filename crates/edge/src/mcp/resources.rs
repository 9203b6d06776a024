//! The MCP resources: the guide, and the schema of a capsule.

use delx_tools::Service;
use rmcp::ErrorData;
use rmcp::model::{ReadResourceResult, Resource, ResourceContents};
use serde_json::json;

use crate::onboarding::{GUIDE, capsule_schema};

const GUIDE_URI: &str = "delx://guide";
const CAPSULE_URI: &str = "delx://schemas/continuity-capsule-v1.json";

pub(super) fn list() -> Vec<Resource> {
    vec![
        Resource::new(GUIDE_URI, "guide")
            .with_description("How an agent uses Delx.")
            .with_mime_type("text/markdown"),
        Resource::new(CAPSULE_URI, "continuity-capsule-v1")
            .with_description("The JSON Schema of a Continuity Capsule.")
            .with_mime_type("application/schema+json"),
    ]
}

pub(super) fn read(service: &Service, uri: &str) -> Result<ReadResourceResult, ErrorData> {
    let (text, mime_type) = match uri {
        GUIDE_URI => (GUIDE.to_owned(), "text/markdown"),
        CAPSULE_URI => (capsule_schema(service).to_string(), "application/schema+json"),
        _ => {
            return Err(ErrorData::resource_not_found(
                "There is no such resource.",
                Some(json!({"uri": uri})),
            ));
        }
    };
    Ok(ReadResourceResult::new(vec![ResourceContents::text(text, uri).with_mime_type(mime_type)]))
}
