//! What a hook makes of a tool's result, as `--explain` shows it.

use serde_json::{Value, json};

use crate::harness::{RECOVER, text};
use crate::workstation::Workstation;

const RED: &str = "FAILED tests/test_scale.py::test_weight - AssertionError: assert 12 == 14";

async fn explained(station: &Workstation, event: &str) -> Value {
    let ran = station.run(&["hook", "claude-code", "--explain"], event).await;
    assert_eq!((ran.code, ran.stderr.lines().count()), (0, 1), "{}", ran.stderr);
    serde_json::from_str(&ran.stderr).unwrap()
}

fn event(name: &str, command: &str, key: &str, value: Value) -> String {
    let input = json!({"command": command});
    json!({"hook_event_name": name, "session_id": "one", "tool_name": "Bash", "tool_input": input, key: value})
        .to_string()
}

fn exits_0(command: &str, stdout: &str) -> String {
    event("PostToolUse", command, "tool_response", json!({"stdout": stdout}))
}

fn fails(command: &str, error: &str) -> String {
    event("PostToolUseFailure", command, "error", json!(format!("Exit code 1\n{error}")))
}

#[tokio::test]
async fn a_failure_behind_a_pipe_joins_its_incident_and_clears_nothing() {
    let station = Workstation::new();
    let coloured = RED.replace("FAILED", "\x1b[31mFAILED\x1b[0m");
    let plain = explained(&station, &fails("pytest -q", &coloured)).await;
    let incident = &plain["incident"];
    assert_eq!(
        json!([plain["seen"], incident["headline"], incident["cause"], incident["retry"]]),
        json!([
            "failure",
            "tests/test_scale.py::test_weight failed: AssertionError: assert 12 == 14",
            "code_defect",
            "never_unchanged"
        ])
    );
    assert_eq!(explained(&station, &exits_0("pytest -q 2>&1 | tail -20", RED)).await, plain);
    for (command, seen) in [("cat ci.log", "success"), ("sed -i s/12/14/ scale.py", "edit")] {
        let explained = explained(&station, &exits_0(command, RED)).await;
        assert_eq!(explained, json!({"seen": seen, "incident": null}));
    }
    assert_eq!(station.resume().await["open_incidents"][0]["occurrences"], 2);
}

#[tokio::test]
async fn a_timed_out_payment_is_checked_however_often_it_fails() {
    let station = Workstation::new();
    let command = "curl -X POST https://pay.example/v1/charges -d amount=500";
    for _ in 0..2 {
        let seen = explained(&station, &fails(command, "curl: (28) Operation timed out")).await;
        assert_eq!(seen["incident"]["retry"], "verify_first");
    }
}

#[tokio::test]
async fn a_script_is_judged_whole_although_only_its_first_line_is_stored() {
    let station = Workstation::new();
    for (script, retry) in [
        ("cd app\ncurl -d amount=500 https://pay.example/charges", "verify_first"),
        ("cd app\ncurl https://pay.example/charges", "backoff"),
        ("cd app\ngrep -r total /", "verify_first"),
    ] {
        let error = json!("Command timed out after 2m 0s");
        let seen = explained(&station, &event("PostToolUseFailure", script, "error", error)).await;
        assert_eq!(seen["incident"]["retry"], retry, "{script}");
    }
}

#[tokio::test]
async fn a_report_joins_what_the_hook_saw_only_if_it_is_the_same_failure() {
    let station = Workstation::new();
    let seen = explained(&station, &fails("npm ci", "npm ERR! code EACCES")).await;
    let report = async |summary: &str| -> Value {
        let summary = format!("incident_summary={summary}");
        serde_json::from_str(&station.ok(&["call", RECOVER, &summary, "--json"]).await).unwrap()
    };
    assert_eq!(report("npm ERR! code EACCES").await["incident"]["id"], seen["incident"]["id"]);
    let other = report("npm ERR! code ENOSPC").await;
    assert_ne!(other["incident"]["id"], seen["incident"]["id"]);
    assert_eq!(other["incident"]["cause"], "disk_full");
}

#[tokio::test]
async fn half_of_a_surrogate_pair_is_recorded_as_a_replacement_character() {
    let event = fails("./label", "error: no label for HALF").replace("HALF", r"\ud83c");
    let seen = explained(&Workstation::new(), &event).await;
    assert!(text(&seen["incident"]["headline"]).ends_with("for \u{fffd}"), "{seen}");
}
