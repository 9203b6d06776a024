//! A hook that cannot store its event in time keeps it, and a later command stores it once.

use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Server, Site, text};
use crate::workstation::{Ran, Workstation};

const SECRET: &str = "ghp_Zq8xK2mW9vR4tY7nB3cL6dF1hJ5sA0pE8uG2";

async fn fire(station: &Workstation, name: &str, mut event: Value) -> Ran {
    (event["hook_event_name"], event["session_id"]) = (name.into(), "one".into());
    let ran = station.run(&["hook", "claude-code"], &event.to_string()).await;
    assert_eq!(ran.code, 0, "{ran:?}");
    ran
}

async fn fail(station: &Workstation) -> Ran {
    let error = format!("Exit code 1\nModuleNotFoundError: No module named 'yaml' {SECRET}");
    let event = json!({"tool_name": "Bash", "tool_input": {"command": "pytest"}, "error": error});
    fire(station, "PostToolUseFailure", event).await
}

async fn succeed(station: &Workstation, command: &str) -> Ran {
    let event =
        json!({"tool_name": "Bash", "tool_input": {"command": command}, "tool_response": "ok"});
    fire(station, "PostToolUse", event).await
}

/// A blank variable is unset, so this is the hook's own default.
fn at_the_default_timeout(station: &Workstation) -> Workstation {
    station.with("DELX_HOOK_TIMEOUT_MS", "")
}

fn spooled(station: &Workstation) -> Vec<PathBuf> {
    let folders = station.home("data/spool").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files =
        folders.flat_map(|folder| folder.read_dir().unwrap()).map(|file| file.unwrap().path());
    files.filter(|file| file.extension().is_some()).collect()
}

async fn occurrences(station: &Workstation) -> Value {
    let incidents = station.resume().await["open_incidents"].take();
    incidents.as_array().unwrap().iter().map(|incident| incident["occurrences"].clone()).collect()
}

fn lock_the_store(station: &Workstation) -> rusqlite::Connection {
    let writer = rusqlite::Connection::open(station.home("data/delx.db")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    writer
}

/// A workstation whose `DELX_URL` is a port on which nothing answers yet.
fn before_a_silent_server() -> (Workstation, TcpListener) {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    (Workstation::new().with("DELX_URL", &url), silent)
}

#[tokio::test]
async fn hooks_that_come_at_once_are_each_stored_once() {
    let station = Workstation::new();
    station.resume().await;
    let hurried = at_the_default_timeout(&station);
    join_all((0..12).map(|_| fail(&hurried))).await;
    assert_eq!(occurrences(&station).await, json!([12]));
}

#[tokio::test]
async fn events_wait_in_order_while_the_store_is_locked_and_the_brief_stays_owed() {
    let station = Workstation::new();
    station.ok(&["call", "leave_hive_note", "capsule.goal=Ship the exporter"]).await;
    let (writer, hurried) = (lock_the_store(&station), at_the_default_timeout(&station));
    let start = fire(&hurried, "SessionStart", json!({})).await;
    assert!(start.stdout.is_empty() && start.stderr.contains("kept for later"), "{start:?}");
    fire(&hurried, "PostCompact", json!({"compact_summary": format!("We used {SECRET}")})).await;
    fail(&hurried).await;
    succeed(&hurried, "pytest").await;
    fail(&hurried).await;
    let files = spooled(&station);
    assert_eq!(files.len(), 5);
    assert!(files.iter().all(|file| !fs::read_to_string(file).unwrap().contains(SECRET)));

    drop(writer);
    assert!(succeed(&station, "ls").await.stdout.contains("Ship the exporter"));
    assert_eq!(succeed(&station, "ls").await.stdout, "");
    assert_eq!((occurrences(&station).await, spooled(&station).len()), (json!([1]), 0));
}

#[tokio::test]
async fn an_event_that_was_stored_and_also_kept_counts_once() {
    let station = Workstation::new();
    station.resume().await;
    let writer = lock_the_store(&station);
    fail(&at_the_default_timeout(&station)).await;
    drop(writer);
    let file = spooled(&station).remove(0);
    let event = fs::read(&file).unwrap();
    assert_eq!(occurrences(&station).await, json!([1]));

    fs::write(&file, event).unwrap();
    fs::write(file.with_file_name("9-cut-off.failure"), "{").unwrap();
    assert_eq!(occurrences(&station).await, json!([1]));
    assert!(station.ok(&["doctor"]).await.contains("1 event dropped"));
}

#[tokio::test]
async fn an_erasure_reaches_the_events_that_were_waiting() {
    let station = Workstation::new().with("DELX_AGENT_ID", "ada").with("DATABASE_URL", "");
    fire(&station, "SessionStart", json!({})).await;
    let writer = lock_the_store(&station);
    fail(&at_the_default_timeout(&station)).await;
    drop(writer);
    station.ok(&["erase", "--agent", "ada"]).await;
    assert!(!station.resume().await.to_string().contains("yaml") && spooled(&station).is_empty());
}

#[tokio::test]
async fn after_a_silent_server_hooks_stop_waiting_and_their_events_reach_it_later() {
    let (station, silent) = before_a_silent_server();
    let hurried = at_the_default_timeout(&station);
    assert!(fail(&hurried).await.stderr.contains("gave up after 900ms"));
    assert!(fail(&hurried).await.stderr.contains("no answer lately"));
    let port = silent.local_addr().unwrap().port().to_string();
    drop(silent);
    assert!(fail(&station).await.stderr.contains("kept for later: cannot reach"));
    let doctor = station.run(&["doctor"], "").await;
    assert!(
        doctor.code == 1 && doctor.stdout.contains("3 events waiting to be stored"),
        "{doctor:?}"
    );
    let other_key = station.with("DELX_KEY", "another").run(&["doctor"], "").await;
    assert!(other_key.stdout.contains("3 events waiting for another"), "{other_key:?}");

    let _server = Site::new().await.serve(&[("PORT", &port)]).await;
    assert_eq!(fail(&station).await.stderr, "");
    assert_eq!((occurrences(&station).await, spooled(&station).len()), (json!([4]), 0));
}

#[tokio::test]
async fn on_a_public_server_a_hook_needs_a_token() {
    let server = Server::start(&[("DELX_ACCESS", "public")]).await;
    let station = Workstation::new().with("DELX_URL", &server.url).with("DELX_AGENT_ID", "ada");
    for ran in [fire(&station, "SessionStart", json!({})).await, fail(&station).await] {
        assert!(ran.stdout.is_empty() && ran.stderr.contains("register_agent"), "{ran:?}");
    }
    let doctor = station.run(&["doctor"], "").await;
    assert!(doctor.code == 1 && doctor.stdout.contains("delx call register_agent"), "{doctor:?}");

    // Only an id with no history gets a token, so this also shows that nothing was stored.
    let registered = station.ok(&["call", "register_agent", "--json"]).await;
    let registered: Value = serde_json::from_str(&registered).unwrap();
    let station = station.with("DELX_KEY", text(&registered["identity_auth"]["token"]));
    assert_eq!(fail(&station).await.stderr, "");
    assert_eq!(occurrences(&station).await, json!([1]));
    station.ok(&["doctor"]).await;
}

#[tokio::test]
async fn with_no_server_hooks_sweep_and_a_success_writes_nothing() {
    let station = Workstation::new();
    fail(&station).await;
    let store = rusqlite::Connection::open(station.home("data/delx.db")).unwrap();
    let count = |table: &str| -> i64 {
        store.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    };
    succeed(&station, "ls").await;
    assert_eq!((count("idempotency"), count("tally_log")), (1, 1));
    store.execute("UPDATE idempotency SET expires_at = 0", []).unwrap();
    fail(&station).await;
    assert_eq!((count("idempotency"), count("tally_log")), (1, 0));
    store.execute("INSERT INTO tally_log (id, lines) VALUES (1, ''), (1000, '')", []).unwrap();
    fail(&station).await;
    assert_eq!((count("idempotency"), count("tally_log")), (2, 0));
}

#[tokio::test]
async fn neither_a_mistyped_timeout_nor_a_closed_pipe_loses_anything() {
    let station = Workstation::new();
    let mistyped = station.with("DELX_HOOK_TIMEOUT_MS", "2s");
    assert!(fail(&mistyped).await.stderr.contains("DELX_HOOK_TIMEOUT_MS"));
    assert_eq!(mistyped.run(&["doctor"], "").await.code, 1);
    assert_eq!(occurrences(&station).await, json!([1]));

    let start = station.home("start.json");
    fs::write(&start, r#"{"hook_event_name": "SessionStart", "session_id": "one"}"#).unwrap();
    let mut hook = station.command(&["hook", "claude-code"]);
    hook.stdin(fs::File::open(start).unwrap()).stdout(std::io::pipe().unwrap().1);
    assert!(hook.status().await.unwrap().success());
    assert!(succeed(&station, "ls").await.stdout.contains("Delx keeps"));
}
