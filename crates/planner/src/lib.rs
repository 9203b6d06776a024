//! From an incident's text to one bounded action.
//!
//! [`reader`] finds the lines that state the failure, [`diagnosis`] weighs them for its cause,
//! [`playbook`] lists what can be done about that, and [`decision`] picks one action in the light of
//! what was tried. [`models`] may then improve on it.

pub mod decision;
pub mod diagnosis;
pub mod evaluation;
mod fingerprint;
pub mod http;
pub mod models;
pub mod playbook;
pub mod reader;
pub mod wording;
