//! Counts how one failure recurs, and says when that is a loop.

use serde::{Deserialize, Serialize};

use super::changes::Change;
use super::notice::{Loop, Priority};
use super::purpose::Purpose;
use super::step::Key;
use super::task::Task;

/// How many calls are counted besides the last.
const MAX_CALLS: usize = 3;
const ROUNDS_OF_EDITS: u32 = 4;
const VARIED_CALLS: usize = 3;
/// A loop is named again when it has gone on this many times as long.
const MUCH_WORSE: u32 = 4;
const MAX_FILES_NAMED: usize = 3;

/// How often one call has failed, and what that count was when the agent was last told of it.
#[derive(Serialize, Deserialize)]
struct Repeats {
    call: Key,
    times: u32,
    told_at: u32,
}

/// How a failure has recurred since the person last spoke.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Recurrences {
    total: u32,
    /// The latest calls, each with how often it has failed since anything at all changed. The one
    /// that failed last comes last.
    identical: Vec<Repeats>,
    /// How often it has come since the last edit or install.
    unfixed: u32,
    /// The different things that were run, up to [`VARIED_CALLS`].
    distinct: Vec<Key>,
    /// How many times it has come back after an edit or an install.
    rounds: u32,
    /// The files that were edited last in those rounds.
    files: Vec<String>,
    /// What `total` was when the agent was last told that it repeats, and that it outlives edits.
    repeats_told_at: u32,
    rounds_told_at: u32,
}

impl Recurrences {
    /// How often the last call has failed with nothing changed.
    pub fn repeats(&self) -> u32 {
        self.identical.last().map_or(1, |repeats| repeats.times)
    }

    pub fn forget_calls(&mut self) {
        self.identical.clear();
    }

    pub fn has_outlived_an_edit(&self) -> bool {
        self.rounds > 0
    }

    /// Counts one more occurrence, with the changes `since` the last.
    pub fn count(&mut self, call: Key, task: &Task, since: &[&Change]) {
        self.identical.retain(|_| since.is_empty());
        let earlier = self.identical.extract_if(.., |repeats| repeats.call == call).last();
        let repeats = earlier.unwrap_or(Repeats { call, times: 0, told_at: 0 });
        self.identical.drain(..self.identical.len().saturating_sub(MAX_CALLS));
        self.identical.push(Repeats { times: repeats.times + 1, ..repeats });
        if self.total > 0 && since.iter().any(|change| change.purpose.is_deliberate_change()) {
            (self.rounds, self.unfixed) = (self.rounds + 1, 0);
            for edit in since.iter().filter(|it| it.purpose == Purpose::Edit && !it.text.is_empty())
            {
                self.files.retain(|file| *file != edit.text);
                self.files.insert(0, edit.text.clone());
            }
            self.files.truncate(MAX_FILES_NAMED);
        }
        (self.total, self.unfixed) = (self.total + 1, self.unfixed + 1);
        let variant = Key::of((&task.text, &task.options));
        if self.distinct.len() < VARIED_CALLS && !self.distinct.contains(&variant) {
            self.distinct.push(variant);
        }
    }

    /// The loop that the counts show, unless the agent has been told of it and it is not much worse.
    pub fn new_loop(
        &mut self,
        headline: &str,
        task: &Task,
        since: &[&Change],
    ) -> Option<(Loop, Priority)> {
        let (headline, times) = (headline.to_owned(), self.total);
        let edits = since.iter().filter(|change| change.purpose == Purpose::Edit).count();
        let was_undone =
            since.iter().any(|change| change.undoes) && (self.rounds >= 2 || edits >= 2);
        if self.unfixed == 1 && (self.rounds >= ROUNDS_OF_EDITS || was_undone) {
            let (rounds, files) = (self.rounds, self.files.clone());
            let found = Loop::OutlivesEdits { headline, rounds, files, was_undone };
            return Some((found, tell(&mut self.rounds_told_at, times)?));
        }
        // An agent that knows of the error is told of a call only when it persists in that call.
        let least = if self.repeats_told_at == 0 { 2 } else { 3 };
        if let Some(repeats) = self.identical.last_mut().filter(|it| it.times >= least) {
            let priority = tell(&mut repeats.told_at, repeats.times)?;
            self.repeats_told_at = times;
            return Some((
                Loop::SameCall { headline, call: task.label(), times: repeats.times },
                priority,
            ));
        }
        if self.unfixed < 3 && self.distinct.len() < VARIED_CALLS {
            return None;
        }
        let found = Loop::SameError { headline, times, is_varied: self.distinct.len() > 1 };
        Some((found, tell(&mut self.repeats_told_at, times)?))
    }
}

/// Notes that the agent is told of a loop at this `count`, unless it was told and the loop is not
/// much worse.
fn tell(told_at: &mut u32, count: u32) -> Option<Priority> {
    let priority = if *told_at == 0 && count > 2 { Priority::Usual } else { Priority::Low };
    (count >= *told_at * MUCH_WORSE).then(|| {
        *told_at = count;
        priority
    })
}
