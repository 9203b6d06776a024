#![allow(clippy::unwrap_used, reason = "a test's helpers should panic as the test would")]

mod models;
mod reading;
mod samples;
