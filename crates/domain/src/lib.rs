//! The types that every other crate shares: ids, events, the hash chain, and the projections that
//! are folded from events. Nothing here does I/O.

#[macro_use]
mod vocabulary;

mod action;
pub mod alert;
mod capsule;
pub mod chain;
mod diagnosis;
pub mod event;
pub mod export;
mod fingerprint;
mod handoff;
mod hash;
pub mod health;
pub mod heartbeat;
mod host_event;
mod ids;
mod key_role;
pub mod lesson;
mod operator;
mod phrase;
pub mod projection;
pub mod redact;
#[cfg(test)]
mod released;
pub mod search;
pub mod signing;
pub mod similarity;
pub mod text;
mod time;
pub mod trace;

pub use action::{
    Action, ActionId, ActionSource, Evidence, Offer, Outcome, Refuted, TrackRecord, Verdict, Wait,
};
pub use capsule::Capsule;
pub use diagnosis::{Cause, Diagnosis, FailureLabel, FailureType, Retry};
pub use event::{Event, EventType};
pub use fingerprint::Fingerprint;
pub use handoff::{HandoffState, handoff_state};
pub use hash::Hash;
pub use host_event::{Argument, CallDetails, Checksum, HostEventKind, Restart, TodoChange};
pub use ids::{
    AgentId, DeliveryId, FleetId, HandoffId, IdError, IncidentId, Position, SealId, SessionId,
    SpanId, StreamId, StreamKey, TaskId, TraceId, WebhookId,
};
pub use key_role::KeyRole;
pub use operator::Operator;
pub use phrase::Phrase;
pub use time::{Timestamp, parse_duration};
