//! Bounds on what a result repeats from a target.

use delx_domain::redact::redact;
use delx_domain::text::{counted, excerpt, is_printable};
use url::Url;

const TEXT_CHARS: usize = 300;
const URL_CHARS: usize = 1000;

/// On one line, with single spaces and nothing invisible.
pub(crate) fn line(text: &str, max_chars: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || !is_printable(c));
    let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| [" ", word]);
    let start: String = spaced.skip(1).flat_map(str::chars).take(max_chars + 1).collect();
    excerpt(&start, max_chars)
}

pub(crate) fn text(text: &str) -> String {
    line(text, TEXT_CHARS)
}

pub(crate) fn url(url: &Url) -> String {
    excerpt(&redact(url.as_str()), URL_CHARS)
}

pub(crate) fn count(count: usize, noun: &str) -> String {
    counted(count as u64, noun)
}

/// `verdict`, then the first of `problems`.
pub(crate) fn with_first(verdict: String, problems: &[String]) -> String {
    match problems.first() {
        Some(problem) => format!("{verdict} {problem}"),
        None => verdict,
    }
}
