//! Reads an incident's text with no model and no network.
//!
//! The text is split into words, searched once for every phrase in `data/signals`, and the
//! patterns that hold add weight to a cause and then to a retry class. Learned weights of single
//! words add to the patterns, and stand in where none holds.

mod codes;
mod explain;
mod facts;
mod leanings;
mod lexicon;
mod matches;
mod pattern;
mod rules;
mod spelling;
mod symbol;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod weigh;
mod words;

use delx_domain::{Cause, Diagnosis, FailureLabel, Retry};

pub(crate) use self::facts::Facts;
use self::matches::Matches;
use self::rules::{RULES, Rules};
use self::words::Words;

/// A diagnosis, with the particulars that its playbook needs.
#[derive(Clone, Debug)]
pub struct Reading {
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
}

/// Diagnoses `text`, which may be empty. `label` is what the caller thinks went wrong.
pub fn diagnose(text: &str, label: Option<FailureLabel>) -> Reading {
    read(&RULES, text, label)
}

fn read(rules: &'static Rules, text: &str, label: Option<FailureLabel>) -> Reading {
    let words = Words::of(text);
    let matches = Matches::find(rules, text, &words);
    let facts = Facts::extract(text, &words, &matches, &rules.roles);
    let judgement = weigh::judge(rules, &matches, &rules.leanings.of(&words), label);

    let (cause, retry) = (judgement.rules.cause, judgement.retry);
    let disagrees_with_label = label.is_some_and(|label| contradicts(cause, label));
    let signals = explain::signals(&judgement, &facts, &rules.lexicon);
    let present = (0..).zip(&rules.names).filter(|(term, _)| matches.has(*term));
    Reading {
        explanation: explain::explanation(&judgement, &signals, label, disagrees_with_label),
        diagnosis: Diagnosis {
            failure_type: cause.failure_type(),
            cause,
            retry,
            signals,
            confidence: judgement.confidence,
        },
        disagrees_with_label,
        retry_after_seconds: facts.delay_seconds.filter(|_| retry == Retry::Backoff),
        facts,
        terms: present.map(|(_, name)| name.as_str()).collect(),
        is_about_quality: cause == Cause::Unknown
            && label.is_some_and(|label| label.failure_type().is_none()),
    }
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
    RULES.names.iter().any(|known| known == name)
}
