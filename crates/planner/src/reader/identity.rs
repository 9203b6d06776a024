//! Decides what identifies a failure, and makes its fingerprint from that.
//!
//! A failure is identified by its set of failing tests, diagnostics or error messages, in any
//! order. The operation counts too when the words could have come from any operation.

use std::collections::{BTreeSet, HashMap};

use delx_domain::{Cause, Fingerprint};

use super::finding::Finding;
use super::operation::Invocation;
use super::selection::Selection;
use crate::fingerprint::normalize;

/// A message with fewer words than this, none of them a name, could be about anything.
const MIN_SPECIFIC_WORDS: usize = 4;
/// Words that say that something failed, and nothing of what.
#[rustfmt::skip]
const VAGUE_WORDS: [&str; 44] = [
    "#", "1", "2", "a", "an", "the", "it", "i", "is", "was", "has", "with", "and", "not", "did",
    "t", "didn", "doesn", "does", "work", "command", "process", "task", "tool", "call", "operation",
    "job", "script", "fail", "fails", "failed", "failure", "error", "exit", "exited", "code",
    "status", "non", "zero", "returned", "unknown", "something", "went", "wrong",
];
/// A request that ends in these words may have been carried out. What to do then depends on the
/// operation, so two operations never share such a failure.
#[rustfmt::skip]
const IN_DOUBT_PHRASES: [&str; 14] = [
    "timeout", "timed out", "etimedout", "deadline", "reset", "hang up", "broken pipe", "epipe",
    "eof", "empty reply", " 500 ", " 502 ", " 503 ", " 504 ",
];
/// Phrases that mark the end of an error that is quoted in a sentence.
#[rustfmt::skip]
const AFTER_A_QUOTED_ERROR: [&str; 10] =
    [". ", " when I", " while I", " after I", " so I", " and I", " but I", ", so ", " - ", " — "];

/// A failure's fingerprint, with what it was made from.
pub(super) struct Identity {
    pub fingerprint: Fingerprint,
    /// The failing tests, diagnostics or messages, without what varies.
    pub keys: BTreeSet<String>,
    /// Whether the failure is told from others by its operation, more than by its words.
    pub is_generic: bool,
    /// Whether neither the text nor an operation says what failed.
    pub is_vague: bool,
}

/// A test's name, split into its file, its suites and its own name.
pub(super) struct TestName<'a> {
    pub spelling: &'a str,
    pub parts: Vec<&'a str>,
}

impl<'a> TestName<'a> {
    pub fn parse(spelling: &'a str) -> Self {
        let parts = spelling.split("::").flat_map(|part| part.split(" > "));
        let parts = parts.flat_map(|part| part.split(" › ")).flat_map(|part| {
            // pytest writes `Class.test` above a failure, and `file::Class::test` in its summary.
            let (path, is_file) = (part.rsplit('/').next(), part.contains(".py"));
            let is_dotted = !is_file && !part.contains([' ', '/']);
            let part = if part.contains(' ') { part } else { path.unwrap_or(part) };
            part.splitn(if is_dotted { 2 } else { 1 }, '.')
        });
        Self { spelling, parts: parts.map(str::trim).collect() }
    }

    /// Each test once, in its fullest spelling, in the order of first mention.
    pub fn distinct(tests: &[Finding<'a>]) -> Vec<Self> {
        let (mut names, mut by_leaf) = (Vec::<Self>::new(), HashMap::<_, usize>::new());
        for name in tests.iter().map(|test| Self::parse(test.name)) {
            let leaf = name.parts.last().copied().unwrap_or_default();
            match by_leaf.get(leaf).map(|&index| &mut names[index]) {
                Some(known) if known.parts.ends_with(&name.parts) => {}
                Some(known) if name.parts.ends_with(&known.parts) => *known = name,
                _ => {
                    by_leaf.insert(leaf, names.len());
                    names.push(name);
                }
            }
        }
        names
    }

    /// The name without the line numbers that some runners put in it.
    fn key(&self) -> String {
        let is_position = |c: char| c.is_ascii_digit() || c == ':';
        let parts = self.parts.iter().map(|part| match part.split_once(':') {
            Some((file, place)) if !file.contains(' ') && place.chars().all(is_position) => file,
            _ => part,
        });
        parts.collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn identify(selection: &Selection, invocation: Option<&Invocation>) -> Identity {
    let messages = |findings: &[&Finding]| {
        let keys: BTreeSet<_> = findings.iter().map(|finding| message_key(finding)).collect();
        let is_generic = findings.iter().all(|finding| finding.is_generic)
            || findings.iter().any(|finding| is_in_doubt(finding))
            || findings.iter().all(|it| it.key.is_none())
                && keys.iter().all(|key| is_too_general(key));
        (keys, is_generic)
    };
    let (keys, is_generic) = match selection {
        Selection::Tests { tests, reason } => {
            let mut keys: BTreeSet<_> =
                TestName::distinct(tests).iter().map(TestName::key).collect();
            // A test that cannot import its package fails for another reason than a wrong sum.
            let outside =
                reason.iter().filter(|it| it.cause.is_some_and(|c| c != Cause::CodeDefect));
            keys.extend(outside.filter(|it| !it.is_generic).map(|it| format!("{:?}", it.cause)));
            (keys, false)
        }
        Selection::Diagnostics(all) => {
            let key = |Finding { file, code, message, .. }: &Finding| {
                let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
                let name = name.split([':', '(', ' ']).next().unwrap_or(name);
                format!("{name} {code} {}", normalize(message))
            };
            (all.iter().map(key).collect(), false)
        }
        Selection::Exception { exception, .. } => messages(&[exception]),
        Selection::Errors(errors) => messages(&Vec::from_iter(identifying_errors(errors))),
        Selection::Summary(summary) => (messages(&[summary]).0, true),
        Selection::Text(lines) => {
            let text = lines.join("\n");
            let message = quoted_error(&text).unwrap_or(&text).to_owned();
            let (keys, is_generic) = messages(&[&Finding { text, message, ..Finding::default() }]);
            // A command's last words need not be about its failure at all.
            (
                keys,
                is_generic || matches!(invocation, Some(Invocation::Shell(_))) && lines.len() > 1,
            )
        }
    };
    let is_empty =
        |key: &String| key.split(' ').all(|word| word.is_empty() || VAGUE_WORDS.contains(&word));
    let operation = invocation.filter(|it| is_generic || matches!(it, Invocation::Tool { .. }));
    let operation = operation.map(|operation| normalize(&operation.normalized()));
    Identity {
        is_vague: invocation.is_none()
            && (keys.iter().all(is_empty) || matches!(selection, Selection::Summary(_))),
        fingerprint: crate::fingerprint::of_parts(keys.iter().chain(&operation)),
        keys,
        is_generic,
    }
}

/// The errors that identify the failure. If a rule gives any of them a key, the others are noise
/// and are left out.
pub(super) fn identifying_errors<'f, 'a>(
    errors: &'f [Finding<'a>],
) -> impl Iterator<Item = &'f Finding<'a>> {
    let has_key = errors.iter().any(|error| error.key.is_some());
    let mut seen = BTreeSet::new();
    errors.iter().filter(move |error| error.key.as_ref().map_or(!has_key, |key| seen.insert(key)))
}

fn message_key(finding: &Finding) -> String {
    if let Some(key) = &finding.key {
        return normalize(key);
    }
    let message = without_exit_code(bare_message(&finding.message));
    // The number in `Error: 429 …` is a code, which only the word before it shows.
    let message = match finding.text.starts_with(message) {
        true => normalize(message),
        false => normalize(&format!("error {message}")).replacen("error ", "", 1),
    };
    // The class is half of a short message such as `KeyError: 'id'`. Before a whole sentence it
    // varies by driver, and is left out.
    let is_short = message.split(' ').count() <= MIN_SPECIFIC_WORDS;
    let class = finding.name.rsplit('.').next().filter(|_| is_short).unwrap_or_default();
    format!("{}{}{message}", normalize(finding.code), normalize(class))
}

/// `message` without the `psql: `, `ERROR: ` and `Error: ` that each layer puts before it.
fn bare_message(mut message: &str) -> &str {
    while let Some((prefix, rest)) = message.split_once(": ")
        && !prefix.contains(' ')
        && (is_severity(prefix) || rest.split_once(": ").is_some_and(|(next, _)| is_severity(next)))
    {
        message = rest.trim_start();
    }
    message
}

fn is_severity(word: &str) -> bool {
    ["error", "fatal"].iter().any(|severity| word.trim().eq_ignore_ascii_case(severity))
}

/// `message` without a closing "exit code 1", which adds nothing to it.
fn without_exit_code(message: &str) -> &str {
    let bare = message.trim_end_matches(['.', ')', ']']);
    let endings = ["exit code 1", "Exit code 1", "exit status 1", "exit 1", "exit code: 1"];
    let rest = endings.iter().find_map(|ending| bare.strip_suffix(ending));
    rest.filter(|rest| rest.contains(char::is_alphabetic)).unwrap_or(message)
}

/// The error that a sentence quotes, as in "The job died with ERROR: disk full. I stopped it."
fn quoted_error(text: &str) -> Option<&str> {
    let markers = ["ERROR: ", "Error: ", "error: ", "FATAL: ", "fatal: ", "Exception: "];
    let found = markers.iter().filter_map(|marker| Some((text.find(marker)?, marker.len())));
    let (start, length) = found.min()?;
    let error = text[start + length..].lines().next()?;
    let opening = text[..start].trim_end_matches(|c: char| c.is_alphanumeric() || c == '.');
    let quote = opening.chars().next_back().filter(|mark| matches!(mark, '"' | '`' | '\''));
    let closing = quote.and_then(|quote| error.rfind(quote));
    let end = closing.or(AFTER_A_QUOTED_ERROR.iter().filter_map(|ending| error.find(ending)).min());
    Some(&error[..end.unwrap_or(error.len())]).filter(|error| !is_too_general(&normalize(error)))
}

fn is_too_general(key: &str) -> bool {
    let words = key.split(' ').filter(|word| !word.is_empty() && !VAGUE_WORDS.contains(word));
    words.count() < MIN_SPECIFIC_WORDS - 1
}

fn is_in_doubt(finding: &Finding) -> bool {
    let text =
        format!(" {} ", finding.text.to_ascii_lowercase().replace([':', ',', '(', ')'], " "));
    finding.cause != Some(Cause::CodeDefect)
        && IN_DOUBT_PHRASES.iter().any(|words| text.contains(words))
}
