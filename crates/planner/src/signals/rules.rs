//! The signal files and the word weights, in their compiled form.

use delx_domain::{Cause, Retry};
use serde::{Deserialize, Serialize};

use super::lexicon::{Lexicon, TermId};
use super::matches::{EngineTerms, Matches, SignalIndex};
use super::pattern::Pattern;
use super::word_weights::WordWeights;
use super::words::Words;

/// Everything that the diagnosis knows about the words of failures.
#[derive(Serialize, Deserialize)]
pub(crate) struct Rules {
    pub lexicon: Lexicon,
    pub word_weights: WordWeights,
    pub index: SignalIndex,
    /// The names of the named terms, by id. Terms written inline in a pattern come later, and have
    /// none.
    pub term_names: Vec<String>,
    pub engine_terms: EngineTerms,
    pub causes: Vec<CauseRules>,
    pub retries: Vec<RetryRules>,
    pub harms: Vec<Harm>,
}

/// The signals for one cause, and what is said and advised when it wins.
#[derive(Serialize, Deserialize)]
pub(crate) struct CauseRules {
    pub cause: Cause,
    pub summary: String,
    pub usual_retry: Retry,
    /// Words that suggest the cause. Each adds a little to its score.
    pub hints: TermId,
    pub signals: SignalList,
}

/// The signals for one retry class, which apply when one of `causes` has won.
#[derive(Serialize, Deserialize)]
pub(crate) struct RetryRules {
    pub causes: Vec<Cause>,
    pub retry: Retry,
    pub signals: SignalList,
}

/// A kind of harm that is already done, and what to do about it at once.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Harm {
    /// The id of the action, which users' records store.
    pub id: String,
    pub stop: String,
    pub verify: String,
    pub signals: SignalList,
}

/// A pattern, and what it adds to a score when it holds.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Signal {
    pub weight: f64,
    pub pattern: Pattern,
}

/// The signals of one cause, retry class or harm, strongest first.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SignalList {
    /// The id that [`SignalIndex`] has for the first signal. The others follow consecutively.
    pub(super) first_id: usize,
    pub(super) signals: Vec<Signal>,
}

/// How much a signal counts, as the signal files grade it.
#[derive(Clone, Copy, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Strength {
    Decisive,
    Strong,
    Fair,
    Weak,
    Against,
}

impl Strength {
    pub fn weight(self) -> f64 {
        match self {
            Self::Decisive => 12.0,
            Self::Strong => 6.0,
            Self::Fair => 3.0,
            Self::Weak => 1.2,
            Self::Against => -4.0,
        }
    }
}

impl Rules {
    /// Searches `text`, which was split into `words`, for every known phrase.
    pub fn search(&self, text: &str, words: &Words) -> Matches {
        Matches::new(self.lexicon.search(text, words), words, &self.engine_terms, &self.index)
    }
}

impl SignalList {
    /// The signals that may hold for a text with these `matches`, strongest first.
    pub fn candidates(&self, matches: &Matches) -> impl Iterator<Item = &Signal> {
        let ids = matches.candidate_signals_from(self.first_id).iter();
        ids.map_while(|id| self.signals.get(id - self.first_id))
    }
}
