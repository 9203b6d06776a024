//! What an agent's own words for its state amount to.

use super::condition::Condition;
use crate::text::words;

const CRITICAL: &str =
    "blocked broken crashed critical dead down failed failing offline outage stuck";
const DEGRADED: &str = "degraded error errors overloaded slow unhealthy unstable warn warning";
const GOOD: &str = "alive clear fine good green healthy idle low nominal normal ok okay operational \
    running stable up well working";
const MENDED: &str = "cleared fixed recovered repaired resolved";
/// With the `t` of "isn't".
const NEGATIONS: &str = "0 false n na never no none not nothing t without zero";
/// What makes the next word a state, as in "the database is down".
const BEING: &str = "am are be been currently got is keeps m now re s still went";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The condition that a label or a sentence names, with our word for why. `milder` lists further
/// words for a degraded one. `None` when it names no condition.
pub(super) fn read(text: &str, milder: &str) -> Option<(Condition, String)> {
    let clauses = text.split([',', ';', '.', '!', '\n']).enumerate();
    let placed = clauses.flat_map(|(nth, clause)| words(clause).map(move |word| (nth, word)));
    let (clause_of, said): (Vec<_>, Vec<_>) = placed.take(64).unzip();
    let lower = text.to_lowercase();
    let is_mended = said.iter().any(|word| is_in(MENDED, word));
    let mut found = said.iter().enumerate().filter_map(|(index, word)| {
        let follows = |list| said[..index].iter().rev().take(2).any(|word| is_in(list, word));
        // Within a sentence, "the dead letter queue" is no state.
        let is_a_state = index == 0 || said.len() <= 3 || follows(BEING);
        let condition = match () {
            () if is_in(CRITICAL, word) => Condition::Critical,
            () if is_in(DEGRADED, word) || is_in(milder, word) => Condition::Degraded,
            () if is_in(GOOD, word) || is_in(MENDED, word) => Condition::Healthy,
            () => return None,
        };
        // A negation ends with its clause: "no progress, stuck" is stuck.
        let is_negated = (index.saturating_sub(2)..index)
            .any(|before| clause_of[before] == clause_of[index] && is_in(NEGATIONS, &said[before]))
            || lower.contains(&format!("{word}-free"));
        match (condition, is_negated) {
            (Condition::Healthy, true) => Some((index, Condition::Degraded, format!("not {word}"))),
            (Condition::Healthy, _) | (_, true) => Some((index, Condition::Healthy, String::new())),
            _ if is_mended && index > 0 && !follows("still") => None,
            _ => is_a_state.then(|| (index, condition, word.clone())),
        }
    });
    let first = found.next()?;
    // A state that opens the text was chosen on purpose. Otherwise the worst counts.
    let is_chosen = first.0 == 0 && !is_in(MENDED, &said[0]);
    let (_, condition, why) =
        if is_chosen { first } else { found.chain([first]).max_by_key(|(_, found, _)| *found)? };
    Some((condition, why))
}

/// "No database access" is a blocker, and "no blockers" is none.
pub(super) fn names_a_blocker(text: &str) -> bool {
    match &words(text).take(2).collect::<Vec<_>>()[..] {
        [] => false,
        [first, ..] if is_in("none nothing", first) => false,
        [only] => !is_in(NEGATIONS, only) && !is_in(GOOD, only),
        [first, next] if first == "all" => !is_in(GOOD, next),
        [first, next, ..] => {
            !(is_in(NEGATIONS, first)
                && is_in("a blocked blocker blockers current issues major", next))
        }
    }
}
