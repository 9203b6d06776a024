//! Any file, as the transcript of any host, gives reports of a bounded size.
#![no_main]

use std::path::Path;
use std::{env, fs};

use delx_hosts::{Host, Transcript};

const FOLDERS: [(Host, &str); 4] = [
    (Host::ClaudeCode, ".claude/projects/p"),
    (Host::Codex, ".codex/sessions"),
    (Host::Copilot, ".copilot/session-state/s"),
    (Host::Gemini, ".gemini/tmp/p/chats"),
];

/// Makes opencode's database hold one session, with a part for each line of `input`.
fn write_opencode(home: &Path, input: &[u8]) {
    let folder = home.join(".local/share/opencode");
    fs::create_dir_all(&folder).unwrap();
    let database = rusqlite::Connection::open(folder.join("opencode.db")).unwrap();
    let tables = "PRAGMA synchronous = OFF; BEGIN;
        CREATE TABLE IF NOT EXISTS session AS
            SELECT 's' AS id, NULL AS parent_id, '/p' AS directory, 1 AS time_created;
        CREATE TABLE IF NOT EXISTS part (id, session_id, time_created, data);
        DELETE FROM part";
    database.execute_batch(tables).unwrap();
    for (id, line) in (0..).zip(input.split(|byte| *byte == b'\n')) {
        database.execute("INSERT INTO part VALUES (?1, 's', ?1, ?2)", (id, line)).unwrap();
    }
    database.execute_batch("COMMIT").unwrap();
}

fn read_all(host: Host) {
    for transcript in Transcript::all_of(host).unwrap() {
        let read = transcript.read(|call| {
            assert!(call.report.text.unwrap_or_default().chars().count() <= 64_000);
        });
        read.unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let home = env::home_dir().unwrap();
    assert_eq!(home, env::temp_dir(), "run this with scripts/fuzz.sh, which gives it a home");
    for (host, folder) in FOLDERS {
        let folder = home.join(folder);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.with_file_name(".project_root"), "/p").unwrap();
        fs::write(folder.join("events.jsonl"), input).unwrap();
        read_all(host);
    }
    write_opencode(&home, input);
    read_all(Host::Opencode);
});
