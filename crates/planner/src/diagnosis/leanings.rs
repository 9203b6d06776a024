//! How far each single word leans towards each cause, as learned from the tuning set.

use std::collections::HashMap;

use delx_domain::Cause;
use strum::VariantArray;

use super::spelling::stem;
use super::symbol::{Prehashed, Symbol};
use super::words::Words;

/// Cutting words this short joins "deprecated" with "deprecation", and often with a translation.
const ROOT_LENGTH: usize = 6;

/// A weight for each cause, in the order of `Cause::VARIANTS`.
pub(super) type Leaning = [f32; Cause::VARIANTS.len()];

pub(super) struct Leanings {
    places: HashMap<Symbol, usize, Prehashed>,
    rows: Vec<Leaning>,
}

impl Leanings {
    /// Reads `[cause]` headings, each followed by `root:weight` entries. Returns a bad entry.
    pub fn parse(source: &str) -> Result<Self, String> {
        let mut leanings = Self { places: HashMap::default(), rows: Vec::new() };
        let mut cause = Cause::Unknown;
        let lines = source.lines().filter(|line| !line.starts_with("# "));
        for entry in lines.flat_map(str::split_ascii_whitespace) {
            let Some((root, weight)) = entry.rsplit_once(':') else {
                cause = entry.trim_matches(['[', ']']).parse().map_err(|_| entry)?;
                continue;
            };
            let place = *leanings.places.entry(Symbol::STEM.then(root)).or_insert_with(|| {
                leanings.rows.push(Leaning::default());
                leanings.rows.len() - 1
            });
            leanings.rows[place][cause as usize] = weight.parse().map_err(|_| entry)?;
        }
        Ok(leanings)
    }

    pub fn of(&self, words: &Words) -> Leaning {
        // A loop for each step, so that the cache misses of one word overlap with the next's.
        let symbols: Vec<_> = roots(words).map(|root| Symbol::STEM.then(root)).collect();
        let mut places = Vec::with_capacity(symbols.len());
        places.extend(symbols.iter().filter_map(|symbol| self.places.get(symbol).copied()));
        places.sort_unstable();
        places.dedup();
        let mut total = Leaning::default();
        for &place in &places {
            total.iter_mut().zip(&self.rows[place]).for_each(|(sum, weight)| *sum += weight);
        }
        total.map(|sum| sum * share_of_each(places.len()))
    }
}

/// Keeps a long text from leaning harder than a short one, and one word from deciding alone.
pub(super) fn share_of_each(known_words: usize) -> f32 {
    (known_words as f32 + 4.0).sqrt().recip()
}

pub(super) fn roots(words: &Words) -> impl Iterator<Item = &str> {
    words.list.iter().enumerate().map(|(index, word)| {
        let (root, ending) = stem(words.text(index));
        let root = if ending == "e" { words.text(index) } else { root };
        let end = root.char_indices().nth(ROOT_LENGTH).map_or(root.len(), |(at, _)| at);
        if word.is_number { "0" } else { &root[..end] }
    })
}
