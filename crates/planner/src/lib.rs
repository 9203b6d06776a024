//! From an incident's text to one bounded action.
//!
//! [`diagnosis`] reads the text, [`playbook`] lists what can be done about its cause, and
//! [`decision`] picks one action in the light of what was tried. [`models`] may then improve on it.

pub mod decision;
pub mod diagnosis;
pub mod evaluation;
pub mod fingerprint;
pub mod http;
pub mod models;
pub mod playbook;
pub mod wording;
