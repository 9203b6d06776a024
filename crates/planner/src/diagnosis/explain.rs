//! Puts a conclusion into words, using only phrases from the signal files and validated codes.

use delx_domain::{Cause, FailureLabel};

use super::facts::Facts;
use super::scoring::{Basis, Conclusion};
use crate::signals::lexicon::{Hit, Lexicon};
use crate::signals::rules::Strength;

const MAX_SIGNALS: usize = 5;
const MAX_SIGNAL_CHARS: usize = 48;
const MAX_EXPLANATION_CHARS: usize = 160;

/// Lists the evidence for the cause, then for the retry class, then the other codes in the text.
pub(super) fn signals(conclusion: &Conclusion, facts: &Facts, lexicon: &Lexicon) -> Vec<String> {
    let for_retry = conclusion.for_retry.found.iter().take(1);
    let for_cause = conclusion.for_cause.found.iter();
    let mut shown: Vec<&Hit> = Vec::new();
    let mut phrases = match conclusion.basis {
        Basis::WordWeights => vec!["wording".to_owned()],
        Basis::Format if conclusion.for_cause.weight < Strength::Strong.weight() => {
            vec!["output format".to_owned()]
        }
        Basis::Format | Basis::Evidence => Vec::new(),
    };
    for hits in for_cause.clone().take(3).chain(for_retry).chain(for_cause.skip(3)) {
        let is_shown = |hit: &Hit| shown.iter().any(|s| s.start < hit.end && hit.start < s.end);
        if !hits.iter().any(is_shown) && !hits.is_empty() {
            shown.extend(hits);
            phrases.push(describe(hits, facts, lexicon));
        }
    }
    phrases.truncate(MAX_SIGNALS - usize::from(facts.status.is_some()));
    let codes = [
        facts.status.map(|status| format!("HTTP {status}")),
        facts.method.map(str::to_owned),
        facts.exit_code.map(|code| format!("exit code {code}")),
    ];
    let mut signals: Vec<String> = Vec::new();
    for signal in phrases.into_iter().chain(codes.into_iter().flatten()) {
        let is_new = !signals.iter().any(|known| known.eq_ignore_ascii_case(&signal));
        if is_new && signals.len() < MAX_SIGNALS && signal.chars().count() <= MAX_SIGNAL_CHARS {
            signals.push(signal);
        }
    }
    signals
}

/// Spells the phrases that one signal matched, without the pattern syntax.
fn describe(hits: &[Hit], facts: &Facts, lexicon: &Lexicon) -> String {
    let mut description = String::new();
    for (index, hit) in hits.iter().enumerate() {
        if index > 0 {
            description.push_str(if hits[index - 1].end == hit.start { " " } else { " … " });
        }
        match lexicon.spelling(hit.phrase) {
            "{variable}" => description.push_str("environment variable"),
            "{repeated-line}" => description.push_str("repeated line"),
            "{compiler-code}" => description.extend(facts.compiler_code.as_deref()),
            status if matches!(status.parse(), Ok(400..=599)) => {
                description.extend(["HTTP ", status])
            }
            phrase => {
                let letters = phrase.chars().filter(|letter| !matches!(letter, '*' | '='));
                description.extend(letters.map(|letter| if letter == '#' { 'N' } else { letter }));
            }
        }
    }
    description
}

/// One sentence that names the cause and cites as many of `signals` as fit.
pub(super) fn explanation(
    conclusion: &Conclusion,
    signals: &[String],
    label: Option<FailureLabel>,
    disagrees: bool,
) -> String {
    let summary = &conclusion.rules.summary;
    let is_unknown = conclusion.rules.cause == Cause::Unknown;
    let closing = match label {
        Some(label) if is_unknown && label.failure_type().is_none() => {
            return format!("The work missed what was wanted ({label}); no technical fault shows.");
        }
        _ if is_unknown => return format!("{summary}."),
        Some(label) if disagrees => format!(". The text disagrees with your label, {label}."),
        Some(label)
            if conclusion.for_cause.found.is_empty() && conclusion.basis != Basis::Format =>
        {
            return format!("{summary}, going only by your label, {label}.");
        }
        _ => ".".to_owned(),
    };
    let cited = (1..=signals.len().min(3)).rev().map(|count| signals[..count].join(", "));
    cited
        .map(|evidence| format!("{summary} (evidence: {evidence}){closing}"))
        .find(|sentence| sentence.chars().count() <= MAX_EXPLANATION_CHARS)
        .unwrap_or_else(|| format!("{summary}{closing}"))
}
