//! Judges which solved failures are like one that has no fix of its own.

use std::collections::BTreeSet;

use delx_domain::similarity::FailureOutline;

use crate::fingerprint::normalize;

/// The least share of their terms that two similar headlines have in common.
const MIN_SIMILARITY: f64 = 0.65;

/// The `solved` failures that are like `failure`, the nearest first.
pub fn rank_similar(failure: &FailureOutline, solved: Vec<FailureOutline>) -> Vec<FailureOutline> {
    let mut ranked = Vec::from_iter(solved.into_iter().map(|it| (similarity(failure, &it), it)));
    ranked.retain(|(similarity, _)| *similarity >= MIN_SIMILARITY);
    ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    ranked.into_iter().map(|(_, outline)| outline).collect()
}

/// Dice's coefficient of the headlines' terms. It is 0 when they name different causes, codes,
/// ports or versions, since the same words then describe another failure.
fn similarity(one: &FailureOutline, other: &FailureOutline) -> f64 {
    let (own_numbers, other_numbers) = (lasting_numbers(one), lasting_numbers(other));
    let numbers_agree =
        own_numbers.is_subset(&other_numbers) || other_numbers.is_subset(&own_numbers);
    if one.cause != other.cause || one.missing != other.missing || !numbers_agree {
        return 0.0;
    }
    if one.missing.is_some() {
        return 1.0;
    }
    let (own, theirs) = (one.terms(), other.terms());
    2.0 * own.intersection(&theirs).count() as f64 / (own.len() + theirs.len()).max(1) as f64
}

/// The codes, ports and versions in a headline: the numbers that a fingerprint keeps.
fn lasting_numbers(outline: &FailureOutline) -> BTreeSet<String> {
    let normalized = normalize(&outline.headline);
    let numbers = normalized.split(' ').filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    numbers.map(str::to_owned).collect()
}
