//! The reader, on the output of real tools in `tests/samples`.

use delx_planner::diagnosis::assess;
use delx_planner::reader::{Command, Reading, Status, read};

use crate::sample_files::{Failure, SAMPLES_FOLDER, Sample, load};

impl Sample {
    fn read(&self, output: &str) -> Reading {
        read(Some(&self.operation()), &Command::parse(&self.command).excerpt(output))
    }
}

/// Fails with a list of every sample for which `problem` returns a message.
fn check(problem: impl Fn(&Sample) -> Option<String>) {
    let samples = load(SAMPLES_FOLDER).unwrap();
    assert!(!samples.is_empty());
    let wrong = samples.iter().filter_map(|it| Some(format!("{}: {}", it.command, problem(it)?)));
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_failure_gets_its_headline_and_its_cause() {
    check(|sample| {
        let (expected, reading) = (sample.failure.as_ref()?, sample.read(&sample.output));
        let cause = assess(&reading, None).diagnosis.cause;
        let found = Failure { cause, headline: reading.headline };
        (found != *expected).then(|| format!("{found:?}"))
    });
}

#[test]
fn a_run_is_judged_alike_when_a_pipe_hides_its_exit_code() {
    check(|sample| {
        let expected = if sample.failure.is_some() { Status::Failed } else { Status::Succeeded };
        let plain = Command::parse(&sample.command).status(Some(sample.exit_code), &sample.output);
        let piped = format!("{} 2>&1 | tail -100", sample.command);
        let piped = Command::parse(&piped).status(Some(0), &sample.output);
        (plain != expected || piped != expected).then(|| format!("{plain:?}, and {piped:?} piped"))
    });
}

#[test]
fn printing_the_log_of_a_run_is_no_failure() {
    check(|sample| {
        let status = Command::parse("tail -200 ci.log | nl").status(Some(0), &sample.output);
        (status == Status::Failed).then(|| "failed".into())
    });
}

#[test]
fn colour_line_endings_and_warnings_do_not_change_a_fingerprint() {
    check(|sample| {
        sample.failure.as_ref()?;
        let lines = sample.output.lines().map(|line| format!("\x1b[31m{line}\x1b[0m\r\n"));
        let noisy = format!("warning: the cache is cold\n{}", lines.collect::<String>());
        let [plain, noisy] = [&sample.output, &noisy].map(|output| sample.read(output));
        (plain.fingerprint != noisy.fingerprint).then_some(noisy.headline)
    });
}
