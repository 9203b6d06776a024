//! The recent steps of one context, and what each new step shows in the light of them.

use std::collections::VecDeque;

use delx_domain::{Fingerprint, Timestamp};
use serde::{Deserialize, Serialize};

use super::attempt::Tried;
use super::changes::{Changes, TaskNumber, UndoneEdits};
use super::equivalence::PassedCall;
use super::notice::{Budget, Loop, Priority};
use super::pending::PendingFailure;
use super::purpose::Purpose;
use super::repetition::RecentCalls;
use super::step::{Key, SeenFailure, Step, StepResult};
use super::task::Task;

const MAX_PENDING: usize = 24;
const MAX_REMEMBERED: usize = 64;

/// A bounded memory of one context's tool calls.
#[derive(Default, Serialize, Deserialize)]
pub struct Window {
    latest_task: TaskNumber,
    calls: RecentCalls,
    changes: Changes,
    /// The failure that was seen last comes last.
    pending: Vec<PendingFailure>,
    /// The failures that the model has met since its context began, and was told the history of.
    known_to_model: VecDeque<Fingerprint>,
    budget: Budget,
    /// Whether the agent has put its work aside, so that a check shows only how things were before.
    is_stashed: bool,
    /// The ids of the latest steps.
    ids: VecDeque<Key>,
    /// When the latest span ended, in microseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    latest_span: Option<i64>,
}

/// What one step shows.
#[derive(Debug, Default)]
pub struct Findings {
    /// The earlier failures that are now over.
    pub ended: Vec<Ended>,
    pub passed: PassedCall,
    /// The failures that were being repeated, and that the agent has now done something about.
    pub addressed: Vec<Fingerprint>,
    /// If the step failed: what had been tried since it last failed in this way.
    pub tried_in_vain: Tried,
    /// If the step failed: how often in a row it has done so with nothing changed.
    pub repeats: u32,
    /// A loop to tell the agent of.
    pub notice: Option<Loop>,
}

/// A failure that is over, and what got past it.
#[derive(Debug)]
pub struct Ended {
    pub fingerprint: Fingerprint,
    pub tried: Tried,
}

fn remember<T>(latest: &mut VecDeque<T>, item: T) {
    latest.push_back(item);
    if latest.len() > MAX_REMEMBERED {
        latest.pop_front();
    }
}

impl Window {
    /// Notes the id of a step, and returns whether it is new. A step can come twice, from two hooks.
    pub fn is_first_sight_of(&mut self, id: &[u8]) -> bool {
        let is_new = !self.ids.contains(&Key::of(id));
        if is_new {
            remember(&mut self.ids, Key::of(id));
        }
        is_new
    }

    /// Notes when a span ended, and returns whether no later one has been seen. One that was sent
    /// again, or was overtaken, says nothing of how things stand.
    pub fn is_latest_span(&mut self, ended_micros: i64) -> bool {
        self.latest_span = self.latest_span.max(Some(ended_micros));
        self.latest_span == Some(ended_micros)
    }

    /// Whether any failure is being followed.
    pub fn follows_a_failure(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Starts every count afresh, since a person has spoken. Failures are still followed.
    pub fn after_prompt(&mut self) {
        (self.calls, self.is_stashed) = (RecentCalls::default(), false);
        self.pending.iter_mut().for_each(PendingFailure::start_count_afresh);
    }

    /// Forgets what the model has forgotten. It may then read its files again, and be told a fix again.
    pub fn after_compaction(&mut self) {
        self.calls = RecentCalls::default();
        self.known_to_model.clear();
    }

    /// Whether what is known of this failure would be news to the model.
    pub fn is_news(&self, failure: &Fingerprint) -> bool {
        !self.known_to_model.contains(failure)
    }

    /// Notes that the model knows what delx does of this failure.
    pub fn note_known(&mut self, failure: &Fingerprint) {
        if self.is_news(failure) {
            remember(&mut self.known_to_model, failure.clone());
        }
    }

    /// Takes a notice that is of no loop from the budget, if it allows one.
    pub fn may_speak(&mut self, now: Timestamp) -> bool {
        self.budget.spend(Priority::Usual, now)
    }

    /// Whether no step has been observed.
    pub fn is_empty(&self) -> bool {
        self.latest_task == 0
    }

    pub fn observe(&mut self, step: &Step) -> Findings {
        let tasks = step.tasks();
        let (is_poll, mut findings) = (self.calls.is_poll(step, &tasks), Findings::default());
        let mut found = None;
        match step.result {
            StepResult::Failed(failure) => {
                // What came before the first task that can be at fault has run.
                let done = failure.suspects(&tasks).first().copied().unwrap_or_default();
                self.follow(step, &tasks[..done], &mut findings);
                found = self.follow_failure(step, &tasks, failure, is_poll, &mut findings);
            }
            StepResult::Succeeded | StepResult::Edited => {
                if let Some(edit) = self.follow(step, &tasks, &mut findings)
                    && !self.calls.was_told_since(edit.first_undone)
                    // If the failure comes back, its notice says more.
                    && !self.pending.iter().any(|it| it.is_being_worked_on(self.latest_task))
                {
                    found = Some((Loop::UndoneEdits { file: edit.file }, Priority::Usual));
                }
            }
            StepResult::Inconclusive => {
                for task in &tasks {
                    self.note_change(step, task);
                }
            }
        }
        let repetition = self.calls.add(step, &tasks, self.latest_task, is_poll);
        let found = found.or(repetition.map(|found| (found, Priority::Usual)));
        if let Some((found, priority)) = found
            && self.budget.spend(priority, step.at)
        {
            self.calls.note_told(&found, self.latest_task);
            findings.notice = Some(found);
        }
        findings
    }

    /// Observes a success that stands between or around the tool calls, as a model's turn does. It
    /// may end a failure, but is no remedy and no part of a loop.
    pub fn observe_turn(&mut self, step: &Step) -> Findings {
        let mut findings = Findings::default();
        for task in step.tasks() {
            self.end_where(&mut findings, |it, now, changes| it.after_pass(&task, now, changes));
            findings.passed.0.push(task);
        }
        findings
    }

    /// Follows tasks that have passed: each may end a failure, and may be a remedy for a later run.
    fn follow(
        &mut self,
        step: &Step,
        tasks: &[Task],
        findings: &mut Findings,
    ) -> Option<UndoneEdits> {
        let mut undone = None;
        for task in tasks {
            if !self.is_baseline(task) {
                self.end_where(findings, |it, now, changes| it.after_pass(task, now, changes));
                findings.passed.0.push(task.clone());
            }
            let is_addressed = |it: &&PendingFailure| {
                task.purpose.is_deliberate_change()
                    && it.repeats() > 1
                    && !it.has_changes_since(&self.changes)
            };
            let addressed = self.pending.iter().filter(is_addressed);
            findings.addressed.extend(addressed.map(|it| it.failure.outline.fingerprint.clone()));
            undone = self.note_change(step, task).or(undone);
        }
        undone
    }

    /// Whether `task` runs the project's code without the agent's work.
    fn is_baseline(&self, task: &Task) -> bool {
        self.is_stashed && (task.purpose.is_check() || task.is_projects_own)
    }

    fn note_change(&mut self, step: &Step, task: &Task) -> Option<UndoneEdits> {
        self.latest_task += 1;
        let is_still_stashed = self.is_stashed && task.purpose != Purpose::Edit;
        self.is_stashed = task.stashes().unwrap_or(is_still_stashed);
        self.changes.add(self.latest_task, task, step.call_key(), step.details)
    }

    fn follow_failure(
        &mut self,
        step: &Step,
        tasks: &[Task],
        failure: &SeenFailure,
        is_poll: bool,
        findings: &mut Findings,
    ) -> Option<(Loop, Priority)> {
        let fingerprint = &failure.outline.fingerprint;
        let known =
            self.pending.iter().position(|it| it.failure.outline.fingerprint == *fingerprint);
        let known = known.map(|index| self.pending.remove(index));
        if let [only] = failure.suspects(tasks)[..]
            && !self.is_baseline(&tasks[only])
        {
            self.end_where(findings, |it, now, changes| {
                it.after_other_failure(&tasks[only], failure, now, changes)
            });
        }
        self.latest_task += 1;
        let now = self.latest_task;
        let mut pending = known.unwrap_or_else(|| PendingFailure::new(failure.clone(), now));
        pending.failure = failure.clone();
        let (tried, found) = pending.recur(step, tasks, now, &self.changes, is_poll);
        (findings.tried_in_vain, findings.repeats) = (tried, pending.repeats());
        // Edits that undo each other can swing between two failures, and one notice does for both.
        let is_told = self.calls.was_told_since(now.saturating_sub(2).max(1));
        let found = found
            .filter(|it| !is_told || !matches!(it.0, Loop::OutlivesEdits { was_undone: true, .. }));
        self.pending.push(pending);
        if self.pending.len() > MAX_PENDING {
            self.pending.remove(0);
        }
        found
    }

    /// Ends each pending failure for which `got_past` returns what was done.
    fn end_where(
        &mut self,
        findings: &mut Findings,
        got_past: impl Fn(&mut PendingFailure, TaskNumber, &Changes) -> Option<Tried>,
    ) {
        self.pending.retain_mut(|pending| {
            let Some(tried) = got_past(pending, self.latest_task + 1, &self.changes) else {
                return true;
            };
            let fingerprint = pending.failure.outline.fingerprint.clone();
            findings.ended.push(Ended { fingerprint, tried });
            pending.keeps_counting()
        });
    }
}
