//! The habits that make an agent recoverable, and the events that show them.

use crate::EventType;

vocabulary! {
    // A habit for which an agent earns reward points.
    pub enum RewardedPractice { StableIdentity, ReportedOutcome, SealedCapsule, Resumed }
}

impl RewardedPractice {
    /// The points for each practice, which is credited only once.
    pub const POINTS: u32 = 10;

    /// The practice that an event shows. Only the event's type counts, so that neither its text nor
    /// its erasure changes the points.
    pub(super) fn shown_by(event_type: EventType, earlier_sessions: u64) -> Option<Self> {
        match event_type {
            EventType::AgentRegistered => Some(Self::StableIdentity),
            EventType::SessionOpened if earlier_sessions > 0 => Some(Self::StableIdentity),
            EventType::OutcomeReported => Some(Self::ReportedOutcome),
            EventType::CapsuleSealed => Some(Self::SealedCapsule),
            _ => None,
        }
    }
}
