//! Parses a line that states a failure into its parts.

use delx_domain::{Cause, Retry};
use regex::bytes::Captures;

use super::lines::Line;
use crate::embedded::FORMATS;
use crate::formats::{Kind, Rule};

/// How far after a diagnostic its location may stand.
const LOCATION_REACH: usize = 2;

/// One failing test, diagnostic, exception or error.
#[derive(Clone, Debug, Default)]
pub(super) struct Finding<'a> {
    /// The whole statement, with the lines that complete it.
    pub text: String,
    /// The name of the test, or the class of the exception.
    pub name: &'a str,
    /// The file, with the line number if one is given.
    pub file: &'a str,
    pub code: &'a str,
    /// `text` without the name, the file and the prefixes.
    pub message: String,
    /// What identifies the failure, when its rule says.
    pub key: Option<String>,
    pub cause: Option<Cause>,
    pub retry: Option<Retry>,
    /// Whether any operation could fail in these words.
    pub is_generic: bool,
}

/// A rule's match in a line.
struct RuleMatch<'a> {
    text: &'a str,
    captures: Captures<'a>,
}

impl<'a> RuleMatch<'a> {
    fn of(rule: &Rule, text: &'a str) -> Option<Self> {
        Some(Self { text, captures: rule.regex()?.captures(text.as_bytes())? })
    }

    fn group(&self, name: &str) -> Option<&'a str> {
        self.text.get(self.captures.name(name)?.range()).map(str::trim)
    }

    fn expand(&self, template: &str) -> String {
        let mut expanded = Vec::new();
        self.captures.expand(template.as_bytes(), &mut expanded);
        String::from_utf8_lossy(&expanded).into_owned()
    }
}

/// The `file` that a location or a heading gives.
pub(super) fn file_of<'a>(line: &Line<'a>) -> Option<&'a str> {
    RuleMatch::of(line.rule?, line.text)?.group("file")
}

/// The test's own name, which ends a run of ever deeper lines below that of its suite.
fn nested_name<'a>(line: &Line, following: &[Line<'a>]) -> Option<&'a str> {
    let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
    let depths = (line.text.find(')')? + 4..).step_by(2);
    let mut below = following.iter().zip(depths).take_while(|(next, depth)| indent(next) == *depth);
    below.find_map(|(next, _)| next.text.trim().strip_suffix(':'))
}

impl<'a> Finding<'a> {
    /// Parses `line`. `following` are the lines after it, which may continue it.
    pub fn of(line: &Line<'a>, following: &[Line<'a>]) -> Self {
        let text = FORMATS.without_mark(line.text.trim());
        let mut finding = Self { text: text.into(), message: text.into(), ..Self::default() };
        if let Some(rule) = line.rule
            && let Some(found) = RuleMatch::of(rule, line.text)
        {
            [finding.name, finding.file, finding.code] =
                ["name", "file", "code"].map(|name| found.group(name).unwrap_or_default());
            let has_parts = !(finding.name.is_empty() && finding.file.is_empty());
            let message = found.group("message").unwrap_or(if has_parts { "" } else { text });
            finding.message = message.into();
            finding.apply_rule(rule, &found);
            if rule.continues > 0 && !has_parts && message.is_empty() {
                // The line only announces what follows.
                finding.text.clear();
            }
            if rule.nested {
                finding.name = nested_name(line, following).unwrap_or(finding.name);
            }
            if let Some(message) = &rule.message {
                finding.message.clone_from(message);
            }
        }
        finding.take_known_message(line);
        finding.add_following_lines(line, following);
        finding
    }

    /// Whether a further sentence follows the error, in which an agent may explain it.
    pub fn is_explained(&self) -> bool {
        self.cause == Some(Cause::CodeDefect) && self.message.contains(". ")
    }

    fn apply_rule(&mut self, rule: &Rule, found: &RuleMatch) {
        self.key = rule.key.as_ref().map(|template| found.expand(template));
        (self.cause, self.retry) = (rule.cause, rule.retry);
        self.is_generic = rule.generic;
    }

    fn take_known_message(&mut self, line: &Line) {
        let Some(rule) = line.known_message.filter(|_| self.cause.is_none()) else { return };
        if let Some(found) = RuleMatch::of(rule, line.text) {
            self.apply_rule(rule, &found);
            self.key.get_or_insert_with(|| found.expand("$0"));
        }
    }

    /// Adds the lines that a message runs on into, and a location that follows it.
    fn add_following_lines(&mut self, line: &Line, following: &[Line<'a>]) {
        let runs_on = line.text.ends_with(':')
            && line.rule.is_some_and(|rule| match rule.kind {
                Kind::Test => false,
                Kind::Diagnostic => rule.message.is_none(),
                _ => true,
            });
        let count = line.rule.map_or(0, |rule| rule.continues).max(runs_on.into());
        let shown = following.iter().take(4 * count).filter(|next| !next.is(Kind::Ignore));
        for next in shown.take(count).take_while(|next| next.rule.is_none()) {
            for part in [&mut self.text, &mut self.message] {
                part.extend([if part.is_empty() { "" } else { " " }, next.text.trim()]);
            }
            self.take_known_message(next);
        }
        let mut near = following.iter().take(LOCATION_REACH + count);
        if self.file.is_empty()
            && let Some(location) = near.find(|next| next.is(Kind::Location) || next.is_finding())
            && location.is(Kind::Location)
        {
            self.file = file_of(location).unwrap_or_default();
        }
    }
}
