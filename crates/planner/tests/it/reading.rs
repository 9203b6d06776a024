//! What is read as the failure, and what is advised, when the words alone would mislead.

use std::collections::HashSet;

use delx_domain::Cause::{self, *};
use delx_domain::Retry::{self, *};
use delx_domain::event::Operation;
use delx_planner::diagnosis::{Assessment, assess};
use delx_planner::playbook;
use delx_planner::reader::{Command, HEADLINE_CHARS, Reading, Status, read};
use proptest::prelude::*;

const RED: &str = "FAILED tests/test_scale.py::test_weight - AssertionError: assert 12 == 14";
const TIMEOUT: &str = "httpx.ReadTimeout: The read operation timed out";

fn tool(name: &str) -> Operation {
    Operation { tool: name.into(), command: None, idempotent: None }
}

fn shell(command: &str) -> Operation {
    Operation { command: Some(command.into()), ..tool("Bash") }
}

fn assessed(operation: &Operation, output: &str) -> Assessment {
    assess(&read(Some(operation), output), None)
}

fn first_step(assessment: &Assessment) -> String {
    playbook::steps(assessment)[0].text(assessment)
}

#[test]
fn the_output_decides_only_where_the_exit_code_is_hidden() {
    for (command, exit_code, output, expected) in [
        ("pytest -q 2>&1 | tail -20", 0, RED, Status::Failed),
        ("pytest -q || true", 0, RED, Status::Failed),
        ("pytest -q; echo done", 0, RED, Status::Failed),
        ("./check.sh; echo \"exit: $?\"", 0, "exit: 2", Status::Failed),
        ("git push 2>&1 | tail -1", 0, "hint: See the 'Note about fast-forwards'", Status::Failed),
        (
            "biome check | head -3",
            0,
            "a.ts:2:3 lint/noDebugger ━━━━\n\n  × This is bad.",
            Status::Failed,
        ),
        ("bin/test unit", 1, "boom", Status::Failed),
        ("pytest -q", 0, RED, Status::Succeeded),
        ("cat ci.log | tail", 0, RED, Status::Succeeded),
        ("git diff | head -50", 0, "+    raise ValueError\nValueError: x", Status::Succeeded),
        ("grep -rn Traceback src; ls", 0, "Traceback (most recent call last):", Status::Succeeded),
        ("pytest -s | tail", 0, "ValueError: provoked\n3 passed in 0.12s", Status::Succeeded),
        ("grep -q TODO src/a.py", 1, "", Status::Inconclusive),
        ("npm run dev", 130, "", Status::Inconclusive),
    ] {
        assert_eq!(Command::parse(command).status(Some(exit_code), output), expected, "{command}");
    }
}

#[test]
fn words_outside_the_failing_lines_have_no_vote() {
    let cases: [(Operation, &str, Cause); 7] = [
        (
            shell("node --test"),
            "ok 1 - rejects an expired token with 401\nnot ok 2 - total\n  code: 'ERR_ASSERTION'",
            CodeDefect,
        ),
        (
            shell("python app.py"),
            "app.py:3: DeprecationWarning: load() is deprecated and will be removed\n\
             Traceback (most recent call last):\n  File \"app.py\", line 4, in <module>\n\
             AttributeError: 'NoneType' object has no attribute 'name'",
            CodeDefect,
        ),
        (shell("go test"), "scale_test.go:42:15: undefined: json", CodeDefect),
        (
            shell("dotnet test"),
            "  Failed Shop.TokenTests.Expires [4 ms]\n  Error Message:\n   Assert.Equal() Failure\n\
             Failed!  - Failed:     1, Passed:     3, Skipped:     0, Total:     4",
            CodeDefect,
        ),
        (
            Operation { command: Some("layers/disk.py".into()), ..tool("Edit") },
            "String to replace not found in file.",
            InvalidRequest,
        ),
        (
            tool("book_reservation"),
            "Error: payment amount does not add up, total price is 4875, but paid 1625",
            InvalidRequest,
        ),
        (shell("./sync"), "the batch was held", Unknown),
    ];
    for (operation, output, cause) in cases {
        assert_eq!(assessed(&operation, output).diagnosis.cause, cause, "{output}");
    }
}

#[test]
fn an_unknown_tool_is_read_by_general_rules() {
    let progress = "packing sheet 4 of 30\n".repeat(30);
    for ending in ["error: sheet 31 has no header row", "sheet 31: could not read its header row"] {
        let reading = read(Some(&shell("packer all")), &format!("{progress}{ending}\n{progress}"));
        assert_eq!(reading.headline, ending);
    }
}

#[test]
fn a_repeat_is_advised_only_when_it_is_known_to_be_safe() {
    let curl = "curl: (28) Operation timed out after 30001 milliseconds with 0 bytes received";
    let refused = "curl: (7) Failed to connect to pay.example port 443: Connection refused";
    let cases: [(Operation, &str, Retry); 15] = [
        (tool("sell_shares"), TIMEOUT, VerifyFirst),
        (tool("issue_credit"), TIMEOUT, VerifyFirst),
        (tool("frobnicate"), TIMEOUT, VerifyFirst),
        (tool("add_comment"), "502 Bad Gateway", VerifyFirst),
        (shell("curl -d name=vm-7 https://cloud.example/instances"), curl, VerifyFirst),
        (shell("./charge.sh && curl https://pay.example/ok -X POST"), refused, VerifyFirst),
        (Operation { idempotent: Some(false), ..tool("get_next_job") }, TIMEOUT, VerifyFirst),
        (Operation { idempotent: Some(true), ..tool("sell_shares") }, TIMEOUT, Backoff),
        (shell("bun send.ts"), "sent 41 of 100\nerror: 429 Too Many Requests", VerifyFirst),
        (shell("bun send.ts"), "error: 429 Too Many Requests", Backoff),
        (tool("get_invoice"), TIMEOUT, Backoff),
        (tool("chat.completions.create"), "503 Service Unavailable", Backoff),
        (tool("sell_shares"), "429 Too Many Requests", Backoff),
        (shell("curl https://pay.example/v1/charges"), curl, Backoff),
        (shell("curl -X POST https://pay.example/v1/charges"), refused, Backoff),
    ];
    for (operation, output, retry) in cases {
        assert_eq!(assessed(&operation, output).diagnosis.retry, retry, "{operation:?}");
    }
}

#[test]
fn the_first_step_agrees_with_the_remedy_that_the_tool_names() {
    for (command, output, words) in [
        (
            "npm ci",
            "npm error The `npm ci` command can only install with an existing package-lock.json or",
            "lock file",
        ),
        ("pip install six", "error: externally-managed-environment", "virtual environment"),
        ("pip install requets", "ERROR: No matching distribution found for requets", "spelling"),
        ("git pull", "fatal: Need to specify how to reconcile divergent branches.", "rebase"),
        (
            "git status",
            "fatal: detected dubious ownership in repository at '/app'",
            "safe.directory",
        ),
        (
            "git checkout tax",
            "error: Your local changes to the following files would be overwritten by checkout:",
            "stash",
        ),
    ] {
        let step = first_step(&assessed(&shell(command), output));
        assert!(step.contains(words), "{command}: {step}");
    }
}

#[test]
fn a_failure_is_the_same_through_noise_order_and_wrapping() {
    let failed = |names: [&str; 2], noise: &str| {
        let [one, two] = names.map(|name| format!("test {name} ... FAILED\n"));
        read(Some(&shell("cargo test")), &format!("{noise}{one}{two}")).fingerprint
    };
    let first = failed(["adds_tax", "rounds_up"], "");
    assert_eq!(first, failed(["rounds_up", "adds_tax"], "   Compiling shop v0.1.0\n"));
    assert_ne!(first, failed(["adds_tax", "rounds_down"], ""));

    let denied = read(None, "ERROR:  permission denied for table payouts").fingerprint;
    for text in [
        "psql: ERROR:  permission denied for table payouts",
        "ERROR:  permission denied for table payouts\nexit code 1",
        "The export died with ERROR: permission denied for table payouts. I stopped it.",
        "psycopg2.errors.InsufficientPrivilege: permission denied for table payouts",
    ] {
        assert_eq!(read(None, text).fingerprint, denied, "{text}");
    }
}

#[test]
fn a_filter_that_leaves_the_name_leaves_the_fingerprint() {
    let panic = "thread 'cart::NAME' (81) panicked at src/lib.rs:3:24:\n";
    let result = "test result: FAILED. 2 passed; 1 failed; 0 ignored\n";
    let outputs = [
        format!("test cart::NAME ... FAILED\n{panic}assertion failed: total == 6\n{result}"),
        format!("{panic}{result}"),
        format!("{panic}assertion failed: total == 6"),
        format!("    cart::NAME\n\n{result}"),
    ];
    let [one, other] = ["adds_tax", "rounds_up"].map(|name| {
        let read =
            |output: &String| read(Some(&shell("cargo test")), &output.replace("NAME", name));
        outputs.iter().map(|output| read(output).fingerprint.to_string()).collect::<HashSet<_>>()
    });
    assert!(one.len() == 1 && other.len() == 1 && one != other, "{one:?} {other:?}");
}

#[test]
fn words_that_any_operation_could_fail_in_keep_operations_apart() {
    for (one, other, output) in [
        (tool("export_orders"), tool("charge_card"), TIMEOUT),
        (shell("npm test"), shell("docker build ."), "Command timed out after 2m 0s"),
        (shell("./lint.sh"), shell("./deploy.sh"), "Exit code 1"),
    ] {
        assert_ne!(read(Some(&one), output).fingerprint, read(Some(&other), output).fingerprint);
    }
    assert!(read(None, "Command failed with exit code 1").is_vague);
    assert!(!read(None, RED).is_vague);
}

#[test]
fn the_held_out_set_stays_within_two_points_of_the_first_release() {
    let card = delx_planner::evaluation::score(include_str!("../../eval/held-out.jsonl")).unwrap();
    // The misses are not shown, so that nobody tunes on them.
    let shares =
        [card.failure_type, card.cause, card.retry, card.unsafe_backoff].map(|it| it.share);
    let [failure_type, cause, retry, unsafe_backoff] = shares;
    assert!(failure_type >= 0.92 && cause >= 0.887 && retry >= 0.92, "{shares:?}");
    assert!(unsafe_backoff <= 0.02, "{shares:?}");
}

proptest! {
    #[test]
    fn any_output_has_a_headline_of_one_short_line(
        command in "[a-z |;&'\"$(]{0,20}",
        parts in proptest::collection::vec(
            "\\PC{0,300}|\n|\r|\x1b\\[3|error: |FAILED a::b|  1\\) |npm error |a\\.ts\\(1,2\\): error TS1: ",
            0..12,
        ),
    ) {
        let Reading { headline, .. } = read(Some(&shell(&command)), &parts.concat());
        prop_assert!(headline.chars().count() <= HEADLINE_CHARS, "{}", headline);
        prop_assert!(!headline.contains(char::is_control), "{:?}", headline);
    }
}
