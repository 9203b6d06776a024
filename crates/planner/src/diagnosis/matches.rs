//! The phrases found in one text, and which of them the text denies.

use super::lexicon::{Hit, TermId};
use super::rules::{Rules, Signal};
use super::words::Words;

/// How many words after "it looked like" are still what it only looked like.
const DISMISSAL_REACH: usize = 4;

pub(super) struct Matches {
    /// Sorted by term, then by position.
    hits: Vec<Hit>,
    is_present: Vec<bool>,
    /// The signals that are worth trying, in order.
    led: Vec<usize>,
    /// For each word, whether a phrase that starts there is denied.
    denied_from: Vec<bool>,
    /// For each word, whether a phrase that ends just before it is denied.
    denied_until: Vec<bool>,
}

impl Matches {
    pub fn find(rules: &Rules, text: &str, words: &Words) -> Self {
        let mut hits = rules.lexicon.search(text, words);
        let count = words.list.len();
        let (mut denied_from, mut denied_until) = (vec![false; count + 1], vec![false; count + 1]);
        let mut in_idiom = vec![false; count];
        let roles = &rules.roles;
        for hit in &hits {
            let in_sentence = |&index: &usize| {
                words.list.get(index).is_some_and(|word| word.sentence == hit.sentence)
            };
            let mut deny = |reach| {
                (hit.end..hit.end + reach)
                    .filter(in_sentence)
                    .for_each(|at| denied_from[at] = true);
            };
            match hit.term {
                term if term == roles.denial => deny(1),
                term if term == roles.dismissal => deny(DISMISSAL_REACH),
                term if term == roles.all_clear && in_sentence(&hit.start.wrapping_sub(1)) => {
                    denied_until[hit.start] = true;
                }
                term if term == roles.idiom => in_idiom[hit.start..hit.end].fill(true),
                _ => {}
            }
        }
        // An idiom hides its single words, and leaves longer phrases alone.
        hits.retain(|hit| hit.end - hit.start > 1 || !in_idiom[hit.start]);
        hits.sort_unstable_by_key(|hit| (hit.term, hit.start, usize::MAX - hit.end, hit.phrase));
        let mut is_present = vec![false; rules.led_by.len()];
        let mut led = Vec::with_capacity(256);
        led.extend(&rules.unled);
        for term in hits.iter().map(|hit| hit.term as usize) {
            if !std::mem::replace(&mut is_present[term], true) {
                led.extend(&rules.led_by[term]);
            }
        }
        led.sort_unstable();
        led.dedup();
        Self { hits, is_present, led, denied_from, denied_until }
    }

    /// Those of one list of signals that may hold, strongest first.
    pub fn worth_trying<'r>(&self, signals: &'r [Signal]) -> impl Iterator<Item = &'r Signal> {
        let first = signals.first().map_or(0, |signal| signal.id);
        let from_first = &self.led[self.led.partition_point(|&id| id < first)..];
        from_first.iter().map_while(move |id| signals.get(id - first))
    }

    pub fn has(&self, term: TermId) -> bool {
        self.is_present[term as usize]
    }

    /// In order of position.
    pub fn of(&self, term: TermId) -> &[Hit] {
        if !self.has(term) {
            return &[];
        }
        let rest = &self.hits[self.hits.partition_point(|hit| hit.term < term)..];
        &rest[..rest.partition_point(|hit| hit.term == term)]
    }

    pub fn is_denied(&self, hit: &Hit) -> bool {
        self.denied_from[hit.start] || self.denied_until[hit.end]
    }

    pub fn is_word_denied(&self, index: usize) -> bool {
        self.denied_from[index]
    }
}
