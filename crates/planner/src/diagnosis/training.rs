//! Writes `data/leanings.txt` from `eval/tuning.jsonl`, by multinomial logistic regression.

use std::collections::{BTreeMap, BTreeSet};

use delx_domain::Cause;
use serde::Deserialize;
use strum::VariantArray;

use super::leanings::{Leaning, roots, share_of_each};
use super::words::Words;

const ROUNDS: usize = 100;
const LEARNING_RATE: f32 = 0.5;
const DECAY: f32 = 0.06;
/// A word seen in one incident only would teach that incident, not its kind.
const LEAST_INCIDENTS: usize = 2;
/// Brings the regression's log-odds to the scale of the signals' strengths.
const SCALE: f32 = 2.0;
const LEAST_WEIGHT: f32 = 1.0;
const HEADER: &str = "\
# Generated from eval/tuning.jsonl; do not edit. To write it again:
# cargo test -p delx-planner write_leanings -- --ignored
";

#[derive(Deserialize)]
struct Incident {
    summary: String,
    cause: Cause,
}

pub(super) fn train(jsonl: &str) -> String {
    let read = |line| {
        let Incident { summary, cause } = serde_json::from_str(line).unwrap();
        (roots(&Words::of(&summary)).map(str::to_owned).collect::<BTreeSet<_>>(), cause)
    };
    let incidents: Vec<_> = jsonl.lines().map(read).collect();
    let mut counts = BTreeMap::<&str, usize>::new();
    for root in incidents.iter().flat_map(|(roots, _)| roots) {
        *counts.entry(root).or_default() += 1;
    }
    counts.retain(|_, count| *count >= LEAST_INCIDENTS);
    let vocabulary: Vec<&str> = counts.into_keys().collect();
    let places = |roots: &BTreeSet<String>| {
        roots.iter().filter_map(|root| vocabulary.binary_search(&root.as_str()).ok()).collect()
    };
    let examples: Vec<_> = incidents.iter().map(|(roots, cause)| (places(roots), *cause)).collect();
    render(&vocabulary, &fit(&examples, vocabulary.len()))
}

fn fit(examples: &[(Vec<usize>, Cause)], vocabulary_size: usize) -> Vec<Leaning> {
    let mut weights = vec![Leaning::default(); vocabulary_size];
    for _ in 0..ROUNDS {
        for (places, cause) in examples {
            let share = share_of_each(places.len());
            let odds: Leaning = std::array::from_fn(|column| {
                (places.iter().map(|&place| weights[place][column]).sum::<f32>() * share).exp()
            });
            let total: f32 = odds.iter().sum();
            for (column, odds) in odds.iter().enumerate() {
                let error = f32::from(column == *cause as usize) - odds / total;
                for &place in places {
                    weights[place][column] += LEARNING_RATE * share * error;
                }
            }
        }
        weights.iter_mut().flatten().for_each(|weight| *weight *= 1.0 - DECAY);
    }
    weights
}

fn render(vocabulary: &[&str], weights: &[Leaning]) -> String {
    let mut file = HEADER.to_owned();
    for &cause in Cause::VARIANTS {
        let column = weights.iter().map(|row| (row[cause as usize] * SCALE).round());
        let mut entries: Vec<_> = vocabulary.iter().zip(column).collect();
        entries.retain(|(_, weight)| weight.abs() >= LEAST_WEIGHT);
        entries.sort_by(|a, b| b.1.total_cmp(&a.1));
        file += &format!("\n[{cause}]\n");
        for line in entries.chunks(9) {
            let line: Vec<_> =
                line.iter().map(|(root, weight)| format!("{root}:{weight}")).collect();
            file += &(line.join(" ") + "\n");
        }
    }
    file
}

#[test]
#[ignore = "rewrites data/leanings.txt"]
fn write_leanings() {
    let leanings = train(include_str!("../../eval/tuning.jsonl"));
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/leanings.txt"), leanings).unwrap();
}
