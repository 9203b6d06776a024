//! Any file, as the transcript of any host that keeps JSON Lines, gives reports of a bounded size.
#![no_main]

use std::{env, fs};

use delx_hosts::{Host, Transcript};

const FOLDERS: [(Host, &str); 4] = [
    (Host::ClaudeCode, ".claude/projects/p"),
    (Host::Codex, ".codex/sessions"),
    (Host::Copilot, ".copilot/session-state/s"),
    (Host::Gemini, ".gemini/tmp/p/chats"),
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let home = env::home_dir().unwrap();
    assert_eq!(home, env::temp_dir(), "run this with scripts/fuzz.sh, which gives it a home");
    for (host, folder) in FOLDERS {
        let folder = home.join(folder);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.with_file_name(".project_root"), "/p").unwrap();
        fs::write(folder.join("events.jsonl"), input).unwrap();
        for transcript in Transcript::all_of(host).unwrap() {
            let read = transcript.read(|call| {
                assert!(call.report.text.unwrap_or_default().chars().count() <= 64_000);
            });
            read.unwrap();
        }
    }
});
