//! Where the console is, and the address of each of its pages.

use axum::http::Uri;
use delx_domain::{AgentId, Fingerprint, Timestamp};
use delx_tools::fleet::{Filter, IncidentRow};
use delx_tools::{AccessMode, Service};
use serde::Serialize;

use super::assets::REVISION;

pub(super) struct Site {
    pub base_url: String,
    /// `/console`, after any path that a proxy puts the server under.
    pub root: String,
    pub needs_key: bool,
    pub is_simulated: bool,
    pub now: Timestamp,
}

impl Site {
    pub fn of(service: &Service) -> Self {
        let (settings, console) = (service.settings(), Uri::try_from(service.url("/console")));
        Self {
            base_url: settings.base_url.clone(),
            root: console.as_ref().map_or("/console", Uri::path).to_owned(),
            needs_key: settings.access != AccessMode::Local,
            is_simulated: settings.is_simulated,
            now: service.now(),
        }
    }

    /// `page` is empty for the overview, and otherwise starts with a slash.
    pub fn link(&self, page: &str, query: impl Serialize) -> String {
        let query = serde_urlencoded::to_string(query).unwrap_or_default();
        format!("{}{page}{}{query}", self.root, if query.is_empty() { "" } else { "?" })
    }

    pub fn asset(&self, name: &str) -> String {
        format!("{}/assets/{name}?{:x}", self.root, *REVISION)
    }

    pub fn agent(&self, agent: &AgentId) -> String {
        self.link("/agent", [("id", agent)])
    }

    pub fn incident(&self, IncidentRow { agent_id, id, .. }: &IncidentRow) -> String {
        self.link("/incident", (("agent", agent_id), ("id", id)))
    }

    /// A failure's page is the whole fleet's, so of a filter it takes the days and the page alone.
    pub fn failure(&self, failure: &Fingerprint, filter: &Filter) -> String {
        self.link("/failure", (("id", failure), ("days", filter.days), ("cursor", filter.cursor)))
    }
}
