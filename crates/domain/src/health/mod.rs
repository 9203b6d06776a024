//! How an agent is doing, from its open incidents and its heartbeats. `docs/fleet.md` has the rule.

mod heartbeat_state;
mod level;
mod rules;

pub use heartbeat_state::{HeartbeatHistory, HeartbeatState, Sample};
pub use level::Health;
pub use rules::risk_score;
