//! The result of reading a failure.

use std::collections::BTreeSet;

use delx_domain::event::Extract;
use delx_domain::{Cause, Fingerprint, Retry, projection};
use serde::{Deserialize, Serialize};

use super::operation::RepeatSafety;

/// A failure, as read from its text and its operation.
#[derive(Clone, Debug)]
pub struct Reading {
    /// One line of at most [`super::HEADLINE_CHARS`] that names the error.
    pub headline: String,
    /// The lines that state the failure. If the text is prose and no tool's output, it is all of it.
    pub lines: String,
    pub fingerprint: Fingerprint,
    /// True for "Command failed" and its like, from which nothing can be learned.
    pub is_vague: bool,
    /// The text that is scored for the cause. It leaves out a test's name, which does not say why
    /// the test failed.
    pub(crate) evidence: String,
    /// The lines in which the tool says what to do.
    pub(crate) remedy: String,
    pub(crate) kind: OutputKind,
    /// The cause that the format states beyond doubt, with its retry class if not the usual one.
    pub(crate) stated_cause: Option<(Cause, Option<Retry>)>,
    /// Whether the operation is safe to repeat. `None` when the operation is not known.
    pub(crate) repeat_safety: Option<RepeatSafety>,
    /// The normalized operation, for choosing among the steps of a playbook.
    pub(crate) operation: String,
    /// What the fingerprint was made of, when the text is in a known format.
    pub(super) format_keys: Option<BTreeSet<String>>,
}

impl Reading {
    /// The part of this reading that is recorded with `text`, from which it was read.
    pub fn extract(&self, text: &str) -> Extract {
        let is_a_part = !self.lines.is_empty() && self.lines.len() < text.len() * 3 / 4;
        Extract {
            version: projection::VERSION,
            headline: self.headline.clone(),
            lines: is_a_part.then(|| self.lines.clone()),
            is_vague: self.is_vague,
            missing: None,
        }
    }
}

/// Who produced the evidence, which says what cause to expect.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum OutputKind {
    /// An agent, in its own sentences.
    Prose,
    TestRunner,
    /// A compiler or a linter.
    Checker,
    /// A program that crashed.
    Crash,
    /// Any other command.
    Program,
    /// A tool that is no command, such as an editor or a booking system.
    Tool,
}
