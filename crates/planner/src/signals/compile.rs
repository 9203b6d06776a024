//! Builds [`Rules`] from the text of the data files. It runs in `build.rs` and in tests.

use std::collections::BTreeMap;

use delx_domain::{Cause, Retry};
use serde::Deserialize;

use super::lexicon::{Lexicon, TermId};
use super::matches::{EngineTerms, SignalIndex};
use super::pattern::Pattern;
use super::rules::{CauseRules, Harm, RetryRules, Rules, Signal, SignalList, Strength};
use super::word_weights::WordWeights;

/// The signal files. Of two causes with the same score, the one in the earlier file wins.
pub(crate) const FILES: &[&str] = &[
    include_str!("../../data/signals/terms.toml"),
    include_str!("../../data/signals/topics.toml"),
    include_str!("../../data/signals/transient.toml"),
    include_str!("../../data/signals/rejection.toml"),
    include_str!("../../data/signals/resources.toml"),
    include_str!("../../data/signals/conflict.toml"),
    include_str!("../../data/signals/agent.toml"),
    include_str!("../../data/signals/software.toml"),
    include_str!("../../data/signals/retry.toml"),
    include_str!("../../data/signals/harm.toml"),
];

pub(crate) const WORD_WEIGHTS: &str = include_str!("../../data/word_weights.txt");

/// A mistake in a signal file or in the word weights.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RulesError {
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    #[error("no term is named `{0}`")]
    UnknownTerm(String),
    #[error("the term `{0}` is defined twice")]
    DuplicateTerm(String),
    #[error("`{0}` has a phrase with no word to match")]
    EmptyPhrase(String),
    #[error("`{0}` is neither a [cause] nor a root:weight")]
    WordWeight(String),
}

/// One signal file, as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(default)]
    terms: BTreeMap<String, String>,
    #[serde(default)]
    pub cause: BTreeMap<Cause, CauseEntry>,
    #[serde(default)]
    retry: Vec<RetryEntry>,
    #[serde(default)]
    harm: Vec<HarmEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HarmEntry {
    id: String,
    signals: Vec<String>,
    stop: String,
    verify: String,
}

/// A `[cause.NAME]` table of a signal file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CauseEntry {
    summary: String,
    retry: Retry,
    pub hints: String,
    pub signals: BTreeMap<Strength, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RetryEntry {
    causes: Vec<Cause>,
    answer: Retry,
    signals: BTreeMap<Strength, Vec<String>>,
}

impl Rules {
    /// Compiles the texts of the signal files and of the word weights.
    pub fn parse(sources: &[&str], word_weights: &str) -> Result<Self, RulesError> {
        let files = sources.iter().map(|source| toml::from_str(source));
        let files: Vec<File> = files.collect::<Result<_, _>>()?;
        let mut rules = Self {
            lexicon: Lexicon::default(),
            word_weights: WordWeights::parse(word_weights).map_err(RulesError::WordWeight)?,
            index: SignalIndex::default(),
            term_names: Vec::new(),
            engine_terms: EngineTerms::default(),
            causes: Vec::new(),
            retries: Vec::new(),
            harms: Vec::new(),
        };
        for (name, phrases) in files.iter().flat_map(|file| &file.terms) {
            if rules.term_names.contains(name) {
                return Err(RulesError::DuplicateTerm(name.clone()));
            }
            rules.add_term(phrases.split('|'), name)?;
            rules.term_names.push(name.clone());
        }
        rules.engine_terms = EngineTerms {
            denial: rules.named("denial")?,
            dismissal: rules.named("dismissal")?,
            all_clear: rules.named("all_clear")?,
            idiom: rules.named("idiom")?,
            trouble: rules.named("trouble")?,
            routine: rules.named("routine")?,
            before_delay: rules.named("before_delay")?,
            before_module: rules.named("before_module")?,
            before_command: rules.named("before_command")?,
            after_command: rules.named("after_command")?,
            read: rules.named("read_call")?,
            model_call: rules.named("model_call")?,
            never_sent: rules.named("never_sent")?,
            turned_away: rules.named("turned_away")?,
            harmless: rules.named("harmless")?,
            in_doubt: rules.named("in_doubt")?,
        };
        for file in files {
            for (cause, CauseEntry { summary, retry, hints, signals }) in file.cause {
                let signals = rules.compile(&signals)?;
                let hints = rules.add_term(hints.split('|'), &hints)?;
                rules.causes.push(CauseRules {
                    cause,
                    summary,
                    usual_retry: retry,
                    hints,
                    signals,
                });
            }
            for RetryEntry { causes, answer, signals } in file.retry {
                let signals = rules.compile(&signals)?;
                rules.retries.push(RetryRules { causes, retry: answer, signals });
            }
            for HarmEntry { id, signals, stop, verify } in file.harm {
                let signals = rules.compile(&[(Strength::Decisive, signals)].into())?;
                rules.harms.push(Harm { id, stop, verify, signals });
            }
        }
        Ok(rules)
    }

    fn named(&self, name: &str) -> Result<TermId, RulesError> {
        let term = self.term_names.iter().position(|known| known == name);
        term.map(|term| term as TermId).ok_or_else(|| RulesError::UnknownTerm(name.to_owned()))
    }

    fn add_term<'a>(
        &mut self,
        mut phrases: impl Iterator<Item = &'a str>,
        origin: &str,
    ) -> Result<TermId, RulesError> {
        let term = self.index.add_term();
        let is_valid = phrases.all(|phrase| self.lexicon.add(term, phrase.trim_ascii()));
        is_valid.then_some(term).ok_or_else(|| RulesError::EmptyPhrase(origin.to_owned()))
    }

    /// Returns the named terms among `alternatives`, and one new term for its plain phrases.
    fn terms_of(&mut self, alternatives: &str) -> Result<Vec<TermId>, RulesError> {
        let each = || alternatives.split('|').map(str::trim_ascii);
        let named = each().filter_map(|one| one.strip_prefix('@')).map(|name| self.named(name));
        let mut terms = named.collect::<Result<Vec<_>, _>>()?;
        let mut phrases = each().filter(|one| !one.starts_with('@')).peekable();
        if phrases.peek().is_some() {
            terms.push(self.add_term(phrases, alternatives)?);
        }
        Ok(terms)
    }

    /// Compiles patterns into signals, strongest first and with consecutive ids.
    fn compile(
        &mut self,
        by_strength: &BTreeMap<Strength, Vec<String>>,
    ) -> Result<SignalList, RulesError> {
        let (first_id, mut signals) = (self.index.signal_count(), Vec::new());
        for (strength, patterns) in by_strength {
            for pattern in patterns {
                let pattern = Pattern::parse(pattern, |part| self.terms_of(part))?;
                self.index.add_signal(pattern.leading_terms());
                signals.push(Signal { weight: strength.weight(), pattern });
            }
        }
        Ok(SignalList { first_id, signals })
    }
}
