//! Answers a well-formed `tools/call` without rmcp.
//!
//! This shortcut exists for throughput. Most requests are such calls, and rmcp starts a service and
//! several tasks for each request, which is a large part of what a call costs. Skipping rmcp is
//! safe, because MCP asks nothing of a stateless call beyond its envelope and, from 2026-07-28 on,
//! headers that repeat it. Any message that is in doubt goes to rmcp, which words the refusal.

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use delx_tools::{Arguments, Rendered};
use rmcp::model::ClientCapabilities;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::revisions::{CURRENT_REVISION, HANDSHAKE_REVISIONS, REVISION_KEY};
use crate::tool_result::ToolResult;

const REVISION_HEADER: &str = "mcp-protocol-version";

/// A `tools/call` that rmcp would pass to its handler as it is.
pub(super) struct PlainCall<'a> {
    id: &'a Value,
    pub tool: &'a str,
    pub is_current_revision: bool,
}

/// The JSON-RPC response to a plain call.
#[derive(Serialize)]
#[serde(tag = "jsonrpc", rename = "2.0")]
struct Envelope<'a> {
    id: &'a Value,
    result: CallResult<'a>,
}

#[derive(Serialize)]
struct CallResult<'a> {
    #[serde(rename = "resultType", skip_serializing_if = "Option::is_none")]
    result_type: Option<&'static str>,
    #[serde(flatten)]
    result: ToolResult<'a>,
}

impl<'a> PlainCall<'a> {
    /// Reads a `tools/call` whose arguments have already been taken out of it.
    pub fn of(message: &'a Arguments, headers: &HeaderMap) -> Option<Self> {
        let (id, params) = (message.get("id")?, message.get("params")?.as_object()?);
        let tool = params.get("name")?.as_str()?;
        let meta = params.get("_meta").unwrap_or(&Value::Null);
        let is_current_revision = meta.get(REVISION_KEY).is_some();
        let follows_its_revision = match is_current_revision {
            true => follows_current_revision(tool, meta, headers),
            false => headers
                .get(REVISION_HEADER)
                .is_none_or(|named| HANDSHAKE_REVISIONS.iter().any(|known| named == known)),
        };
        let is_repeated = |name| headers.get_all(name).iter().nth(1).is_some();
        let is_plain = follows_its_revision
            && ![REVISION_HEADER, "mcp-session-id"].into_iter().any(is_repeated)
            && message.get("jsonrpc")? == "2.0"
            && (id.is_string() || id.is_i64())
            && params.iter().all(|(key, _)| key == "name" || key == "_meta" && meta.is_object());
        is_plain.then_some(Self { id, tool, is_current_revision })
    }

    pub fn answer(&self, rendered: &Rendered) -> Response {
        let result_type = self.is_current_revision.then_some("complete");
        let result = CallResult { result_type, result: rendered.into() };
        // Writing JSON to memory cannot fail.
        let body = serde_json::to_vec(&Envelope { id: self.id, result }).unwrap_or_default();
        let content_type = HeaderValue::from_static("application/json");
        ([(header::CONTENT_TYPE, content_type)], body).into_response()
    }
}

/// Whether a call says what its client can do, and has each header that a proxy may route by, once.
fn follows_current_revision(tool: &str, meta: &Value, headers: &HeaderMap) -> bool {
    let expected =
        [(REVISION_HEADER, CURRENT_REVISION), ("mcp-method", "tools/call"), ("mcp-name", tool)];
    meta[REVISION_KEY] == CURRENT_REVISION
        && ClientCapabilities::deserialize(&meta["io.modelcontextprotocol/clientCapabilities"])
            .is_ok()
        && expected.into_iter().all(|(name, value)| headers.get_all(name).iter().eq([value]))
}
