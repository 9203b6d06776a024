//! MCP, A2A, REST and the console. Each is a thin mapping onto [`Service`], with no tool logic.

mod a2a;
mod app;
mod body;
mod catalog;
mod console;
mod guard;
mod jsonrpc;
mod mcp;
mod problem;
mod rest;
mod server;
mod shed;
mod visitor;

pub use app::App;
pub use server::serve;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

const DESCRIPTION: &str = "Recovery and continuity for AI agents: it diagnoses a failure, offers one \
    bounded action, learns from the outcome, and carries a capsule into the next run.";
