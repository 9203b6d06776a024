//! Turns the text of a failure into one bounded action.
//!
//! 1. [`reader`] finds the lines that state the failure, by the patterns of `formats`, and names it
//!    with a `fingerprint`.
//! 2. [`diagnosis`] searches those lines for `signals`, and scores them for a cause.
//! 3. [`playbook`] lists what can be done about that cause. An operator's [`diagnosis::runbook`] comes first.
//! 4. [`decision`] picks one action, in the light of what was tried before.
//! 5. [`models`] may then ask a language model to improve on the action. It alone does I/O.
//!
//! Beside that, [`watch`] follows an agent's tool calls, to learn what got past a failure and to
//! notice loops.
//!
//! What the planner knows about tools and failures is in `data/`. `build.rs` compiles the formats,
//! the signals and the word weights, and `embedded` loads them. [`evaluation`] scores the diagnosis
//! against labelled incidents.

pub mod action_text;
pub mod approval;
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
pub mod reply_text;
#[cfg_attr(not(test), allow(dead_code, reason = "its parsing half runs only in build.rs"))]
mod signals;
pub mod triage;
pub mod watch;

pub use embedded::load_rules;
