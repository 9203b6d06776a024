//! Turns the phrases found into a cause, a retry class and a confidence.

use delx_domain::{Cause, FailureLabel, FailureType, Retry};

use super::lexicon::Hit;
use super::matches::Matches;
use super::rules::{CauseRules, Rules, Signal};

/// A cause needs more than one weak signal to be named.
const LEAST_EVIDENCE: f64 = 1.5;
/// Signals of one cause overlap, so all but the strongest count for this share.
const FURTHER_SIGNAL_SHARE: f64 = 0.5;
const HINT_WEIGHT: f64 = 0.8;
/// Keeps a long text from outweighing a strong signal by its length alone.
const MOST_HINTS: usize = 6;
/// The caller's label outweighs a fair signal and yields to a strong one.
const LABEL_WEIGHT: f64 = 4.0;
/// What the label adds to the cause that it stands for when the text says no more.
const LABEL_DEFAULT_WEIGHT: f64 = 0.5;
/// The head start of a cause's usual retry class: one fair signal overturns it.
const USUAL_RETRY_WEIGHT: f64 = 2.5;
/// Below this, a wrong "safe to repeat" is too likely to be worth saying.
const LEAST_EVIDENCE_FOR_BACKOFF: f64 = 2.9;

#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub weight: f64,
    /// What each signal in favour matched, strongest first.
    pub found: Vec<Vec<Hit>>,
}

pub(super) struct Judgement<'r> {
    pub rules: &'r CauseRules,
    pub retry: Retry,
    pub confidence: f64,
    pub for_cause: Evidence,
    pub for_retry: Evidence,
}

impl Evidence {
    pub fn for_cause(rules: &CauseRules, matches: &Matches) -> Self {
        let mut evidence = Self::gather(&rules.signals, matches);
        let mut hints: Vec<Hit> = Vec::new();
        for hit in matches.of(rules.hints).iter().filter(|hit| !matches.is_denied(hit)) {
            let is_new =
                hints.iter().all(|seen| seen.phrase != hit.phrase && seen.end <= hit.start);
            if is_new && !evidence.covers(hit) && hints.len() < MOST_HINTS {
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

    fn gather<'r>(signals: impl IntoIterator<Item = &'r Signal>, matches: &Matches) -> Self {
        let (mut strongest, mut total) = (0.0_f64, 0.0);
        let mut evidence = Self::default();
        for Signal { weight, pattern } in signals {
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

pub(super) fn judge<'r>(
    rules: &'r Rules,
    matches: &Matches,
    label: Option<FailureLabel>,
) -> Judgement<'r> {
    let mut ranked: Vec<_> = (rules.causes.iter())
        .map(|candidate| {
            let evidence = Evidence::for_cause(candidate, matches);
            let floor = if candidate.cause == Cause::Unknown { LEAST_EVIDENCE } else { 0.0 };
            let support = label.map_or(0.0, |label| label_support(label, candidate.cause));
            (evidence.weight.max(floor) + support, candidate, evidence)
        })
        .collect();
    // Of two equal causes, the one that does not invite a repeat is the safer mistake.
    let is_repeatable = |rules: &CauseRules| rules.usual_retry == Retry::Backoff;
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(is_repeatable(a.1).cmp(&is_repeatable(b.1))));
    let runner_up = ranked[1].0;
    let (score, winner, for_cause) = ranked.swap_remove(0);

    let (mut retry, for_retry) = choose_retry(rules, winner, matches);
    let is_stated = label == Some(FailureLabel::RateLimit) && winner.cause == Cause::RateLimited;
    if retry == Retry::Backoff && for_cause.weight < LEAST_EVIDENCE_FOR_BACKOFF && !is_stated {
        retry = Retry::VerifyFirst;
    }
    let confidence = if winner.cause == Cause::Unknown || for_cause.found.is_empty() {
        if score > LEAST_EVIDENCE { 0.3 } else { 0.2 }
    } else {
        confidence(score - runner_up)
    };
    Judgement { rules: winner, retry, confidence, for_cause, for_retry }
}

/// Follows the share of right causes at each margin in the tuning set, shaded down for new text.
fn confidence(margin: f64) -> f64 {
    let estimate = 0.97 - 0.55 * (-margin / 3.5).exp();
    (estimate * 100.0).round() / 100.0
}

fn choose_retry(rules: &Rules, winner: &CauseRules, matches: &Matches) -> (Retry, Evidence) {
    let mut best = (0.0, winner.usual_retry, Evidence::default());
    // In order of caution, which settles a tie.
    for retry in [Retry::VerifyFirst, Retry::NeverUnchanged, Retry::Backoff] {
        let groups = rules.retries.iter();
        let groups =
            groups.filter(|group| group.retry == retry && group.causes.contains(&winner.cause));
        let evidence = Evidence::gather(groups.flat_map(|group| &group.signals), matches);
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
        FailureLabel::Error => 0.0,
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
