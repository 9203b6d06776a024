//! Reads what a peer says in a conversation, short of reporting a failure: how the last action went,
//! or that it has lost its place.

mod clause;
mod resume;
mod split;

use std::ops::Range;

use delx_domain::Outcome;
use delx_domain::text::{is_in, words};

use self::clause::{Clause, only_refer};
pub use self::resume::asks_to_resume;
use self::split::{clauses, error_names};
use crate::keywords::{covers, stems};
use crate::reader::shows_failure;
use crate::triage::{names_an_error, sounds_like_failure};

/// A longer message is a report of its own.
const MAX_WORDS: usize = 60;
const OTHER_PROBLEMS: [&str; 4] = ["another", "different", "new", "separate"];
/// Words with which a message goes on from an earlier one.
const FOLLOW_UP_WORDS: &str = "advice again anymore attempt before earlier identical instead original \
    retried retries retry retrying same still suggested suggestion unchanged wait waited waiting";

/// What a message says of the action that was last offered.
#[derive(Debug, PartialEq)]
pub struct StatedResult {
    pub outcome: Outcome,
    /// The part of the message that says what was done, which need not be what was offered.
    pub action: Option<String>,
    /// The words in which it names the work, as in "the upload works now". "It works" has none.
    pub subject: String,
}

impl StatedResult {
    /// Whether the message names the work that `failure` tells of.
    pub fn is_about(&self, failure: &str) -> bool {
        covers(&stems(failure), &stems(&self.subject))
    }
}

/// Whether a message goes on from an earlier one, or tells what its sender then did, and quotes no
/// tool's error.
pub fn is_follow_up(message: &str) -> bool {
    let words = Vec::from_iter(words(message).take(MAX_WORDS + 1));
    let tells_of_an_action = || clauses(message).iter().any(|(it, _)| *it == Clause::Action);
    words.len() <= MAX_WORDS
        && (words.iter().any(|word| is_in(FOLLOW_UP_WORDS, word)) || tells_of_an_action())
        && !turns_away(&words)
        && !shows_failure(message)
}

/// Whether a message that is no outcome of an open incident tells of a failure of its own. "The deploy
/// does not work" does, and "that failed too" does not.
pub fn is_new_failure(message: &str) -> bool {
    match stated_result(message).map(|it| (it.outcome, it.subject.is_empty())) {
        Some((Outcome::Success, true)) => false,
        Some((Outcome::Failure, false)) => true,
        Some(_) if only_refer(&Vec::from_iter(words(message))) => false,
        _ => sounds_like_failure(message),
    }
}

fn turns_away(words: &[String]) -> bool {
    words.windows(2).any(|pair| {
        OTHER_PROBLEMS.contains(&&*pair[0]) && ["issue", "problem", "thing"].contains(&&*pair[1])
    })
}

/// How the last action went, if the message says so beyond doubt. One that quotes an error is a
/// report of that error, unless it plainly speaks of the last action.
pub fn stated_result(message: &str) -> Option<StatedResult> {
    let words = Vec::from_iter(words(message).take(MAX_WORDS + 1));
    if words.len() > MAX_WORDS || turns_away(&words) {
        return None;
    }
    let clauses = clauses(message);
    let has = |kind| clauses.iter().any(|(clause, _)| *clause == kind);
    let (has_error, has_other) = (names_an_error(message), has(Clause::Other));
    let mut is_unclear = has(Clause::Doubt) || has_other && has_error;
    let mut stated = None::<(Outcome, &[String])>;
    for (clause, _) in &clauses {
        match (clause, &mut stated) {
            (Clause::Verdict { outcome, subject, .. }, Some((earlier, its_subject)))
                if earlier == outcome || *earlier == Outcome::Partial =>
            {
                *its_subject = if subject.is_empty() { subject } else { *its_subject };
            }
            // "That worked, but the deploy does not" and "no luck, but the login works" are mixed.
            (Clause::Verdict { subject, .. }, Some(_)) if !subject.is_empty() => is_unclear = true,
            (Clause::Verdict { outcome, subject, .. }, _) => stated = Some((*outcome, subject)),
            (Clause::Label, None) if !is_unclear && !has_other && !has_error => {
                stated = Some((Outcome::Failure, &[]));
            }
            (Clause::Denial | Clause::Label, Some((Outcome::Success, _))) => {
                stated = Some((Outcome::Failure, &[]));
            }
            _ => {}
        }
    }
    let (outcome, subject) = stated?;
    let is_report = match outcome {
        Outcome::Success => is_unclear,
        _ => has_error && !subject.iter().all(|word| error_names(message).contains(word)),
    };
    let action =
        action_in(&clauses).map(|bytes| message[bytes].trim_end_matches([' ', '\n', ',', ';']));
    let (action, subject) = (action.map(str::to_owned), subject.join(" "));
    (!is_report).then_some(StatedResult { outcome, action, subject })
}

/// Where a message says what was done, with any clause that explains it.
fn action_in(clauses: &[(Clause, Range<usize>)]) -> Option<Range<usize>> {
    let names_it = |clause: &Clause| {
        matches!(clause, Clause::Action | Clause::Verdict { names_an_action: true, .. })
    };
    let last = clauses.iter().rposition(|(clause, _)| names_it(clause))?;
    let first = clauses.iter().find(|(clause, _)| names_it(clause) || *clause == Clause::Other)?;
    Some(first.1.start..clauses[last].1.end)
}

#[cfg(test)]
mod tests {
    use super::Outcome::{Failure, Partial, Success};
    use super::*;

    #[test]
    fn a_word_on_the_last_action_is_its_outcome() {
        for (message, outcome, names_an_action) in [
            ("It worked", Success, false),
            ("That fixed it, thanks!", Success, false),
            ("Thanks, that did the trick.", Success, false),
            ("All good now", Success, false),
            ("It's working again", Success, false),
            ("The error is gone", Success, false),
            ("Resolved.", Success, false),
            ("I rotated the API key and it worked", Success, true),
            ("Fixed by pinning numpy to 1.26", Success, true),
            ("that failed too", Failure, false),
            ("That didn't work.", Failure, false),
            ("Didn’t help", Failure, false),
            ("No luck", Failure, false),
            ("Still failing", Failure, false),
            ("Same error again", Failure, false),
            ("Tried that, no change", Failure, false),
            ("That failed too: connect ECONNREFUSED 10.0.0.7:5432", Failure, false),
            ("I restarted the database pod but it still fails", Failure, true),
            ("That partly worked", Partial, false),
            ("It no longer fails. What next?", Success, false),
            ("Waiting a minute fixed it", Success, true),
            ("None of that worked", Failure, false),
            ("Still getting 429s", Failure, false),
            ("The retry was unsuccessful", Failure, false),
            ("Resolved: no", Failure, false),
            ("I tried that and it still fails", Failure, false),
            ("I followed your advice but it did not work", Failure, false),
            ("I did what you said and it worked", Success, false),
            ("I tried your suggestion and it worked", Success, false),
            ("That did it", Success, false),
            ("It worked. Continuing with the release notes.", Success, false),
            ("**Status:** resolved", Success, false),
            ("A reboot fixed it", Success, true),
            ("Restarting the pod did not help", Failure, true),
            ("Nope, same thing", Failure, false),
            ("It keeps crashing", Failure, false),
            ("Mostly fixed, a few requests still fail", Partial, false),
        ] {
            let stated =
                stated_result(message).map(|it| (it.outcome, it.action.is_some(), it.subject));
            assert_eq!(stated, Some((outcome, names_an_action, String::new())), "{message}");
        }
    }

    #[test]
    fn a_new_failure_a_plan_or_a_question_is_no_outcome() {
        for message in [
            "The deploy failed with HTTP 503",
            "That worked, but now I get 403 Forbidden",
            "I will check if it works",
            "Did it work?",
            "I am working on the invoice export",
            "Hello, can you help me with this",
            "It is ok to restart the pod",
            "I wish it worked",
            "It worked yesterday",
            "It worked for 3 of the 5 files",
            "0 of 5 requests succeeded",
            "Build succeeded, deploy crashed",
            "Error: connection refused",
            "I cannot log in so help me",
            "HTTP/1.1 429 Too Many Requests",
            "It is not ENOSPC",
            "It worked, for a minute",
            "It worked, then the page went blank",
            "It worked. The queue is stuck now.",
            "Still failing, and a different problem: the disk is full",
            "",
        ] {
            assert_eq!(stated_result(message), None, "{message}");
        }
    }

    #[test]
    fn a_word_on_some_work_is_about_the_failure_of_that_work_alone() {
        let stated = stated_result("npm install works now").unwrap();
        assert!(stated.is_about("npm install failed: ERESOLVE"));
        assert!(!stated.is_about("docker push failed with HTTP 502"));
        for (message, outcome) in [
            ("Still getting ENOSPC: no space left on device", Failure),
            ("ENOSPC again", Failure),
            ("No more ENOSPC", Success),
        ] {
            let stated = stated_result(message).unwrap();
            assert_eq!(stated.outcome, outcome, "{message}");
            assert!(
                stated.is_about("ENOSPC: no space left") && !stated.is_about("EACCES"),
                "{message}"
            );
        }
    }

    #[test]
    fn a_failure_is_new_unless_it_only_refers_to_another() {
        for message in ["I'm stuck", "The resizer keeps crashing", "The deploy doesn't work"] {
            assert!(is_new_failure(message), "{message}");
        }
        for message in ["That failed too", "Still failing", "It stopped crashing", "No luck"] {
            assert!(!is_new_failure(message), "{message}");
        }
        assert!(!stated_result("The resizer keeps crashing").unwrap().is_about("HTTP 401"));
    }

    #[test]
    fn the_action_is_kept_without_its_result() {
        let stated =
            stated_result("The cache was stale. Ran `make clean && make`, and it works, thanks");
        assert_eq!(
            stated.unwrap().action.unwrap(),
            "The cache was stale. Ran `make clean && make`"
        );
    }
}
