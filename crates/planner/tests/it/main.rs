//! The planner's integration tests, in one binary.

#![allow(clippy::unwrap_used, reason = "a test's helpers should panic as the test would")]

mod fingerprints;
mod models;
mod reading;
mod sample_files;
mod samples;
mod watching;
