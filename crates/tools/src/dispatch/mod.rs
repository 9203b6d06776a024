//! The one path from a tool's name and arguments to its stored events and its rendered reply.
//!
//! | Step | File |
//! |---|---|
//! | Find the tool | `registry.rs` |
//! | Authenticate, clean the arguments, and find the agent that the call is about | `pipeline.rs` |
//! | Read that agent's record and run the tool, again if the record moved | `runner.rs` |
//! | Commit what the tool staged | `call/commit.rs` |
//! | Render the reply in the caller's profile | `render.rs` |
//!
//! A tool declares itself with a [`Spec`] and one of the traits in `tool.rs`, and works through a
//! `Call`. Dispatch imports no family of tools, and decides nothing by a tool's name.

mod any_tool;
mod batch;
mod call;
mod common_arguments;
mod entry;
mod idempotency;
mod memory;
mod patterns;
mod pipeline;
mod queue;
mod registry;
mod render;
mod request;
mod retry;
mod runner;
mod service;
mod spec;
mod storage_quota;
mod telemetry;
mod tool;
mod unknown_tool;

pub use batch::{Batch, BatchStep};
pub(crate) use call::{Call, pointer_to, with_event};
pub(crate) use entry::Handler;
pub use entry::{Entry, Listing};
pub(crate) use idempotency::reply_was_erased;
pub use registry::Registry;
pub use render::{RENDER_ARGUMENTS, Rendered};
pub(crate) use request::Request;
pub(crate) use retry::back_off_after_conflict;
pub use service::Service;
pub use spec::{Effect, Scope, Spec};
pub(crate) use storage_quota::daily_limit_error;
pub(crate) use tool::{DiscoveryTool, FleetTool, Tool};
