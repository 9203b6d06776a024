//! The weight of each single word for each cause, as learned from the tuning set.

use delx_domain::Cause;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::spelling::stem;
use super::symbol::Symbol;
use super::words::Words;
use crate::hashing::IntegerMap;

/// The length to which a stem is cut to make a root. It joins "deprecated" with "deprecation", and
/// often with a translation.
const ROOT_LENGTH: usize = 6;

/// A weight for each cause, in the order of `Cause::VARIANTS`.
pub(crate) type CauseWeights = [f32; Cause::VARIANTS.len()];

/// What the words of one text add up to for each cause.
pub(crate) struct WordScores {
    pub total: CauseWeights,
    /// The total without each cause's heaviest word, which shows whether that word stands alone.
    pub without_heaviest: CauseWeights,
}

/// The table of `data/word_weights.txt`: a row for each root, and a column for each cause.
#[derive(Serialize, Deserialize)]
pub(crate) struct WordWeights {
    indexes: IntegerMap<Symbol, usize>,
    rows: Vec<[i8; Cause::VARIANTS.len()]>,
}

impl WordWeights {
    /// Reads `[cause]` headings, each followed by `root:weight` entries with whole weights. The
    /// error is the first bad entry.
    pub fn parse(source: &str) -> Result<Self, String> {
        let mut word_weights = Self { indexes: IntegerMap::default(), rows: Vec::new() };
        let mut cause = Cause::Unknown;
        let lines = source.lines().filter(|line| !line.starts_with("# "));
        for entry in lines.flat_map(str::split_ascii_whitespace) {
            let Some((root, weight)) = entry.rsplit_once(':') else {
                cause = entry.trim_matches(['[', ']']).parse().map_err(|_| entry)?;
                continue;
            };
            let index = *word_weights.indexes.entry(Symbol::STEM.then(root)).or_insert_with(|| {
                word_weights.rows.push(Default::default());
                word_weights.rows.len() - 1
            });
            word_weights.rows[index][cause as usize] = weight.parse().map_err(|_| entry)?;
        }
        Ok(word_weights)
    }

    /// Sums the weights of the distinct known roots in `words`.
    pub fn of(&self, words: &Words) -> WordScores {
        let symbols = roots(words).map(|root| Symbol::STEM.then(root));
        let mut indexes: Vec<_> =
            symbols.filter_map(|symbol| self.indexes.get(&symbol).copied()).collect();
        indexes.sort_unstable();
        indexes.dedup();
        let (mut total, mut heaviest) = (CauseWeights::default(), CauseWeights::default());
        for row in indexes.iter().map(|&index| self.rows[index].map(f32::from)) {
            total.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
            heaviest.iter_mut().zip(row).for_each(|(most, weight)| *most = weight.max(*most));
        }
        let share = length_factor(indexes.len());
        WordScores {
            total: total.map(|sum| sum * share),
            without_heaviest: std::array::from_fn(|cause| (total[cause] - heaviest[cause]) * share),
        }
    }
}

/// The factor on a text's summed weights. It keeps a long text from scoring higher than a short
/// one, and one word from deciding alone.
pub(super) fn length_factor(known_words: usize) -> f32 {
    (known_words as f32 + 4.0).sqrt().recip()
}

/// The root of each word. All numbers have the root "0".
pub(super) fn roots(words: &Words) -> impl Iterator<Item = &str> {
    words.list.iter().enumerate().map(|(index, word)| {
        let (root, ending) = stem(words.text(index));
        let root = if ending == "e" { words.text(index) } else { root };
        let end = root.char_indices().nth(ROOT_LENGTH).map_or(root.len(), |(at, _)| at);
        if word.is_number { "0" } else { &root[..end] }
    })
}
