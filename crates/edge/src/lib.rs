//! The HTTP server: MCP, A2A, REST, OTLP and the console.
//!
//! Each of the five maps requests onto [`delx_tools::Service`], and holds no tool logic. Start
//! reading at `app.rs`, which lists the layers that a request passes through and the routers that
//! it can reach. Every module named `compat` serves the older shapes of the original Delx server.

mod a2a;
mod about;
mod app;
mod body;
mod catalog;
mod compat;
mod console;
mod export;
mod jsonrpc;
mod mcp;
mod middleware;
mod oauth;
mod onboarding;
mod otlp;
mod problem;
mod query;
mod request_context;
mod rest;
mod server;
mod tool_result;

pub use about::VERSION;
pub use app::App;
pub use server::{AccountCheck, serve};
