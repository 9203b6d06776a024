//! What hooks leave in the data folder for the other commands: which session a host is in, which call
//! it is about to make, and what has just been shown to its model.
//!
//! A host tells an MCP server nothing of its sessions, so this is how `delx mcp` joins the same one.
//! None of it is needed to store an event, and a file that cannot be written is done without.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use delx_hosts::{Host, OwnToolCall};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Place;
use crate::private_files::{age_of, create_folder, entries, read_json, write_json};

/// For how long after its last hook a host's session is taken to be the current one.
const SESSION_LIFETIME: Duration = Duration::from_hours(12);
/// For how long an announced call is awaited. A person may have to approve it first.
const CALL_LIFETIME: Duration = Duration::from_mins(30);
/// How soon after the first a host's second hook for one event has run.
const REPEAT_WINDOW: Duration = Duration::from_secs(10);

/// The folder `hosts` of the data folder.
pub struct Activity {
    /// For each worktree and host, the place of the latest hook.
    latest: PathBuf,
    /// For each call that is announced, its place.
    calls: PathBuf,
    /// An empty file for each recent injection.
    shown: PathBuf,
}

fn digest(value: &Value) -> String {
    hex::encode(&Sha256::digest(value.to_string())[..12])
}

/// The files of `folder` whose names start with `prefix`, each with its age, newest first.
fn files_starting(folder: &Path, prefix: &str) -> Vec<(Duration, PathBuf)> {
    let mut files = entries(folder).unwrap_or_default();
    files.retain(|file| file.file_name().to_str().is_some_and(|name| name.starts_with(prefix)));
    let mut aged: Vec<_> =
        files.iter().filter_map(|it| Some((age_of(&it.path())?, it.path()))).collect();
    aged.sort();
    aged
}

fn remove_older(folder: &Path, prefix: &str, lifetime: Duration) {
    for (_, file) in files_starting(folder, prefix).iter().filter(|(age, _)| *age >= lifetime) {
        _ = std::fs::remove_file(file);
    }
}

impl Activity {
    pub fn in_folder(data_folder: &Path) -> Self {
        let folder = |name| data_folder.join("hosts").join(name);
        Self { latest: folder("latest"), calls: folder("calls"), shown: folder("shown") }
    }

    fn latest_file(&self, place: &Place, host: Host) -> PathBuf {
        self.latest.join(format!("{}.{host}", digest(&json!([place.agent, place.worktree]))))
    }

    /// Notes that a hook of `host` has run at `place`, and whether that was its session's end.
    pub fn note_hook(&self, host: Host, place: &Place, has_ended: bool) {
        let file = self.latest_file(place, host);
        if !has_ended {
            _ = write_json(&file, place);
        } else if read_json::<Place>(&file).is_none_or(|latest| latest == *place) {
            _ = write_json(&file, &Place { session: None, ..place.clone() });
        }
    }

    /// How long ago a hook of `host` last ran in the place's worktree.
    pub fn last_hook(&self, host: Host, place: &Place) -> Option<Duration> {
        age_of(&self.latest_file(place, host))
    }

    /// The place of the session whose hook ran last, unless it has ended. It is sought in the worktree
    /// of `near`, or else anywhere.
    pub fn current_session(&self, near: Option<&Place>) -> Option<Place> {
        let prefix = near.map(|place| digest(&json!([place.agent, place.worktree])));
        let files = files_starting(&self.latest, &prefix.unwrap_or_default());
        let recent = files.iter().take_while(|(age, _)| *age < SESSION_LIFETIME);
        recent.filter_map(|(_, file)| read_json::<Place>(file)).find(|it| it.session.is_some())
    }

    /// Notes that the session at `place` is about to make a call.
    pub fn announce(&self, call: &OwnToolCall, place: &Place) {
        remove_older(&self.calls, "", CALL_LIFETIME);
        let name = format!("{}.{}", call_digest(call), digest(&json!(place)));
        _ = write_json(&self.calls.join(name), place);
    }

    /// The place that announced this call last. It is sought in the project of `near`, or else in any.
    pub fn take_announced(&self, call: &OwnToolCall, near: Option<&Place>) -> Option<Place> {
        let files = files_starting(&self.calls, &call_digest(call));
        files.iter().take_while(|(age, _)| *age < CALL_LIFETIME).find_map(|(_, file)| {
            let place = read_json::<Place>(file)?;
            let is_near = near.is_none_or(|near| near.agent == place.agent);
            (is_near && std::fs::remove_file(file).is_ok()).then_some(place)
        })
    }

    /// Whether this hook is the first to show the injection that has this digest.
    pub fn is_first_to_show(&self, place: &Place, injection: &str) -> bool {
        remove_older(&self.shown, "", REPEAT_WINDOW);
        let file = self.shown.join(format!("{}.{injection}", digest(&json!(place))));
        let created = create_folder(&self.shown).and_then(|()| File::create_new(file));
        created.err().is_none_or(|error| error.kind() != ErrorKind::AlreadyExists)
    }

    /// Lets a session be shown the same text again, as it must be after a compaction or an end.
    pub fn forget_shown(&self, place: &Place) {
        remove_older(&self.shown, &digest(&json!(place)), Duration::ZERO);
    }
}

/// A hash of a call that does not depend on the order of its arguments.
fn call_digest(OwnToolCall { tool, arguments }: &OwnToolCall) -> String {
    let mut arguments = if arguments.is_null() { json!({}) } else { arguments.clone() };
    arguments.sort_all_objects();
    digest(&json!([tool, arguments]))
}
