//! The coding agents that delx can hook into: their settings files and their events.

mod event;
mod host;
mod json_file;
mod settings;
mod shell;
mod toml_file;
mod tool_use;

pub use event::HostEvent;
pub use host::Host;
pub use settings::{Change, Scope};
