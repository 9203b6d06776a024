//! The coding agents that delx hooks into, which are called hosts.
//!
//! Each host has one file, which implements `Adapter` with all that is particular to it: where its
//! settings are, which events it sends, and how it takes text for its model. The rest is shared:
//!
//! - [`HostEvent`] turns a hook's input into [`HostReport`]s, and a reply into the hook's output.
//! - `occurrence.rs` reads the events that most hosts have in common.
//! - `tool_use.rs` reads a tool's output, and decides whether the tool failed.
//! - [`Connection`] works out what `delx connect` must write.
//! - [`Transcript`] reads a past session's tool calls, for `delx learn`.
//!
//! An agent that is built on a framework has no host. `framework.rs` reads what the client packages
//! send for it, and `spans` its OpenTelemetry traces, through the same `tool_use.rs`.

mod adapter;
mod claude_code;
mod codex;
mod connect;
mod conversation;
mod copilot;
mod cursor;
mod details;
mod event;
mod fields;
mod framework;
mod gemini;
mod host;
mod occurrence;
mod opencode;
mod own_tools;
mod report;
mod returned_error;
mod settings;
mod spans;
mod tail;
mod todos;
mod tool_result;
mod tool_use;
mod transcript;
mod vscode;

pub use connect::Connection;
pub use event::HostEvent;
pub use framework::{FrameworkStep, context_id};
pub use host::Host;
pub use own_tools::OwnToolCall;
pub use report::HostReport;
pub use settings::{Change, SettingsScope, write_all};
pub use spans::{Spans, read_spans};
pub use transcript::{PastCall, Transcript};
