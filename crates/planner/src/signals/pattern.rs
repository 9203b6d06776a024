//! The small language of the signal files: `a | b`, `a > b`, `a ~ b`, `a & b` and `a & !b`.

use serde::{Deserialize, Serialize};

use super::lexicon::{Hit, TermId};
use super::matches::Matches;

/// The most words that may stand between the sides of `>`, and of `~`.
const THEN_GAP: usize = 2;
const NEAR_GAP: usize = 5;
/// The most words that a phrase has, which bounds the search for one that ends near a word.
const MAX_PHRASE_WORDS: usize = 12;

/// A parsed pattern: conditions joined by `&`, all of which must hold.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Pattern(Vec<Condition>);

/// A chain of parts joined by `>` or `~`. Each part is a choice of terms.
#[derive(Debug, Serialize, Deserialize)]
struct Condition {
    must_be_absent: bool,
    first: Vec<TermId>,
    rest: Vec<NextPart>,
}

/// A part of a condition after the first.
#[derive(Debug, Serialize, Deserialize)]
struct NextPart {
    /// Whether it must follow the previous part closely, rather than be near it on either side.
    follows: bool,
    terms: Vec<TermId>,
}

impl Pattern {
    /// Parses `source`. `terms_of` turns alternatives such as `@credential | password` into terms.
    pub fn parse<E>(
        source: &str,
        mut terms_of: impl FnMut(&str) -> Result<Vec<TermId>, E>,
    ) -> Result<Self, E> {
        let conditions = source.split('&').map(|condition| {
            let condition = condition.trim();
            let chain = condition.trim_start_matches('!');
            let mut parts = chain.split(['>', '~']);
            let first = terms_of(parts.next().unwrap_or_default())?;
            let rest = chain.matches(['>', '~']).zip(parts).map(|(operator, part)| {
                Ok(NextPart { follows: operator == ">", terms: terms_of(part)? })
            });
            let rest = rest.collect::<Result<_, E>>()?;
            Ok(Condition { must_be_absent: chain.len() < condition.len(), first, rest })
        });
        conditions.collect::<Result<_, E>>().map(Self)
    }

    /// The hits that satisfy the first condition, if the whole pattern holds.
    pub fn find(&self, matches: &Matches) -> Option<Vec<Hit>> {
        let (first, others) = self.0.split_first()?;
        let holds = |other: &Condition| other.find(matches).is_some() != other.must_be_absent;
        let found = first.find(matches);
        if found.is_some() == first.must_be_absent || !others.iter().all(holds) {
            return None;
        }
        Some(found.unwrap_or_default())
    }

    /// The terms of which a text needs one in order to match. `None` when the pattern starts with
    /// what must be absent.
    pub fn leading_terms(&self) -> Option<&[TermId]> {
        self.0.first().filter(|first| !first.must_be_absent).map(|first| &first.first[..])
    }

    /// Whether the pattern is a plain list of phrases, and the text denies one of them.
    pub fn is_denied(&self, matches: &Matches) -> bool {
        let [Condition { first, rest, .. }] = self.0.as_slice() else { return false };
        let mut hits = first.iter().flat_map(|&term| matches.of(term));
        rest.is_empty() && hits.any(|hit| matches.is_denied(hit))
    }
}

impl Condition {
    fn find(&self, matches: &Matches) -> Option<Vec<Hit>> {
        let is_possible = |terms: &[TermId]| terms.iter().any(|&term| matches.has(term));
        if !is_possible(&self.first) || !self.rest.iter().all(|part| is_possible(&part.terms)) {
            return None;
        }
        // A denied phrase still counts in a chain, where the negation is often the point: `no >
        // @credential`.
        let counts = |hit: &&Hit| !self.rest.is_empty() || !matches.is_denied(hit);
        let mut starts = self.first.iter().flat_map(|&term| matches.of(term)).filter(counts);
        let mut chain = starts.find_map(|hit| follow(hit, &self.rest, matches))?;
        chain.sort_unstable_by_key(|hit| hit.start);
        Some(chain)
    }
}

/// The hits that satisfy `parts` one after another, starting beside `from`, with `from` itself.
fn follow(from: &Hit, parts: &[NextPart], matches: &Matches) -> Option<Vec<Hit>> {
    let Some((part, rest)) = parts.split_first() else {
        return Some(vec![*from]);
    };
    let (earliest, latest) = if part.follows {
        (from.end, from.end + THEN_GAP)
    } else {
        (from.start.saturating_sub(NEAR_GAP + MAX_PHRASE_WORDS), from.end + NEAR_GAP)
    };
    let is_beside = |hit: &&Hit| {
        let is_just_before = hit.end <= from.start && from.start <= hit.end + NEAR_GAP;
        hit.sentence == from.sentence && (hit.start >= from.end || is_just_before)
    };
    let candidates = part.terms.iter().flat_map(|&term| {
        let hits = matches.of(term);
        let from_earliest = &hits[hits.partition_point(|hit| hit.start < earliest)..];
        from_earliest.iter().take_while(|hit| hit.start <= latest)
    });
    let mut chain = candidates.filter(is_beside).find_map(|hit| follow(hit, rest, matches))?;
    chain.push(*from);
    Some(chain)
}
