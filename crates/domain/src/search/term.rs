//! Search terms, which are the hashes of a text's tokens.

use std::collections::BTreeSet;

use crate::text::{for_each_token, is_unspaced, tokens};

/// A word, as a hash of fixed size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term(pub(super) u64);

impl Term {
    /// Every indexed event has this term, so a search with no words lists the newest.
    pub const ANY: Self = Self(0);

    /// The top 40 bits of the word's FNV-1a hash, mixed once more. The stored rows depend on it.
    pub(super) fn of(word: &str) -> Self {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let hash = word.bytes().fold(0xcbf2_9ce4_8422_2325, step);
        Self(hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24)
    }
}

/// The distinct terms of a text, sorted. Punctuation only separates terms, so a query has no
/// syntax.
pub(super) fn terms(text: &str) -> Vec<Term> {
    let mut terms = Vec::new();
    for_each_token(text, |token| terms.push(Term::of(token)));
    terms.sort_unstable();
    terms.dedup();
    terms
}

/// The terms to search for. In a script without spaces, a single character is left out if a pair
/// holds it, because the character alone would match far too much.
pub fn query_terms(query: &str) -> BTreeSet<Term> {
    let tokens = tokens(query);
    let is_lone = |token: &str| token.chars().count() == 1 && token.chars().all(is_unspaced);
    let paired: BTreeSet<_> =
        tokens.iter().filter(|token| !is_lone(token)).flat_map(|token| token.chars()).collect();
    let is_needed =
        |token: &&String| !is_lone(token) || token.chars().all(|c| !paired.contains(&c));
    tokens.iter().filter(is_needed).map(|token| Term::of(token)).collect()
}
