//! Formats text for a result, and bounds how much of a target's text the result repeats.

use delx_domain::redact::redact;
use delx_domain::text::{counted, excerpt, is_printable};
use url::Url;

const TEXT_CHARS: usize = 300;
const URL_CHARS: usize = 1000;

/// Puts `text` on one line of at most `max_chars`, with single spaces and no invisible characters.
pub(crate) fn line(text: &str, max_chars: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || !is_printable(c));
    let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| [" ", word]);
    let start: String = spaced.skip(1).flat_map(str::chars).take(max_chars + 1).collect();
    excerpt(&start, max_chars)
}

/// Like [`line`], with the default limit.
pub(crate) fn text(text: &str) -> String {
    line(text, TEXT_CHARS)
}

/// A URL with its credentials redacted and its length bounded.
pub(crate) fn url(url: &Url) -> String {
    excerpt(&redact(url.as_str()), URL_CHARS)
}

pub(crate) fn count(count: usize, noun: &str) -> String {
    counted(count as u64, noun)
}

/// Appends the first of `problems`, if there is one, to `verdict`.
pub(crate) fn with_first_problem(verdict: String, problems: &[String]) -> String {
    match problems.first() {
        Some(problem) => format!("{verdict} {problem}"),
        None => verdict,
    }
}
