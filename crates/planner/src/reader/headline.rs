//! Writes the headline: one line that names a failure.

use delx_domain::text::{excerpt, is_printable};

use super::finding::Finding;
use super::identity::{TestName, identifying_errors};
use super::selection::Selection;

pub const HEADLINE_CHARS: usize = 160;
/// The most of a test's name that is shown, which leaves room for the start of its message.
const NAME_CHARS: usize = 100;
const OPERATION_CHARS: usize = 70;
/// A path longer than this is shown by its last two parts.
const PATH_CHARS: usize = 40;

/// The headline of `selection`. It names `operation` too, if one is given.
pub(super) fn headline(selection: &Selection, operation: Option<&str>) -> String {
    let (statement, others) = match selection {
        Selection::Tests { tests, reason } => {
            let names = TestName::distinct(tests);
            let name = names.first().map(|name| shorten_name(name.spelling)).unwrap_or_default();
            let reason = reason.as_ref().map(|reason| format!(": {}", reason.text));
            (format!("{name} failed{}", reason.unwrap_or_default()), names.len().saturating_sub(1))
        }
        Selection::Diagnostics(all) => {
            (all.first().map(diagnostic).unwrap_or_default(), all.len().saturating_sub(1))
        }
        Selection::Exception { exception, outcome } => {
            (join([exception].into_iter().chain(outcome).map(|it| it.text.as_str())), 0)
        }
        Selection::Errors(errors) => (join(identifying_errors(errors).map(error)), 0),
        Selection::Summary(summary) => (summary.text.trim_matches(['=', ' ']).to_owned(), 0),
        Selection::Text(lines) => (lines.join(" "), 0),
    };
    let operation = operation.map(|operation| fit(operation, OPERATION_CHARS));
    let ending = match (operation, others) {
        (Some(operation), _) if statement.is_empty() => return format!("{operation} failed"),
        (Some(operation), _) => format!(" ({operation})"),
        (None, 0) => String::new(),
        (None, others) => format!(" (and {others} more)"),
    };
    fit(&statement, HEADLINE_CHARS - ending.chars().count()) + &ending
}

fn diagnostic(Finding { file, code, message, .. }: &Finding) -> String {
    let place = match file.rsplit_once('(') {
        // `cart.ts(12,5)` is captured as far as its line number.
        Some((path, line)) if line.parse::<u32>().is_ok() => format!("{}:{line}:", path.trim_end()),
        _ if file.is_empty() => String::new(),
        _ => format!("{file}:"),
    };
    [&place, *code, message].join(" ")
}

/// The text to show for `error`. If a well-known error comes late in a long line, the text starts
/// there.
fn error<'a>(error: &'a Finding) -> &'a str {
    let start = error.key.as_ref().and_then(|key| error.text.find(key.as_str()));
    &error.text[start.filter(|&start| start > HEADLINE_CHARS / 2).unwrap_or(0)..]
}

fn join<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    let mut parts: Vec<_> = parts.collect();
    parts.dedup();
    parts.join("; ")
}

/// Cuts a long test name down to its last part, which says the most.
fn shorten_name(name: &str) -> String {
    let name = fit(name, usize::MAX);
    match name.char_indices().nth_back(NAME_CHARS) {
        Some(_) => {
            let leaf = TestName::parse(&name).parts.last().copied().unwrap_or(&name);
            excerpt(leaf, NAME_CHARS)
        }
        None => name,
    }
}

/// `text` on one line of at most `max_chars`, with long paths shortened.
fn fit(text: &str, max_chars: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || !is_printable(c));
    let mut line = String::new();
    for word in words.filter(|word| !word.is_empty()) {
        if line.len() / 4 > max_chars {
            break;
        }
        line.extend((!line.is_empty()).then_some(' '));
        let is_long_path = word.len() > PATH_CHARS && !word.contains("://");
        match word.rmatch_indices('/').nth(1).filter(|(cut, _)| is_long_path && *cut > 2) {
            Some((cut, _)) => {
                let quotes = word.len() - word.trim_start_matches(['\'', '"', '`', '(']).len();
                line.extend([&word[..quotes], "…", &word[cut..]]);
            }
            None => line.push_str(word),
        }
    }
    excerpt(&line, max_chars)
}
