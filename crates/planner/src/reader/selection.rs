//! Chooses the lines that state the failure.
//!
//! Tools say one failure several times: a failing test, its exception, the runner's count, and the
//! task runner's exit code. The most specific kind of line that is present stands for the failure.

use std::collections::HashSet;

use super::finding::{Finding, file_of};
use super::lines::Line;
use crate::formats::Kind;

/// The most error lines that are kept. Further ones are usually the same error, repeated by each
/// layer.
const MAX_ERRORS: usize = 6;
/// An unknown format with no more lines than this is taken whole.
const SHORT_TEXT_LINES: usize = 12;
/// How many lines are taken from the end of an unknown format that has no word for failure.
const LAST_LINES: usize = 3;
#[rustfmt::skip]
const FAILURE_WORDS: [&str; 17] = [
    "error", "fail", "fatal", "exception", "cannot", "can't", "could not", "couldn't", "unable",
    "denied", "refused", "invalid", "not found", "no such", "missing", "timed out", "unexpected",
];

/// The lines that were chosen to stand for the failure.
#[derive(Debug)]
pub(super) enum Selection<'a> {
    /// The failing tests, and why the first of them failed.
    Tests {
        tests: Vec<Finding<'a>>,
        reason: Option<Finding<'a>>,
    },
    Diagnostics(Vec<Finding<'a>>),
    /// The last exception, with the error that the program then gave, if any.
    Exception {
        exception: Finding<'a>,
        outcome: Option<Finding<'a>>,
    },
    Errors(Vec<Finding<'a>>),
    /// The output says only that the run failed.
    Summary(Finding<'a>),
    /// No known format: prose, or an unknown tool's words. It may be empty.
    Text(Vec<&'a str>),
}

fn finding_at<'a>(lines: &[Line<'a>], index: usize) -> Finding<'a> {
    Finding::of(&lines[index], &lines[index + 1..])
}

fn positions(lines: &[Line], kind: Kind) -> impl DoubleEndedIterator<Item = usize> {
    (0..lines.len()).filter(move |&index| lines[index].is(kind))
}

pub(super) fn select<'a>(lines: &[Line<'a>]) -> Selection<'a> {
    let at = |index| finding_at(lines, index);
    if let Some(stopped) = positions(lines, Kind::Stopped).next() {
        return Selection::Errors(vec![at(stopped)]);
    }
    // A weak line, which other output could resemble, needs a summary or a strong line of its kind.
    let is_summed_up = positions(lines, Kind::Summary).next().is_some();
    let is_present = |kind| positions(lines, kind).any(|at| is_summed_up || !lines[at].is_weak());
    if is_present(Kind::Test) {
        return tests(lines);
    }
    let names_test = |&at: &usize| lines[at].rule.is_some_and(|rule| rule.names_test);
    let tests_that_raised: Vec<_> =
        positions(lines, Kind::Exception).filter(names_test).map(at).collect();
    if let Some(first) = tests_that_raised.first() {
        return Selection::Tests { reason: Some(first.clone()), tests: tests_that_raised };
    }
    if is_present(Kind::Diagnostic) {
        return Selection::Diagnostics(diagnostics(lines));
    }
    // Many programs log an error and carry on, so a weak line counts only if there is no other.
    for is_weak in [false, true] {
        let found = |kind| positions(lines, kind).filter(move |&at| lines[at].is_weak() == is_weak);
        if let Some(last) = found(Kind::Exception).next_back() {
            let outcome = found(Kind::Error).rfind(|&index| index > last);
            return Selection::Exception { exception: at(last), outcome: outcome.map(at) };
        }
        let errors = found(Kind::Error).map(at).filter(|error| !error.text.is_empty());
        let errors: Vec<_> = errors.take(MAX_ERRORS).collect();
        if !errors.is_empty() {
            return Selection::Errors(errors);
        }
    }
    if positions(lines, Kind::Test).next().is_some() {
        return tests(lines);
    }
    if let Some(known) = lines.iter().position(|line| line.known_message.is_some()) {
        return Selection::Errors(vec![at(known)]);
    }
    unknown_format(lines)
}

fn diagnostics<'a>(lines: &[Line<'a>]) -> Vec<Finding<'a>> {
    let (mut found, mut heading) = (Vec::new(), "");
    // Build tools print each diagnostic again in their summary.
    let mut seen = HashSet::new();
    for (index, line) in lines.iter().enumerate() {
        if line.is(Kind::Heading) {
            heading = file_of(line).unwrap_or_default();
        } else if line.is(Kind::Diagnostic) {
            let mut diagnostic = finding_at(lines, index);
            if diagnostic.file.is_empty() {
                diagnostic.file = heading;
            }
            if seen.insert((diagnostic.file, line.text.trim())) {
                found.push(diagnostic);
            }
        }
    }
    found
}

fn tests<'a>(lines: &[Line<'a>]) -> Selection<'a> {
    let tests: Vec<_> = positions(lines, Kind::Test).map(|at| finding_at(lines, at)).collect();
    let first = positions(lines, Kind::Test).next().unwrap_or_default();
    Selection::Tests { reason: reason(lines, first, &tests), tests }
}

/// Why the first test failed: the exception beside its name, or else what a line that names it says.
fn reason<'a>(lines: &[Line<'a>], first: usize, tests: &[Finding<'a>]) -> Option<Finding<'a>> {
    let is_reason = |index: &usize| {
        let line = &lines[*index];
        line.is(Kind::Exception) || (line.is(Kind::Error) && !line.is_weak())
    };
    let at = |index| finding_at(lines, index);
    let after = || {
        let mut reasons = (first + 1..lines.len()).filter(is_reason);
        let sure = reasons.clone().find(|&index| !lines[index].is_weak());
        sure.or_else(|| reasons.next()).map(at)
    };
    // What stands before a passing test belongs to that test.
    let is_own =
        |index: &usize| !lines[*index].is(Kind::Ignore) || lines[*index].text.starts_with(' ');
    let before = || (0..first).rev().take_while(is_own).find(is_reason).map(at);
    let stated = || {
        let message = &tests.iter().find(|test| !test.message.is_empty())?.message;
        let Finding { text, message, key, cause, retry, .. } = Finding::of(&Line::of(message), &[]);
        Some(Finding { text, message, key, cause, retry, ..Finding::default() })
    };
    let known = || (first + 1..lines.len()).find(|&at| lines[at].known_message.is_some()).map(at);
    let precedes = lines.get(first)?.rule.is_some_and(|rule| rule.reason_precedes);
    precedes.then(before).flatten().or_else(after).or_else(stated).or_else(before).or_else(known)
}

fn unknown_format<'a>(lines: &[Line<'a>]) -> Selection<'a> {
    let plain = lines.iter().filter(|line| line.rule.is_none()).map(|line| line.whole.trim());
    let plain: Vec<_> = plain.collect();
    let has_failure_word = |line: &&str| {
        let line = line.to_ascii_lowercase();
        FAILURE_WORDS.iter().any(|word| line.contains(word))
    };
    let failing: Vec<_> = plain.iter().copied().filter(has_failure_word).collect();
    let summary = positions(lines, Kind::Summary).next();
    match summary {
        Some(summary) if failing.is_empty() => Selection::Summary(finding_at(lines, summary)),
        None if plain.len() <= SHORT_TEXT_LINES => Selection::Text(plain),
        _ if failing.is_empty() => Selection::Text(plain[plain.len() - LAST_LINES..].to_vec()),
        _ => Selection::Text(failing[failing.len().saturating_sub(MAX_ERRORS)..].to_vec()),
    }
}
