//! The words every other crate shares. Nothing here does I/O.

#[macro_use]
mod vocabulary;

mod diagnosis;
mod fingerprint;

pub use diagnosis::{Cause, Diagnosis, FailureLabel, FailureType, Retry};
pub use fingerprint::Fingerprint;
