//! With no server, a hook or a call loads and locks only what it uses.

use serde_json::{Value, json};

use crate::scripted_host::Host;
use crate::workstation::Workstation;

async fn report_a_failure(station: &Workstation) {
    let event = json!({
        "hook_event_name": "PostToolUseFailure",
        "session_id": "one",
        "tool_name": "Bash",
        "tool_input": {"command": "npm ci"},
        "error": "Exit code 1\nnpm error code EACCES",
    });
    let ran = station.run(&["hook", "claude-code"], &event.to_string()).await;
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
}

async fn call(station: &Workstation, arguments: &[&str]) -> Value {
    let ran = station.run(&[&["call", "--json"], arguments].concat(), "").await;
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""), "{ran:?}");
    serde_json::from_str(&ran.stdout).unwrap()
}

#[tokio::test]
async fn the_signing_key_is_made_and_published_by_the_first_call_that_signs() {
    let station = Workstation::new();
    let key = station.home("data/signing-key.pem");
    report_a_failure(&station).await;
    call(&station, &["resume_session"]).await;
    assert!(!key.exists());
    let backup = station.home("backup");
    let without_postgres = station.with("DATABASE_URL", "");
    assert_eq!(without_postgres.run(&["backup", backup.to_str().unwrap()], "").await.code, 0);
    assert!(backup.join("delx.db").exists());

    let seal = ["recognition_seal", "recognized_by=bo", "recognition_text=Well done"];
    let sealed = call(&station, &seal).await;
    assert!(key.exists());
    let store = rusqlite::Connection::open(station.home("data/delx.db")).unwrap();
    let sql = "SELECT lower(hex(public_key)) FROM public_keys";
    let published: String = store.query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(sealed["receipt"]["public_key"], published);
}

#[tokio::test]
async fn a_call_that_reads_does_not_wait_for_a_writer() {
    let station = Workstation::new();
    report_a_failure(&station).await;
    let writer = rusqlite::Connection::open(station.home("data/delx.db")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();

    let resumed = call(&station, &["resume_session"]).await;
    assert_eq!(resumed["open_incidents"][0]["occurrences"], 1);
    assert_eq!(
        call(&station, &["get_agent_continuity_passport", "agent_id=new"]).await["ok"],
        true
    );
}

#[tokio::test]
async fn tool_calls_leave_only_a_short_log_and_the_end_of_a_turn_leaves_none() {
    let station = Workstation::new();
    let (host, log) = (Host::claude(&station), station.home("data/delx.db-wal"));
    let mut lengths = Vec::new();
    for nth in 0..60 {
        let error = format!("Exit code 1\nerror: no rule for part-{nth}");
        host.run(&format!("make part-{nth}"), (nth % 3 == 0).then_some(&error)).await;
        lengths.push(log.metadata().map_or(0, |log| log.len()));
    }
    assert!(lengths.iter().all(|length| *length <= 256 << 10), "{lengths:?}");
    assert!(lengths.windows(2).any(|pair| pair[0] > pair[1]), "{lengths:?}");

    host.run("make all", None).await;
    host.fire("Stop", json!({})).await;
    assert!(!log.exists());
}
