//! The habits that make an agent recoverable, and the events that show them.

use crate::EventType;

vocabulary! {
    pub enum Practice { StableIdentity, ReportedOutcome, SealedCapsule, Resumed }
}

impl Practice {
    /// Each is credited once, and all alike.
    pub const POINTS: u32 = 10;

    /// By its type alone, so that what an event says, or its erasure, changes nothing.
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
