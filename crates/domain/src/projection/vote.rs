//! Votes, which are the reported outcomes of actions. The planner learns from them.

use serde::{Deserialize, Serialize};

use crate::event::Wording;
use crate::{ActionId, Outcome, Position, Timestamp};

/// The latest outcome that one agent reported for one action on one failure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub action: ActionId,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wording: Option<Wording>,
}

/// The votes on one failure that an agent may learn from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Precedents {
    pub own: Vec<Vote>,
    /// Each distinct vote of the other agents in the fleet, with how many of them cast it.
    pub fleet: Vec<(Vote, u32)>,
}

/// A vote, with when it was cast.
#[derive(Clone, Debug, PartialEq)]
pub struct DatedVote {
    pub vote: Vote,
    pub at: Timestamp,
    pub position: Position,
}
