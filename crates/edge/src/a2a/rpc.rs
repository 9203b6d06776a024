//! One A2A request, and access to its fields.

use delx_tools::peer::{Dialect, Peer};
use delx_tools::{RequestContext, Service};
use serde_json::Value;

use super::binding::Binding;
use super::error::Error;

/// One A2A request: its binding and params, its dialect, and who sent it.
pub(super) struct Rpc {
    pub service: Service,
    pub context: RequestContext,
    pub binding: Binding,
    pub params: Value,
    pub dialect: Dialect,
}

impl Rpc {
    /// The text field `name`, from the first of the objects in which clients put such fields. A
    /// blank value counts as missing.
    pub fn field(&self, name: &str) -> Option<String> {
        let (params, message) = (&self.params, &self.params["message"]);
        let objects =
            [message, params, &params["metadata"], &message["metadata"], &params["configuration"]];
        objects
            .into_iter()
            .filter_map(|object| object[name].as_str())
            .map(str::trim)
            .find(|text| !text.is_empty())
            .map(str::to_owned)
    }

    /// Authenticates the caller, and returns its access to its own tasks.
    pub async fn peer(&self) -> Result<Peer, Error> {
        Ok(Peer::identify(&self.service, &self.context, self.dialect == Dialect::Delx).await?)
    }
}
