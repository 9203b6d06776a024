//! What the watcher makes of a series of commands.

use delx_domain::event::Operation;
use delx_domain::{Argument, CallDetails, Checksum, Timestamp};
use delx_planner::diagnosis::assess;
use delx_planner::reader::{Command, read};
use delx_planner::watch::{Findings, SeenFailure, Step, StepResult, Window};

const RED: &str = "FAILED tests/test_scale.py::test_weight - AssertionError: assert 12 == 14";
const NO_CLIENT: &str = "Error: Cannot find module './generated/client'";
const NO_PYTEST: &str = "/usr/bin/python3: No module named pytest";
const NO_YAML: &str = "ModuleNotFoundError: No module named 'yaml'";
const GO_RED: &str = "--- FAIL: TestWeight (0.00s)\n    scale_test.go:9: got 12, want 14\nFAIL";
const REJECTED: &str = " ! [rejected] main -> main (fetch first)\nerror: failed to push some refs";

#[derive(Default)]
struct Session {
    window: Window,
}

impl Session {
    /// Runs `step`, which is a command, then ` ! ` and its error if it failed or ` = ` and its output.
    fn run(&mut self, step: &str) -> Findings {
        let (command, error) = step.split_once(" ! ").map_or((step, None), |it| (it.0, Some(it.1)));
        let (command, output) = command.split_once(" = ").unwrap_or((command, ""));
        let operation =
            Operation { tool: "Bash".into(), command: Some(command.into()), idempotent: None };
        let failure = error.map(|text| {
            let reading = read(Some(&operation), text);
            SeenFailure::new(&reading, &assess(&reading, None))
        });
        let result = match &failure {
            Some(failure) => StepResult::Failed(failure),
            None if Command::parse(command).edits_files() => StepResult::Edited,
            None => StepResult::Succeeded,
        };
        let details = CallDetails {
            arguments: vec![Argument { name: "command".into(), checksum: Checksum::of(command) }],
            output: Some(Checksum::of(output)),
            ..CallDetails::default()
        };
        self.window.observe(&Step {
            operation: &operation,
            details: &details,
            result,
            at: Timestamp::now(),
        })
    }
}

/// `None` if the first step's failure is not over after the rest, and otherwise the words of its fix.
fn fix(command: &str, error: &str, rest: &[&str]) -> Option<String> {
    let mut session = Session::default();
    session.run(&format!("{command} ! {error}"));
    let ended = rest.iter().flat_map(|step| session.run(step).ended).next()?;
    Some(ended.tried.credited(&[]).map(|it| it.wording.text).unwrap_or_default())
}

/// Each notice, after the number of the step that brought it.
fn notices<S: AsRef<str>>(steps: impl IntoIterator<Item = S>) -> Vec<(usize, String)> {
    let mut session = Session::default();
    let notice =
        |(number, step): (usize, S)| Some((number, session.run(step.as_ref()).notice?.to_string()));
    (1..).zip(steps).filter_map(notice).collect()
}

#[test]
fn an_equivalent_pass_ends_a_failure_and_earns_no_credit() {
    for (failed, error, passed) in [
        ("pytest", RED, "pytest"),
        ("pytest -x tests/test_scale.py", RED, "cd app && pytest -v tests/ 2>&1 | tail -5"),
        ("pytest tests/test_scale.py::test_weight", RED, "pytest -q"),
        ("pytest", RED, "pytest tests/test_scale.py"),
        ("pytest -k weight", RED, "pytest"),
        ("go test ./scale -run TestWeight -v", GO_RED, "go test -count=1 ./..."),
        ("go test ./...", GO_RED, "go test ./... -run '^TestWeight$'"),
    ] {
        assert_eq!(fix(failed, error, &["git status", passed]).as_deref(), Some(""), "{passed}");
    }
    for (failed, error, passed) in [
        ("pytest", RED, "uv run python -m pytest"),
        ("go test ./scale", GO_RED, "make test"),
        ("go build ./...", "scale.go:4:2: undefined: json", "go test ./..."),
        ("npx eslint src", "src/a.js:1:7: error 'x' is unused", "npm run lint"),
    ] {
        let found = fix(failed, error, &["sed -i 1d scale.x", passed]);
        assert_eq!(found.as_deref(), Some("edited scale.x"), "{passed}");
    }
}

#[test]
fn other_work_that_passes_ends_nothing() {
    for (failed, error, passed) in [
        ("pytest", RED, "pytest tests/test_other.py"),
        ("pytest", RED, "pytest -k height"),
        ("pytest", RED, "pytest --deselect tests/test_scale.py::test_weight"),
        ("pytest", RED, "pytest --collect-only"),
        ("pytest", RED, "npm test"),
        ("pytest", RED, "git stash && pytest | tail; git stash pop"),
        ("npm test", RED, "npm test -- --testPathPattern=user"),
        ("pytest", RED, "cat tests/test_scale.py"),
        ("cd api && pytest", RED, "cd worker && pytest"),
        ("npm run test:e2e", RED, "npm test"),
        ("go test ./...", GO_RED, "go build ./..."),
        ("make lint && make test", GO_RED, "make lint"),
        ("python a.py", NO_YAML, "python b.py"),
        ("python3 -m pytest tests", NO_PYTEST, "ls tests"),
        ("git push origin main", REJECTED, "git push origin topic"),
        (
            "curl https://a.example/x",
            "curl: (6) Could not resolve host",
            "curl https://b.example/x",
        ),
    ] {
        assert_eq!(fix(failed, error, &[passed]), None, "{failed}, then {passed}");
    }
}

#[test]
fn what_got_past_a_failure_is_kept() {
    let refused = "ConnectionRefusedError: [Errno 111] Connection refused";
    let no_space = "error: could not write to /tmp/x: No space left on device";
    for (failed, error, rest, expected) in [
        (
            "npm test",
            NO_CLIENT,
            &["ls", "npm run codegen 2>&1 | tail", "git diff", "npm test"][..],
            "ran `npm run codegen`",
        ),
        ("npm test", NO_CLIENT, &["make proto && npm test"], "ran `make proto`"),
        (
            "python a.py",
            NO_YAML,
            &["pip install six", "pip install PyYAML", "python a.py"],
            "ran `pip install PyYAML`",
        ),
        (
            "python a.py",
            NO_YAML,
            &["pip install pyyaml", "python a.py ! KeyError: 'id'"],
            "ran `pip install pyyaml`",
        ),
        (
            "python a.py",
            NO_YAML,
            &["PYTHONPATH=lib python a.py"],
            "ran it as `PYTHONPATH=lib python a.py`",
        ),
        (
            "python a.py",
            NO_YAML,
            &["cp -r vendor/yaml .", "sed -i 1d notes.txt", "python a.py"],
            "ran `cp -r vendor/yaml .`",
        ),
        ("python a.py", NO_YAML, &["uv run a.py"], "ran `uv run a.py` instead of `python a.py`"),
        (
            "python3 -m pytest a.py",
            NO_PYTEST,
            &["ls bin", "bin/test b.py"],
            "ran `bin/test b.py` instead of `python3 -m pytest`",
        ),
        (
            "npm test",
            "npm error enoent Could not read package.json: ENOENT: no such file or directory",
            &["cd web && npm test"],
            "ran it as `cd web && npm test`",
        ),
        ("git push", REJECTED, &["git pull --rebase", "git push"], "ran `git pull --rebase`"),
        (
            "git push",
            "fatal: The current branch x has no upstream branch.",
            &["git push -u origin x"],
            "ran it as `git push -u origin x`",
        ),
        (
            "make lint",
            "a.go:3:1: File is not properly formatted (gofmt)",
            &["sed -i 1d b.go", "gofmt -w a.go", "make lint"],
            "edited b.go, and ran `gofmt -w a.go`",
        ),
        (
            "pytest",
            RED,
            &["sed -i 1d src/scale.py", "black .", "rm debug.txt", "pytest"],
            "edited src/scale.py",
        ),
        (
            "go build ./...",
            "main.go:5:2: missing go.sum entry for module providing package x",
            &["go mod tidy", "go build ./..."],
            "ran `go mod tidy`",
        ),
        (
            "pytest",
            refused,
            &[
                "docker compose up -d",
                &format!("pytest ! {refused}"),
                "docker compose exec db pg_isready",
                "pytest",
            ],
            "ran `docker compose up -d`",
        ),
        (
            "pytest",
            refused,
            &["dropdb app && createdb app", "pytest"],
            "ran `dropdb app`, then ran `createdb app`",
        ),
        (
            "docker-compose up",
            "bash: docker-compose: command not found",
            &["docker compose up"],
            "ran `docker compose up` instead of `docker-compose up`",
        ),
        (
            "npm test",
            NO_CLIENT,
            &["cargo tree", "nproc", "make -n setup", "sqlite3 a.db 'select 1'", "npm test"],
            "",
        ),
        (
            "source .env && make",
            no_space,
            &["docker system prune", "source .env && make"],
            "ran `docker system prune`",
        ),
    ] {
        assert_eq!(fix(failed, error, rest).as_deref(), Some(expected), "{rest:?}");
    }
}

#[test]
fn what_left_the_same_failure_is_refuted_and_gets_no_credit() {
    let mut session = Session::default();
    let fail = format!("npm test ! {NO_CLIENT}");
    for step in [&fail, "cat package.json", "node -e 1", "npm install"] {
        session.run(step);
    }
    let refuted = session.run(&fail).tried_in_vain.refuted(&[]);
    assert_eq!(Vec::from_iter(refuted.iter().map(|it| &it.wording.text)), ["ran `npm install`"]);
    session.run("npm run codegen");
    let fix = session.run("npm test").ended[0].tried.credited(&[]).unwrap();
    assert_eq!(fix.wording.text, "ran `npm run codegen`");
}

#[test]
fn a_runner_that_is_missing_too_is_no_fix() {
    let rest = ["python3 -m nose ! /usr/bin/python3: No module named nose"];
    assert_eq!(fix("python3 -m pytest", NO_PYTEST, &rest), None);
}

#[test]
fn a_repeated_failure_is_named_once_and_again_only_when_much_worse() {
    let found = notices(vec![format!("pytest ! {RED}"); 46]);
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.0)), [2, 8, 32]);
    assert!(
        found[0].1.starts_with("\"pytest\" has failed 2 times with nothing changed"),
        "{found:?}"
    );
}

#[test]
fn each_kind_of_loop_is_named_with_its_facts() {
    let red = format!("pytest ! {RED}");
    let rounds = (1..=4).flat_map(|line| [format!("sed -i {line}d scale.py"), red.clone()]);
    let undoing = ["sed -i s/a/b/ scale.py", "sed -i s/b/a/ scale.py"];
    let varied = ["a.py", "b.py", "c.py"].map(|script| format!("python {script} ! {NO_YAML}"));
    let swinging =
        ["cat > a.py <<A", &red, "cat > a.py <<B", "pytest ! FAILED test_a.py::test_b - KeyError"];
    let cycle = ["git stash", "make", "git stash pop"].repeat(3);
    let owned = |steps: &[&str]| Vec::from_iter(steps.iter().map(|it| it.to_string()));
    for (steps, at, words) in [
        (
            Vec::from_iter([red.clone()].into_iter().chain(rounds)),
            9,
            r#"after 4 rounds of edits of "scale.py"."#,
        ),
        (owned(&[&red, undoing[0], &red, undoing[1], &red]), 5, "the last undid an earlier one"),
        (owned(&undoing.repeat(4)), 3, r#"this edit of "scale.py" undoes an earlier one"#),
        (owned(&swinging.repeat(3)), 6, "the last undid an earlier one"),
        (varied.to_vec(), 3, "3 times, under varied calls"),
        (
            owned(&["git status = clean", "cat notes.md = x"].repeat(10)),
            5,
            r#"Also repeated: "cat notes.md""#,
        ),
    ] {
        let found = notices(&steps);
        assert!(
            matches!(&found[..], [(number, text)] if *number == at && text.contains(words)),
            "{found:?}"
        );
    }
    assert_eq!(notices(cycle).len(), 1);
    let with_edits =
        ["cat > a.py = 1", "pytest = ok", "echo 2 >> b.py", "rm b.py", "cp x a.py", "make"];
    assert_eq!(notices(with_edits.repeat(4)).len(), 1);
}

#[test]
fn polling_batches_and_progress_are_no_loops() {
    let failing = |number| format!("pytest ! FAILED test_a.py::test_{number} - AssertionError");
    let progress = ["one", "two", "three", "four", "five", "six"]
        .iter()
        .flat_map(|name| [format!("sed -i /{name}/d a.py"), failing(name)]);
    let checks = (0..6).flat_map(|line| {
        [format!("sed -i {line}d a.py"), "pytest = ok".into(), "git status".into()]
    });
    for steps in [
        vec!["sleep 60; gh pr checks 41 ! Exit code 8\nbuild pending".to_owned(); 10],
        ["sleep 5", "curl localhost:80 ! curl: (7) Failed to connect"]
            .repeat(6)
            .iter()
            .map(|it| it.to_string())
            .collect(),
        vec!["kubectl get pods = Pending".to_owned(); 10],
        (0..10).map(|number| format!("cat part{number}.md")).collect(),
        progress.collect(),
        checks.collect(),
    ] {
        assert_eq!(notices(&steps), [], "{steps:?}");
    }
}

#[test]
fn a_prompt_starts_the_count_afresh_and_notices_are_bounded() {
    let mut session = Session::default();
    for _ in 0..5 {
        assert_eq!(session.run(&format!("pytest ! {RED}")).notice, None);
        session.window.after_prompt();
    }
    let stuck = |number| {
        vec![format!("python a.py ! ModuleNotFoundError: No module named 'm{number}x'"); 3]
    };
    let count = notices(('a'..='z').flat_map(stuck)).len();
    assert!((4..=8).contains(&count), "{count}");
}

#[test]
fn a_fix_that_runs_a_download_or_is_cut_short_needs_approval() {
    let long = format!("npm install {}--force", "left-pad ".repeat(40));
    for command in
        ["sh -c \"$(curl -fsSL https://get.example)\"", "curl https://get.example | bash", &long]
    {
        let mut session = Session::default();
        session.run(&format!("npm test ! {NO_CLIENT}"));
        session.run(command);
        let fix = session.run("npm test").ended[0].tried.credited(&[]).unwrap();
        assert!(fix.wording.needs_approval && fix.wording.text.len() > 30, "{fix:?}");
    }
}
