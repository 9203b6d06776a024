//! What the person who runs a fleet sees of it. The console, the REST routes and
//! `generate_fleet_summary` all show these views, and `docs/fleet.md` has the rule for each figure.

mod agent;
mod filter;
mod incident;
mod moment;
mod overview;
mod patterns;
mod remedy;
mod roster;

pub use agent::{AgentDetail, Chain, Handoff, Walk};
use delx_domain::FleetId;
pub use delx_domain::HandoffState;
use delx_domain::lesson::StoredLesson;
use delx_store::LessonFilter;
use delx_store::fleet::FleetQuery;
pub(crate) use filter::{EVERY_CONTROLLER, one_controller};
pub use filter::{Filter, Page};
pub(crate) use incident::Story;
pub use incident::{IncidentDetail, IncidentRow, IncidentStatus};
pub use moment::{TimelineEntry, Tone};
pub use overview::{Census, Figures, Overview, Trend};
pub use patterns::{FailureDetail, Pattern};
pub use remedy::Remedy;
pub use roster::AgentRow;

use crate::{RequestContext, Result, Service};

/// Proof that the caller may read this whole fleet. Every view is a method of it.
pub struct FleetAccess {
    service: Service,
    fleet: FleetId,
}

impl FleetAccess {
    /// Authenticates a request, and checks that it may read its fleet as a whole.
    pub async fn open(service: &Service, request_context: &RequestContext) -> Result<Self> {
        Ok(Self::of(service, service.access().authorize_whole_fleet(request_context).await?))
    }

    pub(crate) fn of(service: &Service, fleet: FleetId) -> Self {
        Self { service: service.clone(), fleet }
    }

    pub async fn fleet_name(&self) -> Result<String> {
        Ok(self.survey(&Filter::default()).fleet_name().await?)
    }

    /// The newest of the live lessons that the fleet shares.
    pub async fn lessons(&self, limit: u8) -> Result<Vec<StoredLesson>> {
        let (fleet, live_at) = (self.fleet, self.service.now());
        let shared = LessonFilter { fleet, reader: None, family: None, live_at, limit };
        Ok(self.service.store().lessons(shared).await?)
    }

    fn survey(&self, filter: &Filter) -> FleetQuery {
        self.service.store().fleet_query(
            self.fleet,
            filter.controller.as_deref(),
            self.service.now(),
        )
    }
}
