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

pub use agent::{AgentFile, Chain, Handoff, Walk};
use delx_domain::FleetId;
use delx_domain::lesson::Taught;
use delx_store::LessonFilter;
use delx_store::fleet::Survey;
pub(crate) use filter::{EVERY_CONTROLLER, one_controller};
pub use filter::{Filter, Page};
pub(crate) use incident::Story;
pub use incident::{IncidentFile, IncidentRow, IncidentStatus};
pub use moment::{Moment, Tone};
pub use overview::{Census, Figures, Overview, Trend};
pub use patterns::{FailureFile, Pattern};
pub use remedy::Remedy;
pub use roster::AgentRow;

pub use crate::handoff::State as HandoffState;
use crate::{Result, Service, Visitor};

/// Leave to see one fleet as a whole. It reaches no other.
pub struct Oversight {
    service: Service,
    fleet: FleetId,
}

impl Service {
    pub async fn oversee(&self, visitor: &Visitor) -> Result<Oversight> {
        Ok(Oversight::of(self, self.overseen_fleet(visitor).await?))
    }
}

impl Oversight {
    pub(crate) fn of(service: &Service, fleet: FleetId) -> Self {
        Self { service: service.clone(), fleet }
    }

    pub async fn fleet_name(&self) -> Result<String> {
        Ok(self.survey(&Filter::default()).fleet_name().await?)
    }

    /// The newest of the live lessons that the fleet shares.
    pub async fn lessons(&self, limit: u8) -> Result<Vec<Taught>> {
        let (fleet, live_at) = (self.fleet, self.service.now());
        let shared = LessonFilter { fleet, reader: None, family: None, live_at, limit };
        Ok(self.service.store().lessons(shared).await?)
    }

    fn survey(&self, filter: &Filter) -> Survey {
        self.service.store().survey(self.fleet, filter.controller.as_deref(), self.service.now())
    }
}
