//! The phrases found in one text, and which of them the text denies.

use serde::{Deserialize, Serialize};

use super::lexicon::{Hit, TermId};
use super::words::Words;

/// How many words a dismissal such as "it looked like" denies after it.
const DISMISSAL_REACH: usize = 4;

/// The terms that the code itself looks for. `terms.toml` and `retry.toml` define them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EngineTerms {
    /// Denies the next word: "not".
    pub denial: TermId,
    /// Denies the next few words: "looked like".
    pub dismissal: TermId,
    /// Denies the phrase before it: "is fine".
    pub all_clear: TermId,
    /// Hides its single words: "event loop".
    pub idiom: TermId,
    /// Shows that something failed: "error".
    pub trouble: TermId,
    /// Marks a greeting or a report of ordinary work.
    pub routine: TermId,
    /// This term and the next three mark where a fact stands: "retry after".
    pub before_delay: TermId,
    pub before_module: TermId,
    pub before_command: TermId,
    pub after_command: TermId,
    /// This term and the next four are evidence that a repeat is safe.
    pub read: TermId,
    pub model_call: TermId,
    pub never_sent: TermId,
    pub turned_away: TermId,
    pub harmless: TermId,
    /// Says that the operation may have taken effect.
    pub in_doubt: TermId,
}

/// Says which signals a term can start, so that a text is tested against few of them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SignalIndex {
    /// For each term, the ids of the signals whose pattern starts with it.
    by_leading_term: Vec<Vec<usize>>,
    /// The ids of the signals that start with no term, and so are tried on every text.
    always_tried: Vec<usize>,
    signal_count: usize,
}

impl SignalIndex {
    /// Returns the id of a new term.
    pub(super) fn add_term(&mut self) -> TermId {
        self.by_leading_term.push(Vec::new());
        self.by_leading_term.len() as TermId - 1
    }

    /// Gives the next id to a signal whose pattern starts with one of `leading_terms`.
    pub(super) fn add_signal(&mut self, leading_terms: Option<&[TermId]>) {
        let id = self.signal_count;
        self.signal_count += 1;
        self.always_tried.extend(leading_terms.is_none().then_some(id));
        for &term in leading_terms.unwrap_or_default() {
            self.by_leading_term[term as usize].push(id);
        }
    }

    pub(super) fn signal_count(&self) -> usize {
        self.signal_count
    }
}

/// The occurrences of known phrases in one text.
pub(crate) struct Matches {
    /// The occurrences, sorted by term and then by position.
    hits: Vec<Hit>,
    /// For each term, whether the text has it.
    is_present: Vec<bool>,
    /// The ids of the signals that may hold, in rising order.
    candidate_signals: Vec<usize>,
    /// For each word, whether a phrase that starts there is denied.
    denied_from: Vec<bool>,
    /// For each word, whether a phrase that ends just before it is denied.
    denied_until: Vec<bool>,
}

impl Matches {
    pub(super) fn new(
        mut hits: Vec<Hit>,
        words: &Words,
        engine_terms: &EngineTerms,
        index: &SignalIndex,
    ) -> Self {
        let count = words.list.len();
        let (mut denied_from, mut denied_until) = (vec![false; count + 1], vec![false; count + 1]);
        let mut in_idiom = vec![false; count];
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
                term if term == engine_terms.denial => deny(1),
                term if term == engine_terms.dismissal => deny(DISMISSAL_REACH),
                term if term == engine_terms.all_clear
                    && in_sentence(&hit.start.wrapping_sub(1)) =>
                {
                    denied_until[hit.start] = true;
                }
                term if term == engine_terms.idiom => in_idiom[hit.start..hit.end].fill(true),
                _ => {}
            }
        }
        // An idiom hides its single words, and leaves longer phrases alone.
        hits.retain(|hit| hit.end - hit.start > 1 || !in_idiom[hit.start]);
        hits.sort_unstable_by_key(|hit| (hit.term, hit.start, usize::MAX - hit.end, hit.phrase));
        let mut is_present = vec![false; index.by_leading_term.len()];
        let mut candidate_signals = index.always_tried.clone();
        for term in hits.iter().map(|hit| hit.term as usize) {
            if !std::mem::replace(&mut is_present[term], true) {
                candidate_signals.extend(&index.by_leading_term[term]);
            }
        }
        candidate_signals.sort_unstable();
        candidate_signals.dedup();
        Self { hits, is_present, candidate_signals, denied_from, denied_until }
    }

    /// The ids of the signals that may hold, in rising order from `first_id` on.
    pub(super) fn candidate_signals_from(&self, first_id: usize) -> &[usize] {
        &self.candidate_signals[self.candidate_signals.partition_point(|&id| id < first_id)..]
    }

    pub fn has(&self, term: TermId) -> bool {
        self.is_present[term as usize]
    }

    /// The occurrences of `term`, in order of position.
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
