//! Queries over a whole fleet, for reports and the console.
//!
//! These queries have few indexes of their own, since every write would pay for them. So no
//! statement joins two large tables. Each first narrows its result to a page, and then looks up
//! that page's rows by key.

mod adoption;
mod agent_detail;
mod agents;
mod failures;
mod fixes;
mod gauges;
mod query;

pub use adoption::Adoption;
pub use agents::{AgentCount, AgentFilter, AgentSummary};
pub use failures::{AgentIncident, FailureFilter, FailureGroup, OpenedIncidents, VoteCount};
pub use fixes::{FixKind, ListedFix};
pub use gauges::FleetGauges;
pub use query::{FleetQuery, Listing, Slice};
