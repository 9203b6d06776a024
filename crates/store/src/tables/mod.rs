//! The typed row of each table. `migrations/` has the tables themselves, with their indexes.
//!
//! A row that belongs to one stream has no fields for `fleet` and `agent`, since whoever reads or
//! writes it knows the stream. A table that is only ever read one column at a time, and never
//! written in bulk, needs no struct: `fleets`, `first_resumes`, `payments`, `quotas`, `retention`,
//! `tally_log`.

mod events;
mod operational;
mod projections;
mod streams;
mod version;

pub(crate) use events::{EVENT_PAGE_SIZE, EventRow, UnverifiedImportRow};
pub(crate) use operational::{
    AgentTokenRow, CallsRow, IdempotencyRow, LeasedTaskRow, OutboxRow, OwedBriefRow, PublicKeyRow,
    PulseRow, QueuedCallRow, RecentStepsRow, RedactionPatternsRow, SampleRow, WebhookRow,
    WorkingStateRow,
};
pub use operational::{QueueId, TaskRow, TaskStatus};
pub(crate) use projections::{
    BookmarkRow, CorrectionRow, INSERT_TALLY_LOG, IncidentRow, LessonRow, LoopRow, PostingsRow,
    SessionRow, SharedTermRow, SolvedFailureRow, TallyRow, VoteRow,
};
pub(crate) use streams::{Revision, StreamRow};
pub(crate) use version::{ProjectionVersionRow, Stage};
