//! Finds the few patterns that could match a line, without running any.
//!
//! A hook lives for one event, and cannot afford to compile hundreds of regular expressions. So each
//! pattern is reduced to the bytes that can start a match and to text that a match must contain,
//! and one search finds all of that text.

use super::literals::Literals;
use super::requirements::Requirements;

pub(super) const MAX_PATTERNS: usize = 512;

/// A set of patterns, as one bit for each pattern's index.
#[derive(Clone, Copy, Default)]
pub(crate) struct PatternSet([u64; MAX_PATTERNS / 64]);

impl PatternSet {
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    fn union(self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    pub fn intersection(self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }

    /// The indexes of the patterns in the set, in rising order.
    pub fn indexes(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(at, mut bits)| {
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(64 * at + lowest)
            })
        })
    }
}

/// An index from literals and first bytes to the patterns that need them.
pub(super) struct Prefilter {
    /// For each literal, the patterns that need it.
    needed_by: Literals<PatternSet>,
    without_literal: PatternSet,
    by_first_byte: Vec<PatternSet>,
}

impl Prefilter {
    /// Indexes at most [`MAX_PATTERNS`] patterns.
    pub fn new(patterns: &[Requirements]) -> Self {
        let (mut needed_by, mut without_literal) =
            (Literals::<PatternSet>::new(), PatternSet::default());
        let mut by_first_byte = vec![PatternSet::default(); 256];
        for (index, Requirements { literals, first_bytes }) in patterns.iter().enumerate() {
            match literals {
                Some(any) => any.iter().for_each(|it| needed_by.entry(it).insert(index)),
                None => without_literal.insert(index),
            }
            match first_bytes {
                Some(any) => {
                    any.iter().for_each(|&it| by_first_byte[usize::from(it)].insert(index))
                }
                None => by_first_byte.iter_mut().for_each(|patterns| patterns.insert(index)),
            }
        }
        Self { needed_by, without_literal, by_first_byte }
    }

    /// The patterns whose literal text is somewhere in `line`.
    pub fn found_in(&self, line: &str) -> PatternSet {
        let mut found = self.without_literal;
        self.needed_by.find(line, |patterns| found = found.union(patterns));
        found
    }

    /// The patterns that can match a text which starts as `text` does.
    pub fn starting(&self, text: &str) -> &PatternSet {
        &self.by_first_byte[usize::from(text.bytes().next().unwrap_or(0))]
    }
}
