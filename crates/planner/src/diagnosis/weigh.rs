//! Turns the phrases found into a cause, a retry class and a confidence.

use delx_domain::{Cause, FailureLabel, FailureType, Retry};

use super::leanings::Leaning;
use super::lexicon::Hit;
use super::matches::Matches;
use super::rules::{CauseRules, Rules, Signal};

/// The head start of `unknown`, which any other cause must beat.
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
/// "Safe to repeat" is the costly mistake, so it needs this lead over every cause that is not.
const LEAST_LEAD_FOR_BACKOFF: f64 = 1.5;
/// Wording settles a close contest, but never lifts a strong signal over a decisive one.
const MOST_LEANING: f64 = 4.0;
/// For `unknown`, and for a cause that rests on the caller's label alone.
const UNSUPPORTED_CONFIDENCE: f64 = 0.3;

#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub weight: f64,
    /// What each signal in favour matched, strongest first.
    pub found: Vec<Vec<Hit>>,
}

struct Candidate<'r> {
    rules: &'r CauseRules,
    evidence: Evidence,
    score: f64,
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
    leaning: &Leaning,
    label: Option<FailureLabel>,
) -> Judgement<'r> {
    let label = label.filter(|&label| label != FailureLabel::Error);
    let weigh = |rules: &'r CauseRules| {
        let evidence = Evidence::for_cause(rules, matches);
        let lean = f64::from(leaning[rules.cause as usize]);
        Candidate { score: score(rules.cause, &evidence, lean, label), rules, evidence }
    };
    let mut ranked: Vec<_> = rules.causes.iter().map(weigh).collect();
    ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
    let Candidate { score, rules: winner, evidence: for_cause } = ranked.remove(0);
    let lead_over = |rival: Option<&Candidate>| score - rival.map_or(0.0, |rival| rival.score);

    let (mut retry, for_retry) = choose_retry(rules, winner, matches);
    let unrepeatable = ranked.iter().find(|rival| rival.rules.usual_retry != Retry::Backoff);
    // Of all labels, only this one says that the operation was turned away untouched.
    let is_shown = for_cause.weight >= LEAST_EVIDENCE || label == Some(FailureLabel::RateLimit);
    if retry == Retry::Backoff && !(is_shown && lead_over(unrepeatable) >= LEAST_LEAD_FOR_BACKOFF) {
        retry = Retry::VerifyFirst;
    }
    let confidence = if winner.cause == Cause::Unknown || for_cause.found.is_empty() {
        UNSUPPORTED_CONFIDENCE
    } else {
        confidence(lead_over(ranked.first()))
    };
    Judgement { rules: winner, retry, confidence, for_cause, for_retry }
}

fn score(cause: Cause, evidence: &Evidence, lean: f64, label: Option<FailureLabel>) -> f64 {
    let support = label.map_or(0.0, |label| label_support(label, cause));
    // Wording may strengthen evidence, but cannot stand in for it or overrule the caller.
    let lean = match cause {
        Cause::Unknown => lean.clamp(0.0, MOST_LEANING).min(LEAST_EVIDENCE + evidence.weight),
        _ if evidence.found.is_empty() => 0.0,
        _ => lean.clamp(-1.0, MOST_LEANING).min(1.0 + 1.5 * evidence.weight),
    };
    match label {
        None if cause == Cause::Unknown => LEAST_EVIDENCE + evidence.weight + lean,
        None => evidence.weight + lean,
        Some(_) if cause == Cause::Unknown => support,
        // The label and the text are one witness, so they overlap as signals do.
        Some(_) if support > 0.0 => {
            let shown = (evidence.weight + lean).max(0.0);
            support.max(shown) + support.min(shown) * FURTHER_SIGNAL_SHARE
        }
        Some(_) if evidence.weight > LABEL_WEIGHT => evidence.weight + lean,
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
