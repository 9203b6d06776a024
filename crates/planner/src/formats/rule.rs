//! One rule of a format file: a pattern, and what a line that matches it means.

use std::sync::OnceLock;

use delx_domain::{Cause, Retry};
use regex::bytes::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};

/// What a line is. Of two rules that match, `Passed` and `Ignore` win, and then the earlier rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    /// Says that the whole run succeeded.
    Passed,
    /// A banner, progress, a warning, a passing test, a stack frame or quoted source.
    Ignore,
    /// The host ended the command, whatever it had printed.
    Stopped,
    /// Names a failing test.
    Test,
    /// A compiler's or a linter's finding.
    Diagnostic,
    /// An exception, a panic or a failed assertion.
    Exception,
    /// A program's own account of why it failed.
    Error,
    /// Says that the run failed, and not why.
    Summary,
    /// Gives the file of the diagnostic before it.
    Location,
    /// Gives the file of the diagnostics after it.
    Heading,
    /// What a task runner puts before each line. It is cut off, and the rest is read.
    Prefix,
    /// A well-known error, which is the same wherever in a line it stands.
    Message,
    /// Says what to do about the failure.
    Remedy,
}

/// A pattern for one line, and its meaning. It may capture `name` (of a test), `file`, `code` and
/// `message`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rule {
    pub kind: Kind,
    pub(super) pattern: String,
    /// The cause that the line states beyond doubt.
    pub cause: Option<Cause>,
    /// The retry class that goes with that cause here, if not its usual one.
    pub retry: Option<Retry>,
    /// What identifies the failure, with `$name` for a capture. By default it is the message.
    pub key: Option<String>,
    /// The whole message, for a line that has none to capture.
    pub message: Option<String>,
    /// How many of the following lines complete the message.
    #[serde(default)]
    pub continues: usize,
    /// The runner prints why a test failed before its name, rather than after.
    #[serde(default)]
    pub reason_precedes: bool,
    /// The runner may name a suite here, and the test on a line below that ends in a colon.
    #[serde(default)]
    pub nested: bool,
    /// The `name` of this exception is that of the test which raised it.
    #[serde(default)]
    pub names_test: bool,
    /// A successful run may print this line too, so it does not show that a hidden exit code was
    /// bad.
    #[serde(default)]
    pub weak: bool,
    /// Any operation can fail in these words, so the operation is part of the failure's identity.
    #[serde(default)]
    pub generic: bool,
    #[serde(skip)]
    regex: OnceLock<Option<Regex>>,
}

impl Rule {
    /// The rule's regular expression, built on first use. Classes such as `\w` are ASCII only,
    /// which keeps it small.
    pub fn regex(&self) -> Option<&Regex> {
        self.regex
            .get_or_init(|| RegexBuilder::new(&self.pattern).unicode(false).build().ok())
            .as_ref()
    }

    pub(super) fn is_match(&self, line: &str) -> bool {
        self.regex().is_some_and(|regex| regex.is_match(line.as_bytes()))
    }
}
