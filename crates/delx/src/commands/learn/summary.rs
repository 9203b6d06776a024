//! What `delx learn` has found, and the report with which it ends.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use delx_domain::event::Attempt;
use delx_domain::similarity::FailureOutline;
use delx_domain::text::{counted, is_printable};
use delx_domain::{ActionId, Fingerprint};
use delx_hosts::Transcript;

const FAILURES_SHOWN: usize = 10;
const FIXES_SHOWN: usize = 2;

/// One failure, over all transcripts.
#[derive(Default)]
struct Found {
    headline: String,
    sessions: BTreeSet<String>,
    /// How often each fix worked, and its latest words.
    fixes: BTreeMap<ActionId, (u32, String)>,
}

/// The counts and the failures of the transcripts read so far.
#[derive(Default)]
pub(super) struct Summary {
    sessions_by_host: BTreeMap<String, BTreeSet<String>>,
    calls: u64,
    unreadable_lines: u64,
    failures: BTreeMap<Fingerprint, Found>,
}

impl Summary {
    pub fn count_transcript(&mut self, transcript: &Transcript, unreadable_lines: u64) {
        let sessions = self.sessions_by_host.entry(transcript.host.to_string()).or_default();
        sessions.insert(transcript.session.clone());
        self.unreadable_lines += unreadable_lines;
    }

    pub fn count_call(&mut self) {
        self.calls += 1;
    }

    pub fn count_failure(&mut self, failure: &FailureOutline, session: &str) {
        let found = self.failures.entry(failure.fingerprint.clone()).or_default();
        found.headline.clone_from(&failure.headline);
        found.sessions.insert(session.to_owned());
    }

    pub fn count_fix(&mut self, failure: &Fingerprint, fix: &Attempt) {
        let fixes = &mut self.failures.entry(failure.clone()).or_default().fixes;
        let (times, words) = fixes.entry(fix.action_id.clone()).or_default();
        (*times, *words) = (*times + 1, fix.wording.text.clone());
    }

    pub fn fixes_of(&self, failure: &Fingerprint) -> Vec<ActionId> {
        self.failures.get(failure).into_iter().flat_map(|it| it.fixes.keys().cloned()).collect()
    }

    /// Prints the report. `stored` is how many attempts were new, or `None` after a dry run.
    pub fn print(&self, stored: Option<u64>) {
        let of_host = |(host, sessions): (&String, &BTreeSet<_>)| {
            format!("{} of {host}", counted(sessions.len() as u64, "session"))
        };
        let sessions = Vec::from_iter(self.sessions_by_host.iter().map(of_host)).join(", ");
        outln!("Read {} in {sessions}.", counted(self.calls, "tool call"));
        if self.unreadable_lines > 0 {
            outln!(
                "Passed over {} that could not be read.",
                counted(self.unreadable_lines, "line")
            );
        }
        let mut failures = Vec::from_iter(self.failures.values());
        let recurring = failures.iter().filter(|it| it.sessions.len() > 1).count();
        let fixed = failures.iter().filter(|it| !it.fixes.is_empty()).count();
        let all = counted(failures.len() as u64, "different failure");
        outln!("Found {all}: {recurring} in more than one session, and {fixed} with a fix.");
        failures.retain(|it| it.sessions.len() > 1 || !it.fixes.is_empty());
        failures.sort_by_key(|it| Reverse((it.sessions.len(), !it.fixes.is_empty())));
        failures.iter().take(FAILURES_SHOWN).for_each(|found| found.print());
        match stored {
            None => outln!("\nNothing was stored, since this is a dry run."),
            Some(0) => outln!("\nNothing was new."),
            Some(count) => outln!(
                "\nNewly stored, counting each fix and each command that did not help: {count}."
            ),
        }
    }
}

impl Found {
    fn print(&self) {
        outln!("\n{}: {}", counted(self.sessions.len() as u64, "session"), self.headline);
        let mut fixes = Vec::from_iter(self.fixes.values());
        fixes.sort_by_key(|(times, _)| Reverse(*times));
        for (times, words) in fixes.iter().take(FIXES_SHOWN) {
            let words = words.replace(|c| !is_printable(c), " ");
            outln!("  got past {}: {words}", counted(*times, "time"));
        }
    }
}
