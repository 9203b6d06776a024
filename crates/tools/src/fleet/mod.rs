//! The views of a fleet that its operator sees: agents, incidents, recurring failures and totals.
//!
//! The console, the REST routes and `generate_fleet_summary` all show these views. Each view is a
//! method of [`FleetAccess`], and `docs/fleet.md` has the rule for each figure.

mod access;
mod agent_detail;
mod agent_list;
mod filter;
mod fixes;
mod gauges;
mod incident;
mod overview;
mod patterns;
mod stats;
mod timeline;
mod tried_action;

pub use access::FleetAccess;
pub use agent_detail::{AgentDetail, AgentPage, ChainStatus, HandoffRow, SealRow, VerifyScope};
pub use agent_list::AgentRow;
pub use delx_domain::HandoffState;
pub use delx_store::fleet::{FixKind, FleetGauges};
pub(crate) use filter::{EVERY_CONTROLLER, one_controller};
pub use filter::{Filter, Page};
pub use fixes::{FixId, FixRow};
pub use gauges::gauges_for;
pub(crate) use incident::IncidentHistory;
pub use incident::{IncidentDetail, IncidentRow, IncidentStatus};
pub use overview::{AgentCounts, IncidentStats, Overview, Trend};
pub use patterns::{FailureDetail, FailurePattern};
pub use stats::Stats;
pub use timeline::{TimelineEntry, Tone};
pub use tried_action::TriedAction;
