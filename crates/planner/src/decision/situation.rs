//! The input of a decision.

use delx_domain::Timestamp;
use delx_domain::projection::{Incident, Precedents};

use crate::diagnosis::Assessment;

/// Everything known about a failure when an action is chosen for it.
pub struct Situation<'a> {
    pub assessment: &'a Assessment,
    /// The open incident as it stood before this call.
    pub incident: Option<&'a Incident>,
    /// The outcomes that this agent and its fleet reported for the same failure.
    pub precedents: &'a Precedents,
    /// Whether the failure has just occurred. It is false when the agent only asks about the
    /// incident.
    pub occurred: bool,
    pub now: Timestamp,
}
