//! Turns the phrases found into a cause, a retry class and a confidence.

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
/// Keeps a long text from outweighing a strong signal by its length alone.
const MAX_HINTS: usize = 6;
/// The caller's label outweighs a fair signal and yields to a strong one.
const LABEL_WEIGHT: f64 = 4.0;
/// What the label adds to the cause that it stands for when the text says no more.
const LABEL_DEFAULT_WEIGHT: f64 = 0.5;
/// The head start of a cause's usual retry class: one fair signal overturns it.
const USUAL_RETRY_WEIGHT: f64 = 2.5;
/// "Safe to repeat" is the costly mistake, so it needs this lead over every cause that is not.
const MIN_LEAD_FOR_BACKOFF: f64 = 1.5;
/// Wording can outweigh a strong signal, but not a decisive one.
const MAX_WORD_SCORE: f64 = 9.0;
const MAX_WORD_PENALTY: f64 = 2.0;
/// Wording with no known phrase behind it counts only from this weight up.
const MIN_WORD_SCORE_ALONE: f64 = 3.0;
/// What the other words must lean before one weak word counts for more than itself.
const MIN_WORD_SCORE_BESIDE_A_WEAK_WORD: f32 = 1.0;
/// The head start of the cause that is usual for the kind of output. A strong signal overturns it.
const USUAL_CAUSE_WEIGHT: f64 = 5.5;
/// For `unknown`, and for a cause that rests on the caller's label or on wording alone.
const UNSUPPORTED_CONFIDENCE: f64 = 0.3;
/// For a text that names a subject, such as billing, and may tell of no failure at all.
const MAX_CONFIDENCE_WITHOUT_FAILURE: f64 = 0.45;

#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub weight: f64,
    /// What each signal in favour matched, strongest first.
    pub found: Vec<Vec<Hit>>,
}

struct ScoredCause<'r> {
    rules: &'r CauseRules,
    evidence: Evidence,
    score: f64,
}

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
    /// The leaning of words that are no known phrase.
    WordWeights,
    /// The format of a tool's output.
    Format,
}

/// What the cause is judged from.
pub(super) struct ScoringInput<'a> {
    pub reading: &'a Reading,
    pub matches: &'a Matches,
    pub word_scores: WordScores,
    pub label: Option<FailureLabel>,
    pub has_status: bool,
}

impl<'r> Conclusion<'r> {
    /// A report of harm names what was harmed, and that is not an obstacle: the "deleted" of a
    /// dropped table is no `not_found`.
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
        // The words of a test or a compiler do not tell of work that was left half done.
        _ if winner.cause == Cause::CodeDefect && is_usual => {
            (winner.usual_retry, Evidence::default())
        }
        _ => choose_retry(rules, winner, matches),
    };
    let unrepeatable = ranked.iter().find(|rival| rival.rules.usual_retry != Retry::Backoff);
    // Of all labels, only this one says that the operation was turned away untouched.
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
    // The leanings were learned from prose, so only there can they back a weak word.
    let is_backed = kind == OutputKind::Prose
        && input.word_scores.without_heaviest[cause as usize] >= MIN_WORD_SCORE_BESIDE_A_WEAK_WORD;
    let is_one_weak_word =
        evidence.weight <= Strength::Weak.weight() && cause != Cause::Unknown && !is_backed;
    // The words of "not a rate limit" lean towards the very cause that they rule out.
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

/// A strong signal needs no word of trouble beside it, except in a report of ordinary work.
fn reports_failure(rules: &Rules, matches: &Matches, evidence: &Evidence) -> bool {
    matches.of(rules.engine_terms.trouble).iter().any(|hit| !matches.is_denied(hit))
        || (evidence.weight >= Strength::Strong.weight()
            && !matches.has(rules.engine_terms.routine))
}

fn score(cause: Cause, evidence: &Evidence, word_score: f64, label: Option<FailureLabel>) -> f64 {
    let support = label.map_or(0.0, |label| label_support(label, cause));
    // Wording alone never overrules the caller.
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
        // The label and the text are one witness, so they overlap as signals do.
        Some(_) if support > 0.0 => {
            let shown = (evidence.weight + word_score).max(0.0);
            support.max(shown) + support.min(shown) * FURTHER_SIGNAL_SHARE
        }
        Some(_) if evidence.weight > LABEL_WEIGHT => evidence.weight + word_score,
        Some(_) => evidence.weight,
    }
}

/// Fitted to the share of right causes at each lead, on incidents that were not yet tuned on.
fn confidence(lead: f64) -> f64 {
    let estimate = 0.97 / (1.0 + (0.55 * (0.9 - lead)).exp());
    (estimate * 100.0).round() / 100.0
}

fn choose_retry(rules: &Rules, winner: &CauseRules, matches: &Matches) -> (Retry, Evidence) {
    let mut best = (0.0, winner.usual_retry, Evidence::default());
    // In order of caution, which settles a tie.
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
