//! Cuts a failed operation's output down to what is useful and safe to record.
//!
//! Output can be megabytes long, and can quote the contents of files, which are never recorded.

use delx_domain::text::excerpt;

use super::command::Command;
use super::lines::{Line, classify, without_escapes};
use crate::formats::Kind;

/// How much is kept of each end of a long output.
const END_CHARS: usize = 4_000;
/// How much is kept of the failing lines between those ends.
const MIDDLE_CHARS: usize = 8_000;
const LINE_CHARS: usize = 300;

impl Command<'_> {
    /// What to record of the output of this command, which failed.
    pub fn excerpt(&self, output: &str) -> String {
        let output = &*without_escapes(output);
        if !self.prints_a_file() {
            return shorten(output);
        }
        // The host says at the start or at the end that it stopped the command.
        let ends = [output.lines().find(|line| !is_exit_code(line)), output.lines().next_back()];
        let is_stop = |line: &str| ends.contains(&Some(line)) && Line::of(line).is(Kind::Stopped);
        let is_own = |line: &&str| is_exit_code(line) || is_stop(line) || self.is_own_error(line);
        let mut kept: Vec<_> = output.lines().filter(is_own).collect();
        if !self.only_prints_files() {
            kept.extend(failing_lines(output).filter(|line| !is_own(line)));
        }
        shorten(&kept.join("\n"))
    }
}

/// What to record of the error of a tool that is no command. An editor's error goes on to quote
/// the file, so of the lines after the first, only those that state a failure are kept.
pub fn excerpt_of_error(error: &str, quotes_a_file: bool) -> String {
    let mut lines = error.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut first = lines.next().unwrap_or_default().to_owned();
    // "ERROR:" and "Validation failed:" have their reason on the next line.
    if first.split_whitespace().count() <= 3 && first.ends_with(':') {
        first.extend([" ", lines.next().unwrap_or_default()]);
    }
    let first = excerpt(&first, LINE_CHARS);
    if quotes_a_file {
        return first;
    }
    let rest = lines.collect::<Vec<_>>().join("\n");
    shorten(
        &[first.as_str()].into_iter().chain(failing_lines(&rest)).collect::<Vec<_>>().join("\n"),
    )
}

/// Whether `line` is the host's own, which gives the exit code.
pub(super) fn is_exit_code(line: &str) -> bool {
    let starts =
        |start: &str| line.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    starts("exit code") || starts("process exited with code")
}

/// Both ends of a long output, and the failing lines between them.
fn shorten(output: &str) -> String {
    let start = output.char_indices().nth(END_CHARS).map(|(at, _)| at);
    let end = output.char_indices().nth_back(END_CHARS - 1).map(|(at, _)| at);
    let (Some(start), Some(end)) = (start, end) else { return output.to_owned() };
    if start >= end {
        return output.to_owned();
    }
    // Cut at line breaks, because half a line could read as a different failure.
    let start = output[..start].rfind('\n').filter(|at| start - at < LINE_CHARS).unwrap_or(start);
    let end = end + output[end..].find('\n').filter(|&at| at < LINE_CHARS).map_or(0, |at| at + 1);
    let middle = &output[start..end];
    let (mut kept, mut room) = (String::new(), MIDDLE_CHARS);
    for line in failing_lines(middle).map(|line| excerpt(line, LINE_CHARS)) {
        let Some(left) = room.checked_sub(line.chars().count() + 1) else { break };
        room = left;
        kept.extend([&line, "\n"]);
    }
    let left_out = middle.chars().count().saturating_sub(MIDDLE_CHARS - room);
    format!("{}\n{kept}[{left_out} characters left out]\n{}", &output[..start], &output[end..])
}

/// The lines of `output` that state a failure, with those that continue them or give their file.
fn failing_lines(output: &str) -> impl Iterator<Item = &str> {
    let is_placing = |line: &Line| line.is(Kind::Location) || line.is(Kind::Heading);
    let mut continuations_left = 0;
    let kept = classify(output).into_iter().filter(move |line| {
        let is_kept = line.is_finding() || line.known_message.is_some() || is_placing(line);
        let completes = continuations_left > 0 && line.rule.is_none();
        continuations_left = match line.rule {
            Some(rule) if is_kept => rule.continues.max(line.text.ends_with(':').into()),
            _ => continuations_left - usize::from(completes),
        };
        is_kept || completes
    });
    kept.map(|line| line.whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: &str = "FAILED tests/test_scale.py::test_weight - AssertionError: assert 12 == 14";

    #[test]
    fn a_long_output_keeps_both_ends_and_the_failure_between_them() {
        let noise = "語 is being built\n".repeat(1_000);
        let kept = Command::parse("make").excerpt(&format!("start\n{noise}{RED}\n{noise}end"));
        assert!(kept.starts_with("start\n") && kept.ends_with("\nend"), "{kept}");
        assert!(
            kept.contains(&format!("built\n{RED}\n["))
                && kept.contains(" characters left out]\n語")
        );
        assert!(kept.chars().count() < 2 * END_CHARS + 200);
        assert!(shorten(&"語".repeat(9_000)).contains("\n[1000 characters left out]\n"));
    }

    #[test]
    fn the_contents_of_a_printed_file_are_not_kept() {
        let output =
            format!("Exit code 1\nsalary,9000\n{RED}\ncat: b.csv: No such file or directory");
        assert_eq!(
            Command::parse("cat a.csv b.csv").excerpt(&output),
            "Exit code 1\ncat: b.csv: No such file or directory"
        );
        let stopped = "salary,9000\nCommand timed out after 2m 0s";
        assert_eq!(Command::parse("tail -f a").excerpt(stopped), "Command timed out after 2m 0s");
        let mixed = Command::parse("cat a.csv b.csv; pytest").excerpt(&output);
        assert!(mixed.contains(RED) && !mixed.contains("salary"), "{mixed}");
        assert_eq!(Command::parse("pytest | tail").excerpt(&output), output);
    }

    #[test]
    fn an_editor_keeps_only_its_reason() {
        let error =
            "ERROR:\nString to replace not found in file.\nraise KeyError: 'salary'\nKeyError: 'a'";
        assert_eq!(excerpt_of_error(error, true), "ERROR: String to replace not found in file.");
        assert!(excerpt_of_error(error, false).ends_with("file.\nKeyError: 'a'"));
    }
}
