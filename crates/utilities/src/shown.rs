//! Bounds on what a result repeats from a target.

use std::collections::BTreeMap;

use delx_domain::redact::redact;
use delx_domain::text::{counted, excerpt, is_printable};
use schemars::JsonSchema;
use serde::Serialize;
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

/// How many items each capped list left out.
#[derive(Default, Serialize, JsonSchema)]
pub struct Omitted {
    /// How many items were left out of each list that is over its cap.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    omitted: BTreeMap<&'static str, usize>,
}

impl Omitted {
    /// The first `max` of `items`. The rest are counted under `key`.
    pub(crate) fn cap<T, List: FromIterator<T>>(
        &mut self,
        key: &'static str,
        max: usize,
        items: impl IntoIterator<Item = T>,
    ) -> List {
        let mut items = items.into_iter().fuse();
        let kept = items.by_ref().take(max).collect();
        if let rest @ 1.. = items.count() {
            *self.omitted.entry(key).or_default() += rest;
        }
        kept
    }
}

/// Each item once, in order. Only hashes are held, since a page can have very many.
pub(crate) fn distinct<T: std::hash::Hash>(
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = T> {
    use std::hash::BuildHasher;
    let (hasher, mut seen) = (std::hash::RandomState::new(), std::collections::HashSet::new());
    items.into_iter().filter(move |item| seen.insert(hasher.hash_one(item)))
}
