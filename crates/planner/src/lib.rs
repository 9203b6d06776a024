//! From an incident's text to one bounded action.
//!
//! [`reader`] finds the lines that state the failure, [`diagnosis`] weighs them for its cause,
//! [`playbook`] lists what can be done about that, and [`decision`] picks one action in the light of
//! what was tried. [`models`] may then improve on it.

mod action_text;
pub mod decision;
pub mod diagnosis;
mod embedded;
pub mod evaluation;
mod fingerprint;
#[cfg_attr(not(test), allow(dead_code, reason = "its parsing half runs only in build.rs"))]
mod formats;
mod hashing;
pub mod http;
mod keywords;
pub mod models;
pub mod playbook;
pub mod reader;
#[cfg_attr(not(test), allow(dead_code, reason = "its parsing half runs only in build.rs"))]
mod signals;
mod triage;
pub mod wording;
