//! One failure, from when a window first sees it until it is over.

use std::mem::take;

use delx_domain::event::Operation;
use delx_domain::{Argument, Cause};
use serde::{Deserialize, Serialize};

use super::attempt::Tried;
use super::changes::{Change, Changes, TaskNumber};
use super::equivalence::is_same_work;
use super::notice::{Loop, Priority};
use super::purpose::Purpose;
use super::recurrences::Recurrences;
use super::step::{SeenFailure, Step};
use super::task::{Task, tasks_of};
use crate::reader::Invocation;

/// How many of the calls that failed in one way are followed.
const MAX_CALLS: usize = 3;
/// How soon after a failure a call can be its correction.
const CORRECTION_WITHIN: TaskNumber = 3;
/// How soon a mistake that was put right must come again to be counted with the last.
const MISTAKE_WITHIN: TaskNumber = 12;

/// A call that failed.
#[derive(Serialize, Deserialize)]
struct FailedCall {
    operation: Operation,
    arguments: Vec<Argument>,
    /// The indexes of its tasks that may be at fault, and have not passed since.
    suspects: Vec<usize>,
}

/// A failure that has not been got past.
#[derive(Serialize, Deserialize)]
pub(super) struct PendingFailure {
    pub failure: SeenFailure,
    /// The latest first.
    calls: Vec<FailedCall>,
    first_seen: TaskNumber,
    last_seen: TaskNumber,
    /// When its operation began to fail in another way.
    replaced_at: Option<TaskNumber>,
    recurrences: Recurrences,
}

impl PendingFailure {
    pub fn new(failure: SeenFailure, now: TaskNumber) -> Self {
        let recurrences = Recurrences::default();
        Self {
            failure,
            calls: Vec::new(),
            first_seen: now,
            last_seen: now,
            replaced_at: None,
            recurrences,
        }
    }

    pub fn start_count_afresh(&mut self) {
        self.recurrences = Recurrences::default();
    }

    /// How often the last call has failed in this way with nothing changed.
    pub fn repeats(&self) -> u32 {
        self.recurrences.repeats()
    }

    /// Notes that the failure is over, and returns whether its counts are still of use. They are for
    /// a mistake in a command, which an agent can put right and soon make again.
    pub fn keeps_counting(&mut self) -> bool {
        let is_of_a_command =
            |call: &FailedCall| matches!(Invocation::of(&call.operation), Invocation::Shell(_));
        let is_mistake = self.failure.outline.cause == Cause::InvalidRequest;
        self.recurrences.forget_calls();
        is_mistake && take(&mut self.calls).iter().any(is_of_a_command)
    }

    /// Whether the agent is going between edits and this failure.
    pub fn is_being_worked_on(&self, now: TaskNumber) -> bool {
        self.recurrences.has_outlived_an_edit() && now - self.last_seen <= CORRECTION_WITHIN
    }

    pub fn has_changes_since(&self, changes: &Changes) -> bool {
        changes.after(self.last_seen).any(|change| change.purpose.is_deliberate_change())
    }

    /// Notes that `task` has passed. If the failure is then over, it returns what was done about it.
    pub fn after_pass(&mut self, task: &Task, now: TaskNumber, changes: &Changes) -> Option<Tried> {
        let is_prepared = changes.after(self.last_seen).any(|it| it.purpose == Purpose::Prepare);
        let (failure, is_prompt) = (&self.failure, now - self.last_seen <= CORRECTION_WITHIN);
        let has_passed = |failed: &Task| {
            // Once a missing package is there, any run of the same kind shows it.
            let shows_it = is_prepared && failure.outline.missing.is_some() && !task.is_trial();
            failure.covers(task, failed)
                || shows_it && task.purpose != Purpose::Prepare && is_same_work(task, failed)
                || is_prompt && failure.is_corrected_by(task, failed)
        };
        let (tasks, index) = self.calls.iter_mut().find_map(|call| {
            let tasks = tasks_of(&call.operation, &call.arguments);
            let passed =
                call.suspects.extract_if(.., |index| tasks.get(*index).is_some_and(has_passed));
            let last = passed.last()?;
            call.suspects.is_empty().then_some((tasks, last))
        })?;
        Some(self.tried(&tasks, &tasks[index], task, changes))
    }

    /// Notes that `task` has failed in another way. That ends a failure to find something, if
    /// something was done about it and the task now gets further.
    pub fn after_other_failure(
        &mut self,
        task: &Task,
        other: &SeenFailure,
        now: TaskNumber,
        changes: &Changes,
    ) -> Option<Tried> {
        let (tasks, index) = self.call_redone_by(task)?;
        self.replaced_at.get_or_insert(now);
        let (own, new) = (&self.failure.outline, &other.outline);
        let tried = self.tried(&tasks, &tasks[index], task, changes);
        let gets_further = match (&own.missing, &new.missing) {
            (Some(name), _) if new.headline.contains(name) => false,
            (Some(_), Some(_)) => !other.lacks_runner_of(task) && !tried.is_empty(),
            // An edit may have brought in a defect that now comes first.
            _ => {
                self.failure.is_about_surroundings()
                    && new.cause == Cause::CodeDefect
                    && tried.has_commands()
            }
        };
        gets_further.then_some(tried)
    }

    /// Notes one more occurrence. It returns what was tried since the last, and any loop.
    pub fn recur(
        &mut self,
        step: &Step,
        tasks: &[Task],
        now: TaskNumber,
        changes: &Changes,
        is_poll: bool,
    ) -> (Tried, Option<(Loop, Priority)>) {
        if self.calls.is_empty() && now - self.last_seen > MISTAKE_WITHIN {
            self.start_count_afresh();
        }
        let suspects = self.failure.suspects(tasks);
        let task = suspects.last().map(|index| &tasks[*index]);
        // Only what was surely meant as a remedy is refuted.
        let since = Vec::from_iter(changes.after(self.last_seen));
        let deliberate = Vec::from_iter(
            since
                .iter()
                .copied()
                .filter(|it| it.purpose.is_deliberate_change() && !self.may_yet_work(it)),
        );
        let tried = task.and_then(|task| {
            let (before, index) = self.call_redone_by(task).filter(|_| task.is_shell)?;
            let is_rerun = self.failure.outline.cause == Cause::CodeDefect;
            let next = if is_rerun { &before[index] } else { task };
            Some(Tried::of(&self.failure, &not_among(&before, &deliberate), &before[index], next))
        });

        let is_known = |call: &FailedCall| call.operation.is_same(step.operation);
        self.calls.retain(|call| !is_known(call));
        let (operation, arguments) = (step.operation.clone(), step.details.arguments.clone());
        self.calls.insert(0, FailedCall { operation, arguments, suspects });
        self.calls.truncate(MAX_CALLS);
        (self.last_seen, self.replaced_at) = (now, None);
        let found = task.filter(|_| !is_poll).and_then(|task| {
            self.recurrences.count(step.call_key(), task, &since);
            self.recurrences.new_loop(&self.failure.outline.headline, task, &since)
        });
        (tried.unwrap_or_default(), found)
    }

    /// Whether `change` starts a service that may only have been slow to answer.
    fn may_yet_work(&self, change: &Change) -> bool {
        let is_unreachable = matches!(
            self.failure.outline.cause,
            Cause::Network | Cause::UpstreamUnavailable | Cause::Timeout
        );
        is_unreachable && change.starts_a_service()
    }

    /// The tasks of the latest failed call whose work `task` does again, and the index of that work.
    fn call_redone_by(&self, task: &Task) -> Option<(Vec<Task>, usize)> {
        self.calls.iter().find_map(|call| {
            let tasks = tasks_of(&call.operation, &call.arguments);
            let is_redone =
                |index: &usize| tasks.get(*index).is_some_and(|it| self.failure.covers(task, it));
            let index = call.suspects.iter().copied().find(is_redone)?;
            Some((tasks, index))
        })
    }

    fn tried(&self, call: &[Task], failed: &Task, next: &Task, changes: &Changes) -> Tried {
        let mut since = Vec::from_iter(changes.after(self.last_seen));
        if since.iter().all(|change| change.purpose != Purpose::Prepare) {
            since.extend(changes.after(self.first_seen).filter(|it| self.may_yet_work(it)).last());
        }
        // A defect that gave way to another was mended by then, and what followed was for the other.
        let is_before = |change: &&Change| self.replaced_at.is_none_or(|at| change.number < at);
        if self.failure.outline.cause == Cause::CodeDefect && since.iter().any(is_before) {
            since.retain(is_before);
        }
        Tried::of(&self.failure, &not_among(call, &since), failed, next)
    }
}

/// The `changes` without those that the failed call made too, as `source .env && make` does each time.
fn not_among<'a>(call: &[Task], changes: &[&'a Change]) -> Vec<&'a Change> {
    let own = Vec::from_iter(call.iter().map(Task::identity));
    changes.iter().copied().filter(|change| !own.contains(&change.identity)).collect()
}
