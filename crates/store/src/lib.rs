//! The event store, on Postgres or embedded SQLite. All the SQL is in this crate.
//!
//! A call reads an agent's [`Record`] from the [`Store`], stages events on it, and passes it to
//! [`Store::commit`]. The commit is refused if the stream has changed since the read, so a decision
//! that was made from a read is never stale.
//!
//! | To find | Read |
//! |---|---|
//! | Where a write is committed | `commit.rs` |
//! | The read that starts a call, and what a call stages | `record/` |
//! | How a store is opened and migrated | `open.rs`, `db/migrate.rs` |
//! | The columns of each table | `tables/` |
//! | Parameters, typed rows and statements | `sql/` |
//! | What differs between Postgres and SQLite | `db/` |
//! | How projections are made again from the events | `replay.rs`, `rebuild/` |
//! | Erasure and import | `rewrite/` |
//! | Queries over a whole fleet | `fleet/` |
//!
//! Most other modules hold the statements of one feature, as methods of [`Store`] and [`Record`].

mod access;
mod backup;
mod batching;
mod blocking;
mod call_counts;
mod commit;
mod corrections;
mod db;
mod error;
mod failed_spans;
pub mod fleet;
mod group_commit;
mod heartbeats;
mod lessons;
mod location;
mod locks;
mod metrics;
mod next_due;
mod open;
mod outbox;
mod owed_briefs;
mod queued_calls;
mod quotas;
mod readiness;
mod rebuild;
mod recent_steps;
mod record;
mod redaction_patterns;
mod replay;
mod resumes;
mod retention;
mod rewrite;
mod sql;
mod store;
mod streams;
mod sweep;
mod tables;
mod tallies;
mod task_push;
mod tasks;
#[cfg(feature = "testing")]
pub mod testing;
mod upcast;
mod webhooks;
mod working_states;
mod write;

pub use access::{AgentToken, Credential, FleetKey, KeyTerms, StoredCredential};
pub use backup::copy_embedded;
pub use call_counts::CallCount;
pub use error::{Result, StoreError};
pub use failed_spans::{FailedSpan, FailedSpansLock};
pub use lessons::LessonFilter;
pub use location::{Location, OpenMode};
pub use locks::StreamGuard;
pub use outbox::{Delivery, DeliveryOutcome, EarlierAlert, NewAlert};
pub use queued_calls::QueuedCall;
pub use readiness::Readiness;
pub use rebuild::Rebuild;
pub use recent_steps::StepsOf;
pub use record::{
    EventPage, IdempotencyKey, PeekedEvent, ReadAhead, Record, SearchFilter, Shared, SharedVote,
    StoredReply, Verification,
};
pub use rewrite::{ErasureSummary, FoundEvent, Import, ImportSummary, Rewrite, Selection};
pub use store::Store;
pub use tables::{QueueId, TaskRow, TaskStatus};
pub use tasks::{ExistingTask, TaskFilter};
pub use upcast::Upcast;
pub use webhooks::Webhook;
