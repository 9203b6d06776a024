//! Writes `data/word_weights.txt` by multinomial logistic regression, on the incidents of
//! `eval/tuning.jsonl` and on the phrases of the signal files, which know many more words.

use std::collections::BTreeSet;

use delx_domain::Cause;
use serde::Deserialize;
use strum::VariantArray;

use super::compile::{FILES, File};
use super::rules::Strength;
use super::word_weights::{CauseWeights, length_factor, roots};
use super::words::Words;

const ROUNDS: usize = 80;
const LEARNING_RATE: f32 = 0.2;
const MOMENTUM: f32 = 0.85;
const DECAY: f32 = 0.12;
/// This many phrases of a signal make one example, about as long as an incident.
const PHRASES_PER_EXAMPLE: usize = 8;
/// What an example made of phrases counts for, against 1 for an incident.
const PHRASE_IMPORTANCE: f32 = 0.4;
/// Keeps a rare word from looking certain of its cause.
const SMOOTHING: f32 = 0.1;
/// Brings the regression's log-odds to the scale of the signals' strengths.
const SCALE: f32 = 2.0;
/// The smallest weight that is written. Smaller ones would triple the file and decide nothing.
const MIN_WEIGHT: f32 = 1.0;
const HEADER: &str = "\
# Generated from eval/tuning.jsonl and data/signals; do not edit. To write it again:
# cargo test -p delx-planner write_word_weights -- --ignored
";

#[derive(Deserialize)]
struct Incident {
    summary: String,
    cause: Cause,
}

struct Example {
    /// The indexes of the example's roots in the vocabulary.
    indexes: Vec<usize>,
    column: usize,
    importance: f32,
}

fn train(jsonl: &str, signal_files: &[&str]) -> String {
    let incidents = jsonl.lines().map(|line| (serde_json::from_str(line).unwrap(), 1.0));
    let phrases = signal_files.iter().flat_map(|source| phrase_lists(source));
    let read = |(Incident { summary, cause }, importance)| {
        (roots(&Words::of(&summary)).map(str::to_owned).collect::<BTreeSet<_>>(), cause, importance)
    };
    let texts: Vec<_> =
        incidents.chain(phrases.map(|list| (list, PHRASE_IMPORTANCE))).map(read).collect();
    let vocabulary: BTreeSet<_> = texts.iter().flat_map(|(roots, ..)| roots).collect();
    let vocabulary: Vec<_> = vocabulary.into_iter().map(String::as_str).collect();
    let index = |root: &String| vocabulary.binary_search(&root.as_str()).unwrap();
    let examples = texts.iter().map(|(roots, cause, importance)| Example {
        indexes: roots.iter().map(index).collect(),
        column: *cause as usize,
        importance: *importance,
    });
    render(&vocabulary, &fit(&examples.collect::<Vec<_>>(), vocabulary.len()))
}

/// The phrases that speak for each cause, without the pattern syntax.
fn phrase_lists(source: &str) -> Vec<Incident> {
    let mut lists = Vec::new();
    for (cause, mut entry) in toml::from_str::<File>(source).unwrap().cause {
        entry.signals.remove(&Strength::Against);
        for pattern in entry.signals.values().flatten().chain([&entry.hints]) {
            let wanted = pattern.split('&').filter(|part| !part.trim().starts_with('!'));
            let phrases: Vec<_> = wanted
                .flat_map(|part| part.split(['|', '>', '~']))
                .filter(|phrase| !phrase.contains(['@', '{']))
                .map(|phrase| phrase.replace('*', ""))
                .collect();
            let chunks = phrases.chunks(PHRASES_PER_EXAMPLE);
            lists.extend(chunks.map(|chunk| Incident { summary: chunk.join(". "), cause }));
        }
    }
    lists
}

/// How specific each word is to a few causes, with a mean of 1. A specific word may grow heavier.
fn specificities(examples: &[Example], vocabulary_size: usize) -> Vec<f32> {
    let mut sizes = CauseWeights::default();
    examples.iter().for_each(|example| sizes[example.column] += example.importance);
    let even_size = (examples.len() / sizes.len()) as f32;
    let mut counts = vec![sizes.map(|_| SMOOTHING); vocabulary_size];
    for &Example { ref indexes, column, importance } in examples {
        for &index in indexes {
            counts[index][column] += importance * even_size / sizes[column];
        }
    }
    let divergence_from_even = |row: &CauseWeights| {
        let total: f32 = row.iter().sum();
        let shares = row.iter().map(|count| count / total);
        SMOOTHING + shares.map(|share| share * (share * row.len() as f32).ln()).sum::<f32>()
    };
    let divergences: Vec<_> = counts.iter().map(divergence_from_even).collect();
    let mean = divergences.iter().sum::<f32>() / vocabulary_size as f32;
    divergences.iter().map(|divergence| divergence / mean).collect()
}

/// Fits the weights by gradient descent with momentum, over all examples at once so that their
/// order does not matter.
fn fit(examples: &[Example], vocabulary_size: usize) -> Vec<CauseWeights> {
    let specificities = specificities(examples, vocabulary_size);
    let mut weights = vec![CauseWeights::default(); vocabulary_size];
    let mut steps = weights.clone();
    for _ in 0..ROUNDS {
        for &Example { ref indexes, column: wanted, importance } in examples {
            let share = length_factor(indexes.len());
            let odds: CauseWeights = std::array::from_fn(|column| {
                (indexes.iter().map(|&index| weights[index][column]).sum::<f32>() * share).exp()
            });
            let total: f32 = odds.iter().sum();
            for (column, odds) in odds.iter().enumerate() {
                let error = (f32::from(column == wanted) - odds / total) * share * importance;
                for &index in indexes {
                    steps[index][column] += specificities[index] * error;
                }
            }
        }
        for (weight, step) in weights.iter_mut().flatten().zip(steps.iter_mut().flatten()) {
            *step -= DECAY * *weight;
            *weight += LEARNING_RATE * *step;
            *step *= MOMENTUM;
        }
    }
    weights
}

fn render(vocabulary: &[&str], weights: &[CauseWeights]) -> String {
    let mut file = HEADER.to_owned();
    for &cause in Cause::VARIANTS {
        let column = weights.iter().map(|row| (row[cause as usize] * SCALE).round());
        let mut entries: Vec<_> = vocabulary.iter().zip(column).collect();
        entries.retain(|(_, weight)| weight.abs() >= MIN_WEIGHT);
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
#[ignore = "rewrites data/word_weights.txt"]
fn write_word_weights() {
    let word_weights = train(include_str!("../../eval/tuning.jsonl"), FILES);
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/word_weights.txt"), word_weights)
        .unwrap();
}
