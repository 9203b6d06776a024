//! Tests that drive dispatch, on a real store. Each reads like an agent's visit.
#![allow(clippy::unwrap_used)]

mod catalog;
mod continuity;
mod dispatch;
mod handoff;
mod harness;
mod identity;
mod learning;
mod rewards;
mod sessions;
mod witness;
