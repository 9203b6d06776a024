//! The coding agents that delx hooks into, which are called hosts.
//!
//! Each host has one file, which implements `Adapter` with all that is particular to it: where its
//! settings are, which events it sends, and how it takes text for its model. The rest is shared:
//!
//! - [`HostEvent`] turns a hook's input into a [`HostReport`], and a reply into [`HookOutput`].
//! - `tool_use.rs` reads a tool's output, and decides whether the tool failed.
//! - [`settings_changes`] works out what `delx connect` must write.

mod adapter;
mod claude_code;
mod codex;
mod connect;
mod cursor;
mod event;
mod fields;
mod gemini;
mod host;
mod report;
mod settings;
mod tool_use;
mod vscode;

pub use adapter::HookOutput;
pub use connect::settings_changes;
pub use event::HostEvent;
pub use host::Host;
pub use report::HostReport;
pub use settings::{Change, SettingsScope, write_all};
