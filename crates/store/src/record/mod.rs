//! One agent's record as a call sees it: what was read, with what the call has staged on top.
//!
//! `load.rs` makes a [`Record`], and `staging.rs` turns what a call has staged into the write that
//! `commit.rs` stores. The other files are the reads that a call can make in between.

mod bookmarks;
mod events;
mod history;
mod idempotency;
mod incidents;
mod load;
mod pages;
mod search;
mod sessions;
mod shared;
mod staging;
mod state;

pub use events::Verification;
pub(crate) use idempotency::ERASE_REPLIES;
pub use idempotency::{IdempotencyKey, StoredReply};
pub use load::ReadAhead;
pub use pages::{EventPage, PeekedEvent};
pub(crate) use pages::{PAGE_BYTES, REPORT_BYTES, count_within};
pub use search::SearchFilter;
pub use shared::{Shared, SharedVote};
pub use state::Record;
