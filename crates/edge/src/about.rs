//! The version and the description that the server gives of itself.

/// The version of this release.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) const DESCRIPTION: &str = "Recovery and continuity for AI agents: it diagnoses a \
    failure, offers one bounded action, learns from the outcome, and carries a capsule into the \
    next run.";
