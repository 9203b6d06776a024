//! Splits output into lines, and says what each one is.

use std::borrow::Cow;

use crate::embedded::FORMATS;
use crate::formats::{Kind, Rule, RuleGroup};

/// How much of a line is matched against the formats. Minified code can be far longer.
const MAX_LINE_BYTES: usize = 600;
/// The most prefixes that are cut from a line. It has several when CI logs `docker build`, for
/// example.
const MAX_PREFIXES: usize = 3;

/// One line that is not blank.
#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    /// The line as it was printed.
    pub whole: &'a str,
    /// The line without any task runner's prefix, and at most [`MAX_LINE_BYTES`] long.
    pub text: &'a str,
    pub rule: Option<&'static Rule>,
    /// The kind of the line's rule, unless the neighbouring lines show another.
    kind: Option<Kind>,
    is_weak: bool,
    /// The rule of a well-known error that stands somewhere in the line.
    pub known_message: Option<&'static Rule>,
    pub names_remedy: bool,
}

/// `text` without terminal escapes, such as those for colour.
pub fn without_escapes(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        anstream::adapter::strip_str(text).to_string().into()
    } else {
        text.into()
    }
}

/// Splits `output` into classified lines. It must have no terminal escapes.
pub(super) fn classify(output: &str) -> Vec<Line<'_>> {
    // A progress bar returns to the start of its line, and the error then overwrites it.
    let lines = output.lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(str::trim_end).filter(|line| !line.is_empty());
    let mut lines: Vec<_> = lines.map(Line::of).filter(|line| !line.text.is_empty()).collect();
    for index in 0..lines.len() {
        lines[index].kind = kind_in_context(&lines[index], &lines[index + 1..]);
        // Under a linter's heading, a line that other output could resemble is the linter's own.
        if index > 0 && lines[index - 1].is(Kind::Heading) && lines[index].is(Kind::Diagnostic) {
            lines[index].is_weak = false;
        }
    }
    lines
}

/// The kind of `line`, given the next line, which can show that a bare `error: …` is a compiler's
/// diagnostic or an exception.
fn kind_in_context(line: &Line, following: &[Line]) -> Option<Kind> {
    let is_frame = |next: &Line| next.is(Kind::Ignore) && next.text.trim_start().starts_with("at ");
    match following.first() {
        Some(next) if line.is(Kind::Error) && next.is(Kind::Location) => Some(Kind::Diagnostic),
        Some(next) if line.is(Kind::Error) && is_frame(next) => Some(Kind::Exception),
        _ => line.kind,
    }
}

impl<'a> Line<'a> {
    pub fn of(whole: &'a str) -> Self {
        let mut text = &whole[..whole.floor_char_boundary(MAX_LINE_BYTES)];
        let candidates = FORMATS.candidates(text);
        for _ in 0..MAX_PREFIXES {
            let rule = FORMATS.first_match(RuleGroup::Prefix, candidates, text);
            let prefix = rule.and_then(|rule| rule.regex()?.find(text.as_bytes()));
            let Some(rest) = prefix.and_then(|prefix| text.get(prefix.end()..)) else { break };
            text = rest;
        }
        let rule_in = |group| FORMATS.first_match(group, candidates, text);
        let rule = rule_in(RuleGroup::Kind);
        let may_hold_message = rule.is_none_or(|rule| {
            matches!(rule.kind, Kind::Exception | Kind::Error) && rule.cause.is_none()
        });
        let is_ignored = rule.is_some_and(|rule| matches!(rule.kind, Kind::Ignore | Kind::Passed));
        Self {
            whole,
            text,
            rule,
            kind: rule.map(|rule| rule.kind),
            is_weak: rule.is_none_or(|rule| rule.weak),
            known_message: may_hold_message.then(|| rule_in(RuleGroup::Message)).flatten(),
            names_remedy: !is_ignored && rule_in(RuleGroup::Remedy).is_some(),
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        self.kind
    }

    /// Whether a successful run may print this line too.
    pub fn is_weak(&self) -> bool {
        self.is_weak
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind() == Some(kind)
    }

    /// Whether the line is a finding that no successful run prints.
    pub fn proves_failure(&self) -> bool {
        self.is_finding() && !self.is_weak
    }

    /// Whether the line says that something failed, in a form that some tool is known to use.
    pub fn is_finding(&self) -> bool {
        use Kind::*;
        matches!(self.kind(), Some(Stopped | Test | Diagnostic | Exception | Error | Summary))
    }
}
