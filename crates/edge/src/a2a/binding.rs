//! The two bindings of A2A that the server speaks.

use serde_json::Value;

use crate::jsonrpc;

/// How a request came, and so how its results are sent.
#[derive(Clone)]
pub(super) enum Binding {
    /// JSON-RPC, with the request's id.
    JsonRpc(Value),
    HttpJson,
}

impl Binding {
    /// The body of a response, or of one event of a stream.
    pub fn result(&self, result: Value) -> Value {
        match self {
            Self::JsonRpc(id) => jsonrpc::result(id, result),
            Self::HttpJson => result,
        }
    }
}
