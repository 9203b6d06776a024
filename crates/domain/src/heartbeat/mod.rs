//! What one heartbeat says: how often the agent will beat, and what condition it is in.
//!
//! [`crate::health`] keeps the state that lasts from one heartbeat to the next.

mod cadence;
mod condition;
mod cron;
mod readings;
mod status;

pub use cadence::{Cadence, CadenceError, Silence};
pub use condition::Condition;
pub use readings::{Assessment, Readings};
