//! The coding agents that delx can hook into: their settings files and their events.

mod change;
mod event;
mod host;
mod json_file;
mod settings;
mod toml_file;
mod tool_use;

pub use change::Change;
pub use event::HostEvent;
pub use host::Host;
pub use settings::Scope;
