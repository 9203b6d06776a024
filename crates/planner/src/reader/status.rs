//! Decides whether a command failed, which its exit code alone does not say.

use super::command::Command;
use super::excerpt::is_exit_code;
use super::lines::{Line, classify, without_escapes};
use crate::formats::Kind;

/// The exit code of a command that its user interrupted.
const INTERRUPTED: i64 = 130;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Failed,
    Succeeded,
    /// The command was interrupted or only answered "no", or nothing shows how it ended.
    Inconclusive,
}

impl Command<'_> {
    /// How the command ended. `exit_code` is `None` when the host gives none.
    pub fn status(&self, exit_code: Option<i64>, output: &str) -> Status {
        let shows_failure = |may_be_hidden: bool| {
            let output = without_escapes(output);
            output.lines().any(|line| self.is_own_error(line))
                || self.output_shows_failure(&output, may_be_hidden)
        };
        match exit_code {
            Some(INTERRUPTED) => Status::Inconclusive,
            Some(0) if self.hides_a_status() && shows_failure(self.hides_work()) => Status::Failed,
            Some(0) if output.trim().is_empty() && self.discards_its_result() => {
                Status::Inconclusive
            }
            Some(0) => Status::Succeeded,
            Some(1)
                if self.exit_code_is_an_answer(has_output(output))
                    && !shows_failure(self.hides_work()) =>
            {
                Status::Inconclusive
            }
            Some(_) => Status::Failed,
            None if shows_failure(self.does_work()) => Status::Failed,
            None => Status::Inconclusive,
        }
    }

    /// Whether `output` proves a failure. `may_be_hidden` says whether a build, a test or the like
    /// can have failed without setting the exit code.
    fn output_shows_failure(&self, output: &str, may_be_hidden: bool) -> bool {
        if !may_be_hidden {
            let first = output.lines().next().filter(|_| self.starts_with_report());
            return first
                .map(Line::of)
                .is_some_and(|line| line.is(Kind::Error) && line.proves_failure());
        }
        let lines = classify(output);
        if self.prints_exit_code() && lines.iter().any(|line| is_bad_exit_code(line.text)) {
            return true;
        }
        // Tests that pass often log the errors that they provoke.
        let has_passed = lines.iter().any(|line| line.is(Kind::Passed));
        let is_logged = |line: &Line| line.is(Kind::Exception) || line.is(Kind::Error);
        lines.iter().any(|line| line.proves_failure() && !(has_passed && is_logged(line)))
    }
}

/// Whether there is more than the host's line with the exit code.
fn has_output(output: &str) -> bool {
    output.lines().any(|line| !line.trim().is_empty() && !is_exit_code(line))
}

/// Whether `line` is what `echo "exit: $?"` prints after a failure.
fn is_bad_exit_code(line: &str) -> bool {
    let line = line.trim_matches(['-', '=', '[', ']', '(', ')', ' ']).to_ascii_lowercase();
    let label = line.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_bad = line[label.len()..].parse().is_ok_and(|code: u8| code != 0);
    let label = label.trim_end_matches([' ', ':', '=']);
    is_bad && ["exit", "code", "status", "rc"].iter().any(|word| label.ends_with(word))
}
