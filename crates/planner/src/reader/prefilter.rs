//! Finds the few patterns that could match a line, without running any.
//!
//! A hook lives for one event, and cannot afford to compile hundreds of regular expressions. So each
//! pattern is reduced to the bytes that can start a match and to text that a match must contain,
//! and one search finds all of that text.

use regex_syntax::hir::{Class, Hir, HirKind, Look};

use super::literals::{LONGEST, Literals};

/// As literals, these are in most lines, and finding them costs more than it saves.
const COMMON_BYTES: &[u8] = b"abcdefghilmnoprstuw .:[]";
pub(super) const MOST_PATTERNS: usize = 512;
const CASE_BIT: u8 = b'a' ^ b'A';

pub(super) struct Pattern {
    /// Parsed as if case mattered, which keeps its literals whole.
    pub syntax: Hir,
    pub ignores_case: bool,
}

/// Patterns, by their index.
#[derive(Clone, Copy, Default)]
pub(super) struct PatternSet([u64; MOST_PATTERNS / 64]);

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

    /// In rising order.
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

pub(super) struct Prefilter {
    /// For each literal, the patterns that need it.
    needed_by: Literals<PatternSet>,
    without_literal: PatternSet,
    by_first_byte: Vec<PatternSet>,
}

impl Prefilter {
    /// Takes at most [`MOST_PATTERNS`].
    pub fn new(patterns: &[Pattern]) -> Self {
        let (mut needed_by, mut without_literal) =
            (Literals::<PatternSet>::new(), PatternSet::default());
        let mut by_first_byte = vec![PatternSet::default(); 256];
        for (index, Pattern { syntax: pattern, ignores_case }) in patterns.iter().enumerate() {
            match literals_of(pattern).filter(|any| !any.iter().any(|it| is_common(it))) {
                Some(any) => any.iter().for_each(|it| needed_by.entry(it).insert(index)),
                None => without_literal.insert(index),
            }
            let mut allow = |byte: u8| {
                by_first_byte[usize::from(byte)].insert(index);
                if *ignores_case && byte.is_ascii_alphabetic() {
                    by_first_byte[usize::from(byte ^ CASE_BIT)].insert(index);
                }
            };
            let is_anchored = pattern.properties().look_set_prefix().contains(Look::Start);
            if !is_anchored || !first_bytes(pattern, &mut allow) {
                (0..=u8::MAX).for_each(allow);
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

fn is_common(literal: &[u8]) -> bool {
    matches!(literal, [byte] if COMMON_BYTES.contains(&byte.to_ascii_lowercase()))
}

/// Gives `found` each byte that can start a match. False if a match can also be empty.
fn first_bytes(pattern: &Hir, found: &mut impl FnMut(u8)) -> bool {
    match pattern.kind() {
        HirKind::Empty | HirKind::Look(_) => return false,
        HirKind::Literal(text) => text.0.iter().take(1).copied().for_each(found),
        HirKind::Class(Class::Bytes(class)) => {
            class.iter().flat_map(|range| range.start()..=range.end()).for_each(found);
        }
        HirKind::Class(Class::Unicode(class)) => {
            let letters = class.iter().flat_map(|range| range.start()..=range.end());
            letters.for_each(|letter| found(letter.encode_utf8(&mut [0; 4]).as_bytes()[0]));
        }
        HirKind::Capture(group) => return first_bytes(&group.sub, found),
        HirKind::Repetition(repeated) => {
            return first_bytes(&repeated.sub, found) && repeated.min > 0;
        }
        HirKind::Concat(parts) => return parts.iter().any(|part| first_bytes(part, found)),
        HirKind::Alternation(each) => {
            return each.iter().filter(|one| !first_bytes(one, found)).count() == 0;
        }
    }
    true
}

/// Strings of which every match contains at least one, as long as can be had.
fn literals_of(pattern: &Hir) -> Option<Vec<Vec<u8>>> {
    match pattern.kind() {
        HirKind::Literal(text) => Some(vec![text.0.iter().take(LONGEST).copied().collect()]),
        // The parser turns `(?:✓|✔)` into a class.
        HirKind::Class(Class::Unicode(class)) => {
            let letters = class.iter().flat_map(|range| range.start()..=range.end());
            Some(letters.map(|letter| letter.to_string().into_bytes()).collect())
        }
        HirKind::Capture(group) => literals_of(&group.sub),
        HirKind::Repetition(repeated) if repeated.min > 0 => literals_of(&repeated.sub),
        HirKind::Alternation(each) => {
            each.iter().map(literals_of).collect::<Option<Vec<_>>>().map(|all| all.concat())
        }
        HirKind::Concat(parts) => {
            // Spaces are everywhere, so they add little to how rare a literal is.
            let rarity = |literal: &Vec<u8>| literal.len() + 3 * literal.trim_ascii().len();
            parts.iter().filter_map(literals_of).max_by_key(|any| any.iter().map(rarity).min())
        }
        _ => None,
    }
}
