//! Finds the cause of a failure, with no model and no network.
//!
//! The lines that state it are split into words, searched once for every phrase in `data/signals`, and the
//! patterns that hold add weight to a cause and then to a retry class. Learned weights of single
//! words add to the patterns, and stand in where none holds.

mod explain;
mod facts;
mod priors;
mod retry_safety;
mod scoring;
#[cfg(test)]
mod tests;

use delx_domain::{Cause, Diagnosis, FailureLabel, Retry};

pub(crate) use self::facts::Facts;
use crate::embedded::RULES;
use crate::reader::{self, OutputKind, Reading};
use crate::signals::matches::Matches;
use crate::signals::rules::{Harm, Rules};
use crate::signals::words::Words;

/// A diagnosis, with the particulars that its playbook needs.
#[derive(Clone, Debug)]
pub struct Assessment {
    pub diagnosis: Diagnosis,
    /// What failed and on what evidence, in at most 160 characters.
    pub explanation: String,
    /// Whether the text outweighed a label that names another kind of failure.
    pub disagrees_with_label: bool,
    /// The delay that the failing service asked for. Present only when `retry` is `backoff`.
    pub retry_after_seconds: Option<u32>,
    pub(crate) facts: Facts,
    /// The named terms of the signal files that the text contains.
    pub(crate) terms: Vec<&'static str>,
    /// Whether the caller reports poor work, and the text shows no fault behind it.
    pub(crate) is_about_quality: bool,
    /// Whether the tool's own output says what to do.
    pub(crate) names_remedy: bool,
    /// Harm that the text says is already done.
    pub(crate) harm: Option<&'static Harm>,
}

impl Assessment {
    /// The same, for an operation that may have been carried out.
    pub fn in_doubt(mut self) -> Self {
        if self.diagnosis.retry == Retry::Backoff {
            (self.diagnosis.retry, self.retry_after_seconds) = (Retry::VerifyFirst, None);
        }
        self
    }
}

/// Diagnoses a report of an unknown operation. `text` may be empty.
pub fn diagnose(text: &str, label: Option<FailureLabel>) -> Assessment {
    assess(&reader::read(None, text), label)
}

/// Diagnoses a failure. `label` is what the caller thinks went wrong.
pub fn assess(reading: &Reading, label: Option<FailureLabel>) -> Assessment {
    let (rules, text): (&'static Rules, _) = (&RULES, reading.evidence.as_str());
    let words = Words::of(text);
    let matches = rules.search(text, &words);
    let facts = Facts::extract(text, &words, &matches, &rules.engine_terms);
    let (word_scores, has_status) = (rules.word_weights.of(&words), facts.status.is_some());
    let mut conclusion = scoring::conclude(
        rules,
        &scoring::ScoringInput { reading, matches: &matches, word_scores, label, has_status },
    );
    let harm = harm(rules, &matches).filter(|_| reading.kind == OutputKind::Prose);
    if harm.is_some() {
        conclusion.adjust_for_harm(rules);
    }

    let cause = conclusion.rules.cause;
    let searched = retry_safety::SearchedText {
        words: &words,
        matches: &matches,
        engine_terms: &rules.engine_terms,
    };
    let retry = retry_safety::safe_retry_class(conclusion.retry, cause, reading, &searched);
    let disagrees_with_label = label.is_some_and(|label| contradicts(cause, label));
    let signals = explain::signals(&conclusion, &facts, &rules.lexicon);
    let explanation = match harm {
        Some(_) => "Harm is already done, and another attempt can only add to it.".to_owned(),
        None => explain::explanation(&conclusion, &signals, label, disagrees_with_label),
    };
    Assessment {
        explanation,
        diagnosis: Diagnosis {
            failure_type: cause.failure_type(),
            cause,
            retry,
            signals,
            confidence: conclusion.confidence,
        },
        disagrees_with_label,
        retry_after_seconds: facts.delay_seconds.filter(|_| retry == Retry::Backoff),
        facts,
        terms: terms(rules, &matches, reading),
        is_about_quality: cause == Cause::Unknown
            && label.is_some_and(|label| label.failure_type().is_none()),
        names_remedy: !reading.remedy.is_empty(),
        harm,
    }
}

fn harm<'r>(rules: &'r Rules, matches: &Matches) -> Option<&'r Harm> {
    rules.harms.iter().find(|harm| {
        harm.signals.candidates(matches).any(|signal| signal.pattern.find(matches).is_some())
    })
}

/// The named terms of the evidence, and of what says more of the subject and has no vote on the
/// cause: the operation, and the kind of tool that answered.
fn terms(rules: &'static Rules, matches: &Matches, reading: &Reading) -> Vec<&'static str> {
    let kind = match reading.kind {
        OutputKind::TestRunner => "test",
        OutputKind::Checker => "compiler",
        OutputKind::Prose | OutputKind::Crash | OutputKind::Program | OutputKind::Tool => "",
    };
    let subject = [reading.operation.as_str(), kind].join("\n");
    let about = (subject.len() > 1).then(|| rules.search(&subject, &Words::of(&subject)));
    let is_present =
        |term| matches.has(term) || about.as_ref().is_some_and(|about| about.has(term));
    (0..)
        .zip(&rules.term_names)
        .filter(|(term, _)| is_present(*term))
        .map(|(_, it)| it.as_str())
        .collect()
}

fn contradicts(cause: Cause, label: FailureLabel) -> bool {
    match label {
        // Every failure is an error, so a more exact answer only refines this label.
        FailureLabel::Error => false,
        _ if cause == Cause::Unknown => false,
        FailureLabel::RateLimit => cause != Cause::RateLimited,
        _ => label.failure_type() != Some(cause.failure_type()),
    }
}

#[cfg(test)]
pub(crate) fn is_term(name: &str) -> bool {
    RULES.term_names.iter().any(|known| known == name)
}
