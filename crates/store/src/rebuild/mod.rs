//! Rebuilding every projection from the events, after the projection version has changed.
//!
//! A rebuild raises the store's version, deletes the old rows, and then folds each stream. The work
//! is a series of short transactions, and all its progress is in the database. So it can be stopped
//! at any point, and any number of processes can carry it on at once.

mod discard;
mod steps;
mod wait;

pub use steps::Rebuild;
pub(crate) use steps::start_rebuild;
