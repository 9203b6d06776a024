//! One agent's record as a call sees it: what was read, with what the call has staged on top.
//!
//! `load.rs` makes a [`Record`], and `staging.rs` turns what a call has staged into the write that
//! `commit.rs` stores. The other files are the reads that a call can make in between.

mod bookmarks;
mod events;
mod history;
mod incidents;
mod load;
mod search;
mod sessions;
mod staging;
mod state;

pub use events::Verification;
pub use search::SearchFilter;
pub use state::Record;
