//! The current state of an agent, folded from its events.
//!
//! The same fold runs when an event is recorded and when a stream is rebuilt, so the two agree.
//!
//! Projections are disposable: any layout or rule here may change, as long as [`VERSION`] does.

mod agent;
mod answer;
mod correction;
mod event_index;
mod fold;
mod incident;
mod open_incidents;
mod practice;
mod session;
mod shared_terms;
mod tally;
mod vote;

pub use agent::{Activity, Agent, Anchor};
pub use answer::StoredAnswer;
pub use correction::StoredCorrection;
pub use event_index::{EventIndex, IndexEntry};
pub use fold::{NoticedLoop, Projections};
pub use incident::Incident;
pub use open_incidents::{OpenCounts, OpenIncidents};
pub use practice::RewardedPractice;
pub use session::{Counts, RiskLevel, Session};
pub use shared_terms::{SharedKind, SharedTerm, SharedTerms};
pub use tally::{Tallies, Tally, TallyKey, controller_key};
pub use vote::{OwnVote, Precedents, SolvedFailure, Vote};

/// The version of everything that is derived from events: the layouts and rules of the fold, the
/// search index, the tallies, and the upcast of old events. Raise it with any change to one of
/// them. A store of a lower version is then rebuilt, and one of a higher version is refused.
pub const VERSION: i64 = 6;
