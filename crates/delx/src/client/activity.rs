//! What hooks leave in the data folder for the other commands: which session a host is in, which call
//! it is about to make, and what has just been shown to its model.
//!
//! A host tells an MCP server nothing of its sessions, so this is how `delx mcp` joins the same one.
//! None of it is needed to store an event, and a file that cannot be written is done without.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use delx_domain::HostEventKind;
use delx_hosts::{Host, OwnToolCall};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Place;
use crate::private_files::{age_of, create_folder, entries, read_json, renew_json, write_json};

/// For how long after its last hook a host's session is taken to be the current one.
const SESSION_LIFETIME: Duration = Duration::from_hours(12);
/// For how long an announced call is awaited. A person may have to approve it first.
const CALL_LIFETIME: Duration = Duration::from_mins(30);
/// How soon after the first a host's second hook for one event has run.
const REPEAT_WINDOW: Duration = Duration::from_secs(10);

/// The folder `hosts` of the data folder.
pub struct Activity {
    /// For each worktree and host, a file that is as old as the latest hook.
    ran: PathBuf,
    /// For each session that has not ended, its place.
    sessions: PathBuf,
    /// For each call that is announced, its place.
    calls: PathBuf,
    /// An empty file for each recent injection.
    shown: PathBuf,
}

fn digest(value: &Value) -> String {
    hex::encode(&Sha256::digest(value.to_string())[..12])
}

fn worktree_digest(place: &Place) -> String {
    digest(&json!([place.agent, place.worktree]))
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
        let [ran, sessions, calls, shown] = ["ran", "sessions", "calls", "shown"].map(folder);
        Self { ran, sessions, calls, shown }
    }

    /// Notes that a hook of `host` has run at `place`, for an event of this kind.
    pub fn note_hook(&self, host: Host, place: &Place, kind: HostEventKind) {
        _ = renew_json(&self.ran.join(format!("{}.{host}", worktree_digest(place))), &());
        let name = format!("{}.{}", worktree_digest(place), digest(&json!(place.session)));
        if kind == HostEventKind::End {
            _ = std::fs::remove_file(self.sessions.join(name));
        } else if place.session.is_some() {
            _ = renew_json(&self.sessions.join(name), place);
        }
        if kind == HostEventKind::Start {
            remove_older(&self.sessions, "", SESSION_LIFETIME);
        }
    }

    /// How long ago a hook of `host` last ran in the place's worktree.
    pub fn last_hook(&self, host: Host, place: &Place) -> Option<Duration> {
        age_of(&self.ran.join(format!("{}.{host}", worktree_digest(place))))
    }

    /// The sessions in the worktree of `near`, or else in any, the one whose hook ran last first.
    fn sessions(&self, near: Option<&Place>) -> Vec<Place> {
        let files = files_starting(&self.sessions, &near.map(worktree_digest).unwrap_or_default());
        let recent = files.iter().take_while(|(age, _)| *age < SESSION_LIFETIME);
        recent.filter_map(|(_, file)| read_json(file)).collect()
    }

    /// The session that this process works for. Most hosts give their commands its id, each under
    /// another name. Failing that, it is the one whose hook ran last.
    pub fn current_session(&self, near: Option<&Place>) -> Option<Place> {
        let sessions = self.sessions(near);
        let values: Vec<_> =
            std::env::vars_os().map(|(_, value)| value.into_string().ok()).collect();
        sessions.iter().find(|place| values.contains(&place.session)).or(sessions.first()).cloned()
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
            let mut place = read_json::<Place>(file)?;
            // A session of this project may have changed to the folder of another.
            if near.is_some_and(|near| near.agent != place.agent) {
                place = self.sessions(near).into_iter().find(|own| own.session == place.session)?;
            }
            std::fs::remove_file(file).is_ok().then_some(place)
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
