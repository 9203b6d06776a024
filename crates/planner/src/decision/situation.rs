//! The input of a decision.

use delx_domain::Timestamp;
use delx_domain::projection::{Incident, Precedents};

use crate::diagnosis::Assessment;

pub struct Situation<'a> {
    pub assessment: &'a Assessment,
    /// The open incident as it stood before this call.
    pub incident: Option<&'a Incident>,
    pub precedents: &'a Precedents,
    /// False when the agent only asks about the incident.
    pub occurred: bool,
    pub now: Timestamp,
}
