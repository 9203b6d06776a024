//! Fixes that hooks learn by watching, and what a later session is told of them.

use serde_json::{Value, json};

use crate::scripted_host::{ERROR, HOSTS, Host, occurrences};
use crate::workstation::Workstation;

const NO_CLIENT: Option<&str> = Some("Exit code 1\nError: Cannot find module './generated/client'");
const RED: Option<&str> =
    Some("Exit code 1\nFAILED tests/test_scale.py::test_weight - AssertionError: assert 12 == 14");

/// Fails, runs `commands`, and passes. It returns what the model was told at the failure.
async fn get_past(host: Host<'_>, commands: &[&str]) -> Option<String> {
    let told = host.run("npm test", NO_CLIENT).await;
    for command in commands.iter().chain(&["npm test"]) {
        assert_eq!(host.run(command, None).await, None);
    }
    told
}

#[tokio::test]
async fn every_host_is_told_at_its_first_failure_what_got_past_it_in_another() {
    let station = Workstation::new();
    assert_eq!(get_past(Host::claude(&station), &["ls", "npm run codegen"]).await, None);
    for (earlier, name) in (1..).zip(HOSTS) {
        let host = Host { name, session: name, station: &station };
        let told = get_past(host, &["npm install", "npm run codegen"]).await.unwrap();
        assert!(told.contains(&format!("Seen to get past it (worked {earlier} time")), "{told}");
        assert!(
            told.ends_with(": \"ran `npm run codegen`\"") && told.lines().count() == 2,
            "{told}"
        );
        assert_eq!(get_past(host, &[]).await, None, "{name} was told twice");
    }
    let plan = ["call", "quick_operational_recovery", "--json"];
    let summary = format!("incident_summary={}", NO_CLIENT.unwrap());
    let advice: Value = station.ok(&[&plan[..], &[&summary]].concat()).await.parse().unwrap();
    assert_eq!(advice["action"]["evidence"]["watched"], 1, "{advice}");
}

#[tokio::test]
async fn a_fix_that_keeps_failing_is_dropped_and_what_failed_is_told() {
    let station = Workstation::new();
    let host = |session| Host { session, ..Host::claude(&station) };
    get_past(host("one"), &["npm run codegen"]).await;
    for session in ["two", "three"] {
        assert!(host(session).run("npm test", NO_CLIENT).await.unwrap().contains("codegen"));
        host(session).run("npm run codegen", None).await;
        host(session).run("npm ci", None).await;
        get_past(host(session), &[]).await;
    }
    let told = host("four").run("npm test", NO_CLIENT).await.unwrap();
    assert!(
        !told.contains("codegen") && told.contains("Did not help: \"ran `npm ci`\" (2 times"),
        "{told}"
    );
}

#[tokio::test]
async fn a_risky_fix_needs_approval_and_no_secret_is_kept() {
    let station = Workstation::new();
    get_past(Host::claude(&station), &["API_TOKEN=swordfish99 npm install --force"]).await;
    let told = get_past(Host { session: "two", ..Host::claude(&station) }, &[]).await.unwrap();
    assert!(told.contains("needs a person's approval") && !told.contains("swordfish"), "{told}");
}

#[tokio::test]
async fn another_project_hears_of_a_watched_fix_only_when_stuck_and_never_in_its_words() {
    let station = Workstation::new();
    get_past(Host::claude(&station), &["npm run codegen"]).await;
    let other = station.with("DELX_AGENT_ID", "other");
    assert_eq!(Host::claude(&other).run("npm test", NO_CLIENT).await, None);
    let told = Host::claude(&other).run("npm test", NO_CLIENT).await.unwrap();
    assert!(told.contains("Another agent") && !told.contains("codegen"), "{told}");
}

#[tokio::test]
async fn the_lack_of_one_program_is_similar_however_it_is_worded() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    host.run("python -m pytest", Some("Exit code 1\n/usr/bin/python: No module named pytest"))
        .await;
    host.run("bin/test", None).await;
    let error = Some("Exit code 127\nbash: pytest: command not found");
    let told = Host { session: "two", ..host }.run("pytest", error).await.unwrap();
    assert!(told.contains("similar failure") && told.contains("ran `bin/test` instead"), "{told}");
}

#[tokio::test]
async fn edits_that_undo_each_other_are_named_and_a_prompt_starts_the_count_afresh() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    let mut told = Vec::new();
    for round in 0..8 {
        let [old, new] = if round % 2 == 0 { ["12", "14"] } else { ["14", "12"] };
        let input =
            json!({"file_path": "/shop/src/scale.py", "old_string": old, "new_string": new});
        told.extend(
            host.fire("PostToolUse", json!({"tool_name": "Edit", "tool_input": input})).await,
        );
        told.extend(host.run("pytest", RED).await.map(|text| format!("{round}: {text}")));
    }
    assert!(
        matches!(&told[..], [text] if text.starts_with("2: ") && text.contains("src/scale.py")),
        "{told:?}"
    );
    for _ in 0..3 {
        assert_eq!(host.fire("UserPromptSubmit", json!({"prompt": "Try again"})).await, None);
        assert_eq!(host.run("pytest", RED).await, None);
    }
    assert_eq!(station.resume().await["open_incidents"][0]["verdict"], "act");
}

#[tokio::test]
async fn polling_is_never_escalated_and_a_repeated_payment_is_warned_of() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    for _ in 0..10 {
        assert_eq!(
            host.run("sleep 60; gh pr checks 41", Some("Exit code 8\nbuild pending")).await,
            None
        );
    }
    assert_ne!(station.resume().await["open_incidents"][0]["verdict"], "escalate");
    let charge = "sleep 5; curl -X POST https://pay.example/v1/charges -d amount=500";
    let timeout = Some("Exit code 28\ncurl: (28) Operation timed out");
    host.run(charge, timeout).await;
    assert!(host.run(charge, timeout).await.unwrap().contains("may have taken effect"));
}

#[tokio::test]
async fn a_step_that_two_hooks_see_counts_once() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    let (event, fields) = host.tool_event("git status", 0, "clean");
    for _ in 0..4 {
        assert_eq!(host.fire(event, fields.clone()).await, None);
    }
}

#[tokio::test]
async fn an_equivalent_success_clears_a_failure_behind_a_hundred_others() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    host.run("git push", Some("Exit code 1\nerror: failed to push some refs")).await;
    for number in 0..104_u8 {
        let name = String::from_iter([b'a' + number / 26, b'a' + number % 26].map(char::from));
        let error = format!("Exit code 1\nModuleNotFoundError: No module named 'pkg_{name}'");
        host.run(&format!("python {name}.py"), Some(&error)).await;
    }
    host.run("git push origin main", None).await;
    let last = station.ok(&["call", "resume_session", "skip_incidents=100", "--json"]).await;
    assert!(last.contains("pkg_aa") && !last.contains("failed to push"), "{last}");
}

#[tokio::test]
async fn an_outcome_stated_after_the_hook_saw_the_success_still_teaches() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    host.run("pytest", Some(ERROR)).await;
    host.run("pytest", None).await;
    assert_eq!(occurrences(&station).await, [0; 0]);
    station
        .ok(&[
            "call",
            "report_recovery_outcome",
            "action_taken=Had Ada mount the wheels",
            "outcome=success",
        ])
        .await;
    let told = Host { session: "two", ..host }.run("pytest", Some(ERROR)).await.unwrap();
    assert!(told.contains("You reported a fix") && told.contains("mount the wheels"), "{told}");
}

#[tokio::test]
async fn erasing_leaves_no_step_and_no_fix_and_a_rebuild_keeps_the_record() {
    let station = Workstation::new().with("DELX_AGENT_ID", "ada").with("DATABASE_URL", "");
    let host = |session| Host { session, ..Host::claude(&station) };
    for session in ["one", "two"] {
        get_past(host(session), &["cat zanzibar.txt", "make quagga"]).await;
    }
    station.ok(&["rebuild"]).await;
    assert!(get_past(host("three"), &[]).await.unwrap().contains("worked 2 times"));
    station.ok(&["erase", "--agent", "ada"]).await;
    let stored =
        String::from_utf8_lossy(&std::fs::read(station.home("data/delx.db")).unwrap()).into_owned();
    assert!(!stored.contains("zanzibar") && !stored.contains("quagga"));
    assert_eq!(get_past(host("four"), &[]).await, None);
}

#[tokio::test]
async fn one_miss_hides_no_fix_that_has_mostly_worked_and_a_variant_that_failed_is_not_it() {
    let station = Workstation::new();
    let host = |session| Host { session, ..Host::claude(&station) };
    for session in ["one", "two"] {
        get_past(host(session), &["npm install --include=dev"]).await;
    }
    for command in ["npm install --omit=dev", "npm install --include=dev"] {
        host("three").run("npm test", NO_CLIENT).await;
        host("three").run(command, None).await;
    }
    host("three").run("npm test", NO_CLIENT).await;
    let told = host("four").run("npm test", NO_CLIENT).await.unwrap();
    let lines = Vec::from_iter(told.lines().skip(1));
    assert!(lines[0].contains("2 times of 3") && lines[0].contains("--include"), "{told}");
    assert!(lines[1].starts_with("Did not help") && !lines[1].contains("--include"), "{told}");
}
