//! The checks of free text that other crates use.

pub use crate::action_text::names_an_action;
pub use crate::triage::sounds_like_failure;
