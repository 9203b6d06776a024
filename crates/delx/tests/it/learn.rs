//! `delx learn`, on transcripts in Claude Code's format. `tests/hosts` has those of the real hosts.

use std::path::Path;

use serde_json::json;

use crate::scripted_host::{ERROR, Host, occurrences};
use crate::workstation::Workstation;

/// Writes a transcript of commands, each with its error if it failed.
fn write_transcript(
    station: &Workstation,
    session: &str,
    folder: &Path,
    steps: &[(&str, Option<&str>)],
) {
    let line = |kind, block| {
        let message = json!({"content": [block]});
        let at = "2020-03-04T05:06:07Z";
        json!({"type": kind, "sessionId": session, "cwd": folder, "timestamp": at, "message": message})
    };
    let mut text = String::from("\u{feff}");
    for (id, (command, error)) in steps.iter().enumerate() {
        let id = id.to_string();
        let call =
            json!({"type": "tool_use", "id": id, "name": "Bash", "input": {"command": command}});
        let result = json!({"tool_use_id": id, "content": error.unwrap_or("ok"), "is_error": error.is_some()});
        text += &format!("{}\r\n{}\r\n", line("assistant", call), line("user", result));
    }
    let path = station.home(&format!(".claude/projects/shop/{session}.jsonl"));
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, [text.as_bytes(), b"\n\xff\n{\"type\": \"us"].concat()).unwrap();
}

const FIXED: [(&str, Option<&str>); 4] = [
    ("pytest", Some(ERROR)),
    ("INDEX_PASSWORD=swordfish99 pip install pyyaml", None),
    ("pytest", None),
    ("make", Some("Exit code 2\nmake: *** No rule to make target 'all'.  Stop.")),
];

#[tokio::test]
async fn past_fixes_are_learned_once_with_their_dates_and_leave_nothing_open() {
    let station = Workstation::new();
    assert!(station.ok(&["learn"]).await.starts_with("No transcript"));
    write_transcript(&station, "first", &station.file(""), &FIXED);
    write_transcript(&station, "second", &station.file("src"), &FIXED);
    let elsewhere = station.in_repository("other").file("");
    write_transcript(&station, "third", &elsewhere, &[FIXED[0], ("make quagga", None), FIXED[2]]);

    let dry = station.ok(&["learn", "--dry-run"]).await;
    assert!(!station.home("data/delx.db").exists());
    for report in [dry, station.ok(&["learn"]).await] {
        for part in [
            "8 tool calls in 2 sessions",
            "4 lines",
            "2 sessions: ModuleNotFound",
            "got past 2 times",
        ] {
            assert!(report.contains(part), "{report}");
        }
        assert!(!report.contains("swordfish") && !report.contains("quagga"), "{report}");
    }
    assert!(station.ok(&["learn"]).await.ends_with("Nothing was new.\n"));
    assert_eq!(occurrences(&station).await, [0; 0]);

    let told = Host::claude(&station).run("pytest", Some(ERROR)).await.unwrap();
    assert!(told.contains("worked 2 times, most recently") && told.contains(" days ago"), "{told}");
    assert!(told.contains("pip install pyyaml") && !told.contains("swordfish"), "{told}");
}

#[tokio::test]
async fn what_a_hook_saw_is_not_learned_again() {
    let station = Workstation::new();
    for (command, error) in FIXED {
        Host::claude(&station).run(command, error).await;
    }
    write_transcript(&station, "one", &station.file(""), &FIXED);
    assert!(station.ok(&["learn", "claude-code"]).await.ends_with("Nothing was new.\n"));
}

#[tokio::test]
async fn old_misses_do_not_drop_a_fix_that_works_today() {
    let station = Workstation::new();
    for (command, error) in FIXED {
        Host::claude(&station).run(command, error).await;
    }
    for session in ["a", "b", "c"] {
        write_transcript(&station, session, &station.file(""), &[FIXED[0], FIXED[1], FIXED[0]]);
    }
    station.ok(&["learn"]).await;
    let host = Host { session: "two", ..Host::claude(&station) };
    assert!(host.run("pytest", Some(ERROR)).await.unwrap().contains("worked 1 time of 4"));
}
