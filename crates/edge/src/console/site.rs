//! The settings that every page needs, and the URL of each page.

use axum::http::Uri;
use delx_domain::{AgentId, Fingerprint, Timestamp};
use delx_tools::fleet::{Filter, IncidentRow};
use delx_tools::{AccessMode, Service};
use serde::Serialize;

use super::assets::REVISION;

/// What is the same for every page of the console: where it is served, whether it needs a key, and
/// the time.
pub(super) struct Site {
    pub base_url: String,
    /// The path of the console: `/console`, after any prefix that a proxy serves the server under.
    pub root: String,
    pub needs_key: bool,
    /// What follows `--fleet` in the command that makes a key.
    pub fleet_argument: &'static str,
    /// Whether the fleet is the made-up one of `delx demo`.
    pub is_simulated: bool,
    pub now: Timestamp,
}

impl Site {
    pub fn new(service: &Service) -> Self {
        let (settings, console) = (service.settings(), Uri::try_from(service.url("/console")));
        Self {
            base_url: settings.base_url.clone(),
            root: console.as_ref().map_or("/console", Uri::path).to_owned(),
            needs_key: settings.access != AccessMode::Local,
            fleet_argument: if settings.access == AccessMode::Local { "local" } else { "NAME" },
            is_simulated: settings.is_simulated,
            now: service.now(),
        }
    }

    /// The URL of a page. `page` is empty for the overview, and otherwise starts with a slash.
    pub fn url(&self, page: &str, query: impl Serialize) -> String {
        let query = serde_urlencoded::to_string(query).unwrap_or_default();
        format!("{}{page}{}{query}", self.root, if query.is_empty() { "" } else { "?" })
    }

    pub fn asset_url(&self, name: &str) -> String {
        format!("{}/assets/{name}?{:x}", self.root, *REVISION)
    }

    pub fn agent_url(&self, agent: &AgentId) -> String {
        self.url("/agent", [("id", agent)])
    }

    pub fn incident_url(&self, IncidentRow { agent_id, id, .. }: &IncidentRow) -> String {
        self.url("/incident", (("agent", agent_id), ("id", id)))
    }

    /// The URL of a failure's page. That page covers the whole fleet, so only the period and the
    /// cursor of `filter` apply.
    pub fn failure_url(&self, failure: &Fingerprint, filter: &Filter) -> String {
        self.url("/failure", (("id", failure), ("days", filter.days), ("cursor", filter.cursor)))
    }
}
