//! Any command's output gets a headline of one short line, and a fingerprint that ignores colour.
//! The input's first line is the command, and the rest is what it printed.
#![no_main]

use delx_domain::Retry;
use delx_domain::event::Operation;
use delx_domain::text::is_printable;
use delx_planner::diagnosis::assess;
use delx_planner::reader::{Command, HEADLINE_CHARS, Status, excerpt_of_error, read};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (command, output) = input.split_once('\n').unwrap_or((input, ""));
    let shell = Command::parse(command);
    assert_ne!(shell.status(Some(0), output), Status::Inconclusive);
    assert_ne!(shell.status(None, output), Status::Succeeded);
    for excerpt in [shell.excerpt(output), excerpt_of_error(output, false)] {
        assert!(excerpt.chars().count() <= 16_100);
    }

    let operation = |tool: &str, command: Option<&str>| {
        Some(Operation { tool: tool.into(), command: command.map(Into::into), idempotent: None })
    };
    for operation in [None, operation("Bash", Some(command)), operation(command, None)] {
        let reading = read(operation.as_ref(), output);
        let headline = &reading.headline;
        assert!(headline.chars().count() <= HEADLINE_CHARS, "{headline:?}");
        assert!(headline.chars().all(is_printable), "{headline:?}");
        assert!(reading.is_same_failure_as(&reading));
        let assessment = assess(&reading, None);
        assert!(
            assessment.retry_after_seconds.is_none()
                || assessment.diagnosis.retry == Retry::Backoff
        );

        if !output.contains(|c: char| c.is_control() && c != '\n') {
            let coloured = read(operation.as_ref(), &format!("\x1b[31m{output}\x1b[0m"));
            assert_eq!(coloured.fingerprint, reading.fingerprint);
        }
    }
});
