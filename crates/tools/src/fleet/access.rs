//! Permission to read a whole fleet, and the reads that the views share.

use delx_domain::lesson::StoredLesson;
use delx_domain::{FleetId, StreamKey};
use delx_store::fleet::FleetQuery;
use delx_store::{LessonFilter, Record};

use super::Filter;
use crate::{RequestContext, Result, Service, ToolError};

/// Proof that the caller may read this whole fleet. Every view is a method of it.
pub struct FleetAccess {
    pub(super) service: Service,
    fleet: FleetId,
}

impl FleetAccess {
    /// Authenticates a request, and checks that it may read its fleet as a whole.
    pub async fn open(service: &Service, request_context: &RequestContext) -> Result<Self> {
        Ok(Self::of(service, service.access().authorize_whole_fleet(request_context).await?))
    }

    /// Wraps a fleet that `Access` has already allowed the caller to read.
    pub(crate) fn of(service: &Service, fleet: FleetId) -> Self {
        Self { service: service.clone(), fleet }
    }

    pub async fn fleet_name(&self) -> Result<String> {
        Ok(self.query(&Filter::default()).fleet_name().await?)
    }

    /// Returns the newest of the unexpired lessons that the fleet shares, and whether there are
    /// more.
    pub async fn lessons(&self, limit: u8) -> Result<(Vec<StoredLesson>, bool)> {
        let (fleet, live_at) = (self.fleet, self.service.now());
        let shared = LessonFilter { fleet, reader: None, family: None, live_at, limit };
        Ok(self.service.store().lessons(shared, 0).await?)
    }

    /// Starts a query over the agents of the filter's controller, or over all if it names none.
    pub(super) fn query(&self, filter: &Filter) -> FleetQuery {
        self.service.store().fleet_query(
            self.fleet,
            filter.controller.as_deref(),
            self.service.now(),
        )
    }

    pub(super) fn key_of(&self, agent: &str) -> Result<StreamKey> {
        Ok(StreamKey { fleet: self.fleet, agent: agent.parse().map_err(|_| no_record())? })
    }

    /// Reads an agent's record, after any rebuild has finished. An agent with no events is not
    /// found.
    pub(super) async fn record(&self, agent: &str) -> Result<Record> {
        self.service.store().wait_for_rebuild().await?;
        let record = self.service.store().record(&self.key_of(agent)?, self.service.now()).await?;
        if record.is_new() { Err(no_record()) } else { Ok(record) }
    }
}

fn no_record() -> ToolError {
    ToolError::not_found("agent_id", "record")
}
