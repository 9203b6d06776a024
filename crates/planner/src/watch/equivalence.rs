//! Decides whether a task that passed does the work of one that failed: with other flags, through
//! a pipe, over more tests, or by another runner.

use delx_domain::projection::Incident;
use delx_domain::text::words;
use delx_domain::{Cause, Retry};

use super::paths::{file_name, is_same_path, is_within, trim_path};
use super::purpose::Purpose;
use super::step::SeenFailure;
use super::task::{Task, tasks_of};
use super::vocabulary::VOCABULARY;
use crate::reader::OutputKind;

/// The toolchains whose tests cannot run unless the code builds.
const COMPILED: [&str; 4] = ["go", "cargo", "jvm", "dotnet"];

/// The tasks of a call that passed, for comparing with incidents that no window holds.
#[derive(Debug, Default)]
pub struct PassedCall(pub(super) Vec<Task>);

impl PassedCall {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn only_reads(&self) -> bool {
        self.0.iter().all(|task| matches!(task.purpose, Purpose::Read | Purpose::Note))
    }

    /// Whether the call does all the work of an operation that failed with `incident`.
    pub fn ends(&self, incident: &Incident) -> bool {
        let failure = SeenFailure::of_incident(incident);
        incident.operations.iter().any(|operation| {
            let tasks = tasks_of(operation, &[]);
            let suspects = failure.suspects(&tasks);
            // That one charge went through does not show whether another, which timed out, did.
            let is_in_doubt = |failed: &Task| {
                failure.retry == Retry::VerifyFirst
                    && !failed.is_shell
                    && failed.operands.is_empty()
            };
            let has_passed = |failed: &Task| {
                !is_in_doubt(failed) && self.0.iter().any(|it| failure.covers(it, failed))
            };
            !suspects.is_empty() && suspects.into_iter().all(|index| has_passed(&tasks[index]))
        })
    }
}

impl SeenFailure {
    /// The indexes of the tasks of a call that can have failed in this way. The first test that any
    /// task meets decides.
    pub(super) fn suspects(&self, tasks: &[Task]) -> Vec<usize> {
        let names_itself =
            |task: &Task| self.outline.headline.starts_with(&format!("{}: ", task.name));
        let fits_output = |task: &Task| match self.kind {
            Some(OutputKind::TestRunner) => task.purpose == Purpose::Test,
            Some(OutputKind::Checker) => task.purpose.is_check() && task.purpose != Purpose::Test,
            _ => false,
        };
        let tests: [&dyn Fn(&Task) -> bool; 5] = [
            &|task| self.lacks_runner_of(task) || names_itself(task),
            &fits_output,
            &|task| !task.purpose.is_deliberate_change() && task.purpose != Purpose::Read,
            &|task| task.purpose != Purpose::Read,
            &|_| true,
        ];
        let meeting = |test: &dyn Fn(&Task) -> bool| {
            Vec::from_iter((0..tasks.len()).filter(|&index| test(&tasks[index])))
        };
        tests.into_iter().map(meeting).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// Whether what is missing is the program that starts `task`.
    pub(super) fn lacks_runner_of(&self, task: &Task) -> bool {
        self.outline.missing.as_deref().is_some_and(|missing| task.is_started_by(missing))
    }

    /// Whether running `other` does the work that `failed` did not get done.
    pub(super) fn covers(&self, other: &Task, failed: &Task) -> bool {
        if other.is_trial() && !failed.is_trial() {
            return false;
        }
        if !failed.is_shell {
            let is_edited = |path: &String| other.files.iter().any(|file| is_same_path(file, path));
            return other.name == failed.name && other.operands == failed.operands
                || failed.operands.first().is_some_and(is_edited);
        }
        let is_elsewhere =
            matches!((&other.folder, &failed.folder), (Some(a), Some(b)) if !is_same_path(a, b));
        // A wrong folder shows as something that is not found. Otherwise it is another package's.
        if !other.is_shell || is_elsewhere && !self.is_about_surroundings() {
            return false;
        }
        let has_its_operands = failed.operands.iter().all(|operand| {
            other.operands.iter().chain([&other.name]).any(|it| is_same_path(it, operand))
        });
        if self.lacks_runner_of(failed) {
            let is_of_its_kind =
                matches!(other.purpose, Purpose::Other) || other.purpose == failed.purpose;
            // As when `docker compose` stands for `docker-compose`.
            let is_respelled = words(&other.identity()).eq(words(&failed.identity()));
            return is_same_work(other, failed)
                || is_respelled
                || has_its_operands && !failed.operands.is_empty() && is_of_its_kind;
        }
        match failed.purpose.is_check() {
            true => is_same_work(other, failed) && self.checks_as_much(other, failed),
            false => is_same_work(other, failed) && has_its_operands,
        }
    }

    /// Whether `other` is `failed` with a mistake put right: one operand that the failure is about
    /// has been replaced.
    pub(super) fn is_corrected_by(&self, other: &Task, failed: &Task) -> bool {
        let dropped =
            Vec::from_iter(failed.operands.iter().filter(|it| !other.operands.contains(it)));
        let is_at_fault = |operand: &str| match self.outline.cause {
            Cause::InvalidRequest => true,
            Cause::LockContention => self.outline.headline.contains(operand),
            _ => self.is_about_surroundings() && self.outline.headline.contains(file_name(operand)),
        };
        failed.is_shell
            && is_same_work(other, failed)
            && !other.is_trial()
            && other.operands.len() >= failed.operands.len()
            && matches!(dropped[..], [operand] if is_at_fault(operand))
    }

    /// Whether the failure comes from what is installed or set up, and not from the project's code.
    pub(super) fn is_about_surroundings(&self) -> bool {
        matches!(self.outline.cause, Cause::Dependency | Cause::Configuration | Cause::NotFound)
    }

    /// Whether the failure may pass by itself, so that what came before a success proves little.
    pub(super) fn is_transient(&self) -> bool {
        self.retry != Retry::NeverUnchanged && self.outline.cause != Cause::Unknown
    }

    /// Whether there is reason to think that the failed operation took effect.
    pub(super) fn is_in_doubt(&self) -> bool {
        self.retry == Retry::VerifyFirst && self.is_transient()
    }

    /// Whether `other` checks all that `failed` did, or at least the one thing that failed.
    fn checks_as_much(&self, other: &Task, failed: &Task) -> bool {
        let headline = &self.outline.headline;
        let is_all_that_failed =
            |name: &str| !headline.ends_with(" more)") && name.len() > 3 && headline.contains(name);
        let is_whole = |task: &Task| {
            task.operands.iter().all(|it| it == "run")
                || task.operands.iter().any(|it| matches!(trim_path(it), "" | "." | "..."))
        };
        let is_included = |path: &String| other.operands.iter().any(|it| is_within(path, it));
        // A build that asks to be told what to build is got past by telling it.
        let has_its_files = is_whole(other)
            || failed.purpose == Purpose::Build && self.outline.cause == Cause::InvalidRequest
            || !is_whole(failed) && failed.operands.iter().all(is_included)
            || other.operands.iter().any(|operand| is_all_that_failed(trim_path(operand)));
        let has_its_tests = other.options.iter().all(|(option, value)| {
            let options = &VOCABULARY.options;
            let selects = options.filter.has(option) && other.purpose == Purpose::Test;
            let is_as_before = failed.options.get(option).is_some_and(|it| it.starts_with(value));
            let names_it = selects && is_all_that_failed(value.trim_matches(['^', '$']));
            !selects && !options.exclusion.has(option) || is_as_before || names_it
        });
        let has_its_suite = other.suite == failed.suite
            || other.suite.is_empty()
                && (other.name.ends_with("all") || other.name.ends_with("ci"));
        has_its_files && has_its_tests && has_its_suite
    }
}

/// Whether two tasks do the same kind of work, whatever each does it on.
pub(super) fn is_same_work(other: &Task, failed: &Task) -> bool {
    let share_a_toolchain = other.toolchain.is_none()
        || failed.toolchain.is_none()
        || other.toolchain == failed.toolchain;
    let is_compiled = other.toolchain.as_deref().is_some_and(|it| COMPILED.contains(&it));
    let stands_for_it = match (failed.purpose, other.purpose) {
        (Purpose::Test, Purpose::Test) => true,
        (Purpose::Build, Purpose::Test | Purpose::Build) if is_compiled => true,
        // Two linters look for different things, but the project's script is taken to run both.
        (one, another) => {
            one == another && one.is_check() && (other.is_projects_own || failed.is_projects_own)
        }
    };
    share_a_toolchain && (other.name == failed.name || stands_for_it)
}
