//! Scores each cause on the phrases found, and concludes a cause, a retry class and a confidence.

use delx_domain::{Cause, FailureLabel, FailureType, Retry};

use super::priors::AGENT_CAUSES;
use crate::reader::{OutputKind, Reading};
use crate::signals::lexicon::Hit;
use crate::signals::matches::Matches;
use crate::signals::rules::{CauseRules, Rules, Signal, Strength};
use crate::signals::word_weights::WordScores;

/// The head start of `unknown`, which any other cause must beat.
const UNKNOWN_WEIGHT: f64 = 2.5;
/// What the signals alone must weigh before anything is called safe to repeat.
const MIN_EVIDENCE_FOR_BACKOFF: f64 = 1.5;
/// Signals of one cause overlap, so all but the strongest count for this share.
const FURTHER_SIGNAL_SHARE: f64 = 0.5;
const HINT_WEIGHT: f64 = 0.8;
/// The most hints that count, so that a long text cannot outweigh a strong signal by its length.
const MAX_HINTS: usize = 6;
/// The weight of the caller's label, which outweighs a fair signal and yields to a strong one.
const LABEL_WEIGHT: f64 = 4.0;
/// What the label adds to the cause that it stands for when the text says no more.
const LABEL_DEFAULT_WEIGHT: f64 = 0.5;
/// The head start of a cause's usual retry class: one fair signal overturns it.
const USUAL_RETRY_WEIGHT: f64 = 2.5;
/// The lead that `backoff` needs over every cause that is unsafe to repeat. A wrong "safe to
/// repeat" is the costly mistake.
const MIN_LEAD_FOR_BACKOFF: f64 = 1.5;
/// The most that word weights add to a cause: more than a strong signal, and less than a decisive
/// one.
const MAX_WORD_SCORE: f64 = 9.0;
/// The most that word weights take from a cause.
const MAX_WORD_PENALTY: f64 = 2.0;
/// The score from which word weights count for a cause that no known phrase supports.
const MIN_WORD_SCORE_ALONE: f64 = 3.0;
/// What the other words must score before word weights add to a single weak signal.
const MIN_WORD_SCORE_BESIDE_A_WEAK_WORD: f32 = 1.0;
/// The head start of the cause that is usual for the kind of output. A strong signal overturns it.
const USUAL_CAUSE_WEIGHT: f64 = 5.5;
/// The confidence in `unknown`, and in a cause that rests only on the label or on word weights.
const UNSUPPORTED_CONFIDENCE: f64 = 0.3;
/// The highest confidence for a text that names a subject, such as billing, and may report no
/// failure at all.
const MAX_CONFIDENCE_WITHOUT_FAILURE: f64 = 0.45;

/// The signals that hold for one cause or retry class, and their combined weight.
#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub weight: f64,
    /// What each signal in favour matched, strongest first.
    pub found: Vec<Vec<Hit>>,
}

/// One cause, with its evidence and its final score.
struct ScoredCause<'r> {
    rules: &'r CauseRules,
    evidence: Evidence,
    score: f64,
}

/// The winning cause and retry class, with the evidence for each.
pub(super) struct Conclusion<'r> {
    pub rules: &'r CauseRules,
    pub retry: Retry,
    pub confidence: f64,
    pub for_cause: Evidence,
    pub for_retry: Evidence,
    pub basis: Basis,
}

/// What a cause rests on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Basis {
    /// Signals, the caller's label, or nothing at all.
    Evidence,
    /// The learned weights of words that are in no known phrase.
    WordWeights,
    /// The format of a tool's output.
    Format,
}

/// Everything from which the causes are scored.
pub(super) struct ScoringInput<'a> {
    pub reading: &'a Reading,
    pub matches: &'a Matches,
    pub word_scores: WordScores,
    pub label: Option<FailureLabel>,
    pub has_status: bool,
}

impl<'r> Conclusion<'r> {
    /// Adjusts the conclusion for a report of harm that is already done. Such a report names what
    /// was harmed, which is not the cause: the "deleted" of a dropped table is no `not_found`.
    pub fn adjust_for_harm(&mut self, rules: &'r Rules) {
        let explains_harm = AGENT_CAUSES.contains(&self.rules.cause)
            || matches!(
                self.rules.cause,
                Cause::CodeDefect | Cause::Configuration | Cause::WriteConflict
            );
        let unknown = rules.causes.iter().find(|rules| rules.cause == Cause::Unknown);
        if let Some(unknown) = unknown.filter(|_| !explains_harm) {
            (self.rules, self.confidence) = (unknown, UNSUPPORTED_CONFIDENCE);
            (self.retry, self.for_cause) = (unknown.usual_retry, Evidence::default());
        }
        if self.retry == Retry::Backoff {
            self.retry = Retry::VerifyFirst;
        }
    }
}

impl Evidence {
    pub fn for_cause(rules: &CauseRules, matches: &Matches) -> Self {
        let mut evidence = Self::gather(rules.signals.candidates(matches), matches);
        let mut hints: Vec<Hit> = Vec::new();
        for hit in matches.of(rules.hints).iter().filter(|hit| !matches.is_denied(hit)) {
            let is_new =
                hints.iter().all(|seen| seen.phrase != hit.phrase && seen.end <= hit.start);
            if is_new && !evidence.covers(hit) && hints.len() < MAX_HINTS {
                hints.push(*hit);
            }
        }
        evidence.weight += HINT_WEIGHT * hints.len() as f64;
        // Hints are poor evidence to show, unless they are all there is.
        if evidence.found.is_empty() {
            evidence.found.extend(hints.into_iter().map(|hit| vec![hit]));
        }
        evidence
    }

    /// Sums the signals that hold. A signal whose words are already counted adds nothing, unless it
    /// is the strongest so far.
    fn gather<'r>(signals: impl Iterator<Item = &'r Signal>, matches: &Matches) -> Self {
        let (mut strongest, mut total) = (0.0_f64, 0.0);
        let mut evidence = Self::default();
        for Signal { weight, pattern, .. } in signals {
            let Some(hits) = pattern.find(matches) else { continue };
            if *weight < 0.0 {
                evidence.weight += weight;
            } else if *weight > strongest || !hits.iter().all(|hit| evidence.covers(hit)) {
                strongest = strongest.max(*weight);
                total += weight;
                evidence.found.push(hits);
            }
        }
        evidence.weight += strongest + (total - strongest) * FURTHER_SIGNAL_SHARE;
        evidence
    }

    /// Whether these words have been counted already.
    fn covers(&self, hit: &Hit) -> bool {
        self.found.iter().flatten().any(|seen| seen.start <= hit.start && hit.end <= seen.end)
    }
}

/// Picks the cause with the highest score, and then its retry class and confidence.
pub(super) fn conclude<'r>(rules: &'r Rules, input: &ScoringInput) -> Conclusion<'r> {
    let ScoringInput { reading, matches, .. } = *input;
    let label = input.label.filter(|&label| label != FailureLabel::Error);
    let mut ranked: Vec<_> = rules.causes.iter().map(|it| score_cause(it, input, label)).collect();
    ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
    let ScoredCause { score, rules: winner, evidence: for_cause } = ranked.remove(0);
    let lead_over = |rival: Option<&ScoredCause>| score - rival.map_or(0.0, |rival| rival.score);

    let is_stated = reading.stated_cause.is_some();
    let is_usual = reading.kind.usual_cause() == Some(winner.cause);
    let (mut retry, for_retry) = match reading.stated_cause {
        Some((_, Some(retry))) => (retry, Evidence::default()),
        // A defect that a test or a compiler reports leaves no work half done, whatever its words.
        _ if winner.cause == Cause::CodeDefect && is_usual => {
            (winner.usual_retry, Evidence::default())
        }
        _ => choose_retry(rules, winner, matches),
    };
    let unrepeatable = ranked.iter().find(|rival| rival.rules.usual_retry != Retry::Backoff);
    // Of all labels, only `rate_limit` says that the operation was rejected before it had any
    // effect.
    let is_shown = is_stated
        || for_cause.weight >= MIN_EVIDENCE_FOR_BACKOFF
        || label == Some(FailureLabel::RateLimit);
    if retry == Retry::Backoff && !(is_shown && lead_over(unrepeatable) >= MIN_LEAD_FOR_BACKOFF) {
        retry = Retry::VerifyFirst;
    }
    let has_failed = label.is_some() || reading.kind != OutputKind::Prose;
    let (basis, confidence) = if is_stated || is_usual {
        (Basis::Format, reading.kind.confidence(is_stated))
    } else if winner.cause == Cause::Unknown {
        (Basis::Evidence, UNSUPPORTED_CONFIDENCE)
    } else if for_cause.found.is_empty() {
        (if label.is_some() { Basis::Evidence } else { Basis::WordWeights }, UNSUPPORTED_CONFIDENCE)
    } else if has_failed || reports_failure(rules, matches, &for_cause) {
        (Basis::Evidence, confidence(lead_over(ranked.first())))
    } else {
        (Basis::Evidence, confidence(lead_over(ranked.first())).min(MAX_CONFIDENCE_WITHOUT_FAILURE))
    };
    Conclusion { rules: winner, retry, confidence, for_cause, for_retry, basis }
}

fn score_cause<'r>(
    rules: &'r CauseRules,
    input: &ScoringInput,
    label: Option<FailureLabel>,
) -> ScoredCause<'r> {
    let (cause, kind) = (rules.cause, input.reading.kind);
    let evidence = Evidence::for_cause(rules, input.matches);
    // The word weights were learned from prose, so only in prose can they back a weak signal.
    let is_backed = kind == OutputKind::Prose
        && input.word_scores.without_heaviest[cause as usize] >= MIN_WORD_SCORE_BESIDE_A_WEAK_WORD;
    let is_one_weak_word =
        evidence.weight <= Strength::Weak.weight() && cause != Cause::Unknown && !is_backed;
    // The words of "not a rate limit" have weight for the very cause that they rule out.
    let word_score = match f64::from(input.word_scores.total[cause as usize]) {
        word_score
            if word_score > 0.0
                && (is_one_weak_word || is_ruled_out(rules, input.matches, &evidence)) =>
        {
            0.0
        }
        word_score => word_score,
    };
    let is_labelled = label.is_some_and(|label| label_support(label, cause) > 0.0);
    let score = match input.reading.stated_cause {
        Some((stated, _)) if stated == cause => f64::MAX,
        _ if kind.usual_cause() == Some(cause) && label.is_none() => {
            score(cause, &evidence, word_score, label).max(USUAL_CAUSE_WEIGHT)
        }
        _ if !is_labelled && evidence.weight < kind.min_evidence(cause, input.has_status) => 0.0,
        _ => score(cause, &evidence, word_score, label),
    };
    ScoredCause { score, rules, evidence }
}

/// Whether the text denies a strong signal of the cause, and shows nothing as strong for it.
fn is_ruled_out(rules: &CauseRules, matches: &Matches, evidence: &Evidence) -> bool {
    let strong = Strength::Strong.weight();
    let mut signals =
        rules.signals.candidates(matches).take_while(|signal| signal.weight >= strong);
    evidence.weight < strong && signals.any(|signal| signal.pattern.is_denied(matches))
}

/// Whether the text reports a failure, and does not just name a subject. That takes a word for
/// failure, or a strong signal in a text that is no report of ordinary work.
fn reports_failure(rules: &Rules, matches: &Matches, evidence: &Evidence) -> bool {
    matches.of(rules.engine_terms.trouble).iter().any(|hit| !matches.is_denied(hit))
        || (evidence.weight >= Strength::Strong.weight()
            && !matches.has(rules.engine_terms.routine))
}

/// Combines the evidence, the word weights and the caller's label into one score.
fn score(cause: Cause, evidence: &Evidence, word_score: f64, label: Option<FailureLabel>) -> f64 {
    let support = label.map_or(0.0, |label| label_support(label, cause));
    // Word weights alone never overrule the caller's label.
    let word_score = match cause {
        Cause::Unknown => word_score.clamp(0.0, MAX_WORD_SCORE),
        _ if evidence.found.is_empty()
            && (label.is_some() || word_score < MIN_WORD_SCORE_ALONE) =>
        {
            0.0
        }
        _ => word_score.clamp(-MAX_WORD_PENALTY, MAX_WORD_SCORE),
    };
    match label {
        None if cause == Cause::Unknown => UNKNOWN_WEIGHT + evidence.weight + word_score,
        None => evidence.weight + word_score,
        Some(_) if cause == Cause::Unknown => support,
        // The label and the text come from the same caller, so they overlap as signals do.
        Some(_) if support > 0.0 => {
            let shown = (evidence.weight + word_score).max(0.0);
            support.max(shown) + support.min(shown) * FURTHER_SIGNAL_SHARE
        }
        Some(_) if evidence.weight > LABEL_WEIGHT => evidence.weight + word_score,
        Some(_) => evidence.weight,
    }
}

/// The confidence in a cause that has this `lead` over the next. The curve was fitted to the share
/// of right causes at each lead, on incidents that had not been tuned on.
fn confidence(lead: f64) -> f64 {
    let estimate = 0.97 / (1.0 + (0.55 * (0.9 - lead)).exp());
    (estimate * 100.0).round() / 100.0
}

fn choose_retry(rules: &Rules, winner: &CauseRules, matches: &Matches) -> (Retry, Evidence) {
    let mut best = (0.0, winner.usual_retry, Evidence::default());
    // The classes are in order of caution, so the more cautious one wins a tie.
    for retry in [Retry::VerifyFirst, Retry::NeverUnchanged, Retry::Backoff] {
        let groups = rules.retries.iter();
        let groups =
            groups.filter(|group| group.retry == retry && group.causes.contains(&winner.cause));
        let signals = groups.flat_map(|group| group.signals.candidates(matches));
        let evidence = Evidence::gather(signals, matches);
        let head_start = if retry == winner.usual_retry { USUAL_RETRY_WEIGHT } else { 0.0 };
        let score = evidence.weight.max(0.0) + head_start;
        if score > best.0 {
            best = (score, retry, evidence);
        }
    }
    (best.1, best.2)
}

/// What the caller's label adds to the score of `cause`.
fn label_support(label: FailureLabel, cause: Cause) -> f64 {
    let default = default_cause(label);
    match label {
        _ if cause == default => LABEL_WEIGHT + LABEL_DEFAULT_WEIGHT,
        // A 429 is often spent credit, which the text must be free to show.
        FailureLabel::RateLimit => 0.0,
        _ if label.failure_type() == Some(cause.failure_type()) => LABEL_WEIGHT,
        _ => 0.0,
    }
}

/// The label's only cause, or the one whose playbook does least harm if the guess is wrong.
fn default_cause(label: FailureLabel) -> Cause {
    match label.failure_type() {
        _ if label == FailureLabel::RateLimit => Cause::RateLimited,
        Some(FailureType::Timeout) => Cause::Timeout,
        Some(FailureType::Rejection) => Cause::InvalidRequest,
        Some(FailureType::Economic) => Cause::CostRunaway,
        Some(FailureType::Memory) => Cause::ContextLost,
        Some(FailureType::Loop) => Cause::Repetition,
        Some(FailureType::Conflict) => Cause::WriteConflict,
        Some(FailureType::Hallucination) => Cause::FabricatedReference,
        Some(FailureType::Deprecation) => Cause::Deprecated,
        Some(FailureType::Error) | None => Cause::Unknown,
    }
}
