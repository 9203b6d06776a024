//! Finds the failure in what a tool printed, or in what an agent wrote.
//!
//! Hooks and the recovery tools both call [`read`], so a failure has one headline, diagnosis and
//! fingerprint however it arrives.
//!
//! - `lines` classifies each line by the rules of `data/formats`.
//! - `selection` picks the lines that state the failure, and `finding` parses each of them.
//! - `headline` and `identity` make the headline and the fingerprint from that selection.
//! - `operation` says whether what failed is safe to repeat. For a shell command it asks `command`,
//!   which parses with `shell` and knows programs through `programs`.
//!
//! Before any of that, a hook uses `status` to tell whether a command failed, and `excerpt` to cut
//! its output down to what may be recorded.

mod command;
mod excerpt;
mod finding;
mod headline;
mod identity;
mod lines;
mod operation;
mod programs;
mod reading;
mod same_failure;
mod selection;
mod shell;
mod status;

use delx_domain::event::Operation;

pub use self::command::Command;
pub use self::excerpt::excerpt_of_error;
use self::finding::Finding;
pub use self::headline::HEADLINE_CHARS;
use self::lines::Line;
pub use self::lines::without_escapes;
pub(crate) use self::operation::{Invocation, RepeatSafety, is_read_only_tool, name_words};
pub(crate) use self::programs::{CommandList, is_query, is_read_verb};
pub(crate) use self::reading::OutputKind;
pub use self::reading::Reading;
use self::selection::Selection;
pub(crate) use self::shell::{Operator, SimpleCommand, join_on_one_line};
pub use self::status::Status;
use crate::formats::Kind;

/// The most tests or diagnostics that [`Reading::lines`] names. The fingerprint counts them all.
const MAX_FINDINGS: usize = 12;
/// A text with no more lines than this is all about its failure.
const SHORT_REPORT_LINES: usize = 3;
/// How many lines that name a remedy are kept.
const MAX_REMEDIES: usize = 4;

/// Reads `text`, which is what `operation` printed or what an agent says of it.
pub fn read(operation: Option<&Operation>, text: &str) -> Reading {
    let text = without_escapes(text);
    let text = without_echo(operation, &text);
    let lines = lines::classify(text);
    let invocation = operation.map(Invocation::of);
    let selection = selection::select(&lines);
    let identity = identity::identify(&selection, invocation.as_ref());
    let normalized_operation = invocation.as_ref().map(Invocation::normalized).unwrap_or_default();

    let narration: Vec<_> = lines.iter().filter(|line| is_narration(line)).collect();
    // With no operation, a text of a line or two is the agent's own summary, and all its words
    // count.
    let is_agent_summary = || {
        let is_quoted = matches!(selection, Selection::Exception { .. } | Selection::Errors(_));
        let has_own_cause =
            deciding_finding(&selection).is_some_and(|it| it.cause.is_some() && !it.is_explained());
        !lines.iter().any(Line::is_finding) || is_quoted && lines.len() == 1 && !has_own_cause
    };
    let is_prose = !narration.is_empty() || operation.is_none() && is_agent_summary();
    let kind = match (&selection, &invocation) {
        _ if is_prose => OutputKind::Prose,
        (Selection::Tests { .. }, _) => OutputKind::TestRunner,
        (Selection::Diagnostics(_), _) => OutputKind::Checker,
        (Selection::Summary(summary), _) if summary.cause.is_some() => OutputKind::TestRunner,
        (_, Some(Invocation::Tool { .. })) => OutputKind::Tool,
        (Selection::Exception { .. }, _) => OutputKind::Crash,
        _ => OutputKind::Program,
    };
    let (statement, deciding_finding) = (statement(&selection), deciding_finding(&selection));
    let shown = || lines.iter().filter(|line| !line.is(Kind::Ignore) && !line.is(Kind::Passed));
    let evidence = match &selection {
        _ if is_prose && lines.len() <= SHORT_REPORT_LINES => text.to_owned(),
        Selection::Text(_) if is_prose => join(shown().map(|line| line.whole)),
        _ if is_prose => join(narration.iter().map(|line| line.whole).chain([statement.as_str()])),
        Selection::Tests { reason, .. } => join(reason.iter().map(|reason| reason.text.as_str())),
        Selection::Diagnostics(all) => join(all.iter().take(1).map(|first| first.text.as_str())),
        _ if shown().count() <= SHORT_REPORT_LINES => join(shown().map(|line| line.whole)),
        _ => statement.clone(),
    };
    let remedies = lines.iter().filter(|line| line.names_remedy).take(MAX_REMEDIES);
    let headline_names_operation = identity.is_generic && !normalized_operation.is_empty();
    Reading {
        headline: match &selection {
            Selection::Text(lines) if lines.is_empty() && !headline_names_operation => {
                headline::headline(&Selection::Text(vec![text]), None)
            }
            _ => headline::headline(
                &selection,
                headline_names_operation.then_some(&normalized_operation),
            ),
        },
        lines: if is_prose { evidence.clone() } else { statement },
        fingerprint: identity.fingerprint,
        is_vague: identity.is_vague,
        evidence,
        remedy: join(remedies.map(|line| line.text)),
        kind,
        stated_cause: deciding_finding
            .filter(|_| !is_prose)
            .and_then(|it| Some((it.cause?, it.retry))),
        repeat_safety: invocation
            .zip(operation)
            .map(|(it, operation)| it.repeat_safety(operation.idempotent, shows_progress(&lines))),
        operation: normalized_operation,
        format_keys: (narration.is_empty() && !matches!(selection, Selection::Text(_)))
            .then_some(identity.keys),
    }
}

/// Whether a line of `text` states a failure in a form that some tool is known to use.
pub(crate) fn shows_failure(text: &str) -> bool {
    lines::classify(&without_escapes(text)).iter().any(Line::proves_failure)
}

fn join<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.collect::<Vec<_>>().join("\n")
}

/// `text` without a leading "COMMAND: ", which repeats the operation and is no part of its error.
fn without_echo<'a>(operation: Option<&Operation>, text: &'a str) -> &'a str {
    operation.and_then(|it| text.strip_prefix(it.target())?.strip_prefix(": ")).unwrap_or(text)
}

/// Whether a line of the program's own, and no part of a stack trace, comes before its failure.
fn shows_progress(lines: &[Line]) -> bool {
    let before = lines.iter().position(Line::is_finding).unwrap_or(lines.len().saturating_sub(1));
    lines[..before].iter().any(|line| line.rule.is_none() && !line.whole.starts_with(' '))
}

/// Whether `line` is an agent speaking in the first person. Tools seldom do so, and never in an
/// indented line.
fn is_narration(line: &Line) -> bool {
    let is_first_person =
        |word: &str| matches!(word, "I" | "I'm" | "I've" | "I’m" | "I’ve" | "My" | "my");
    let may_be_prose = matches!(line.kind(), None | Some(Kind::Error | Kind::Exception));
    may_be_prose
        && !line.whole.starts_with([' ', '\t'])
        && line.text.split(' ').any(is_first_person)
        && line.text.split(' ').count() >= 4
}

/// The selected lines as text.
fn statement(selection: &Selection) -> String {
    let texts = |findings: &mut dyn Iterator<Item = &Finding>| {
        join(findings.map(|finding| finding.text.as_str()))
    };
    match selection {
        Selection::Tests { tests, reason } => {
            texts(&mut tests.iter().take(MAX_FINDINGS).chain(reason))
        }
        Selection::Diagnostics(all) => {
            let placed = |it: &Finding| match it.text.contains(it.file) {
                true => it.text.clone(),
                false => format!("{}: {}", it.file, it.text),
            };
            all.iter().take(MAX_FINDINGS).map(placed).collect::<Vec<_>>().join("\n")
        }
        Selection::Exception { exception, outcome } => {
            texts(&mut [exception].into_iter().chain(outcome))
        }
        Selection::Errors(errors) => texts(&mut errors.iter()),
        Selection::Summary(summary) => summary.text.clone(),
        Selection::Text(lines) => lines.join("\n"),
    }
}

/// The finding whose rule may state the cause.
fn deciding_finding<'s>(selection: &'s Selection) -> Option<&'s Finding<'s>> {
    let has_cause = |finding: &&Finding| finding.cause.is_some();
    match selection {
        Selection::Tests { reason, .. } => reason.as_ref(),
        Selection::Diagnostics(all) => all.first(),
        Selection::Exception { exception, outcome } => {
            outcome.iter().find(has_cause).or(Some(exception))
        }
        Selection::Errors(errors) => errors.iter().find(has_cause),
        Selection::Summary(summary) => Some(summary),
        Selection::Text(_) => None,
    }
}
