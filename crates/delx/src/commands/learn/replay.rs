//! Gives one transcript's tool calls to the reader and the watcher, as hooks would have.

use std::collections::HashMap;

use delx_domain::event::{Attempt, Operation};
use delx_domain::{Fingerprint, HostEventKind, Outcome, Timestamp};
use delx_hosts::{HostReport, PastCall, Transcript};
use delx_planner::diagnosis::assess;
use delx_planner::reader::read;
use delx_planner::watch::{Ended, SeenFailure, Step, StepResult, Window};

use super::summary::Summary;

/// An attempt on a failure, with the operation and the text by which that failure is known.
pub(super) struct FoundAttempt {
    pub operation: Operation,
    pub text: String,
    pub attempt: Attempt,
    pub outcome: Outcome,
    pub at: Option<Timestamp>,
}

/// The watching of one transcript.
pub(super) struct Replay<'a> {
    session: &'a str,
    summary: &'a mut Summary,
    window: Window,
    /// The latest operation and text of each failure.
    failures: HashMap<Fingerprint, (Operation, String)>,
    attempts: Vec<FoundAttempt>,
}

impl<'a> Replay<'a> {
    pub fn new(transcript: &'a Transcript, summary: &'a mut Summary) -> Self {
        let (window, failures, attempts) = Default::default();
        Self { session: &transcript.session, summary, window, failures, attempts }
    }

    pub fn add(&mut self, PastCall { at, report }: PastCall) {
        let HostReport { event, operation: Some(operation), details, text, .. } = report else {
            return;
        };
        let (details, text) = (details.unwrap_or_default(), text.unwrap_or_default());
        let failure = (event == HostEventKind::Failure).then(|| {
            let reading = read(Some(&operation), &text);
            SeenFailure::new(&reading, &assess(&reading, None))
        });
        let result = match (&failure, event) {
            (Some(failure), _) => StepResult::Failed(failure),
            (None, HostEventKind::Success) => StepResult::Succeeded,
            (None, HostEventKind::Edit) => StepResult::Edited,
            (None, _) => StepResult::Inconclusive,
        };
        let now = at.unwrap_or_else(Timestamp::now);
        let findings = self.window.observe(&Step {
            operation: &operation,
            details: &details,
            result,
            at: now,
        });
        self.summary.count_call();
        for Ended { fingerprint, tried } in findings.ended {
            if let Some(fix) = tried.credited(&self.summary.fixes_of(&fingerprint)) {
                self.summary.count_fix(&fingerprint, &fix);
                self.keep(&fingerprint, fix, Outcome::Success, at);
            }
        }
        let Some(SeenFailure { outline, .. }) = failure else { return };
        self.summary.count_failure(&outline, self.session);
        self.failures.insert(outline.fingerprint.clone(), (operation, text));
        for attempt in findings.tried_in_vain.refuted(&self.summary.fixes_of(&outline.fingerprint))
        {
            self.keep(&outline.fingerprint, attempt, Outcome::Failure, at);
        }
    }

    fn keep(
        &mut self,
        failure: &Fingerprint,
        attempt: Attempt,
        outcome: Outcome,
        at: Option<Timestamp>,
    ) {
        if let Some((operation, text)) = self.failures.get(failure).cloned() {
            self.attempts.push(FoundAttempt { operation, text, attempt, outcome, at });
        }
    }

    pub fn into_attempts(self) -> Vec<FoundAttempt> {
        self.attempts
    }
}
