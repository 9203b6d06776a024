//! Reads what a peer says in a conversation, short of reporting a failure: how the last action went,
//! or that it has lost its place.

mod clause;

use delx_domain::Outcome;
use delx_domain::text::words;

use self::clause::{Clause, clauses};
use crate::keywords::{covers, stems};
use crate::triage::names_an_error;

/// A longer message is a report of its own.
const MAX_WORDS: usize = 60;
const OTHER_PROBLEMS: [&str; 4] = ["another", "different", "new", "separate"];

/// What a message says of the action that was last offered.
#[derive(Debug, PartialEq)]
pub struct StatedResult {
    pub outcome: Outcome,
    /// Whether it also says what was done, which need not be what was offered.
    pub names_an_action: bool,
    /// The words in which it names the work, as in "the upload works now". "It works" has none.
    pub subject: String,
}

impl StatedResult {
    /// Whether the message names the work that `failure` tells of.
    pub fn is_about(&self, failure: &str) -> bool {
        covers(&stems(failure), &stems(&self.subject))
    }
}

/// Whether a message asks where its sender's work stood.
pub fn asks_to_resume(message: &str) -> bool {
    const PHRASES: [&str; 20] = [
        "what was i",
        "what i was",
        "what were we",
        "what am i working",
        "what have i been",
        "what did i try",
        "what have i tried",
        "where was i",
        "where were we",
        "where did i",
        "where did we",
        "left off",
        "leave off",
        "catch me up",
        "my last session",
        "my last run",
        "my last state",
        "my current task",
        "open incidents",
        "lost my context",
    ];
    let words = Vec::from_iter(words(message));
    let spaced = format!(" {} ", words.join(" "));
    let is_command = words.len() <= 4 && words.iter().take(2).any(|word| word == "resume");
    let is_asked = PHRASES.iter().any(|phrase| spaced.contains(&format!(" {phrase} ")));
    // A lost context is what the caller is asking about, and no error beside it.
    let rest = || PHRASES.iter().fold(message.to_lowercase(), |rest, it| rest.replace(it, ""));
    let has_error = || names_an_error(&rest());
    words.len() <= MAX_WORDS && (is_command || is_asked) && !has_error()
}

/// How the last action went, if the message says so beyond doubt. One that quotes an error is a
/// report of that error, unless it plainly speaks of the last action.
pub fn stated_result(message: &str) -> Option<StatedResult> {
    let words = Vec::from_iter(words(message).take(MAX_WORDS + 1));
    let turns_away = words.windows(2).any(|pair| {
        OTHER_PROBLEMS.contains(&&*pair[0]) && ["issue", "problem", "thing"].contains(&&*pair[1])
    });
    if words.len() > MAX_WORDS || turns_away {
        return None;
    }
    let clauses = clauses(message);
    let (mut stated, mut is_unclear) = (None::<StatedResult>, clauses.contains(&Clause::Other));
    let says_what_was_done = clauses.contains(&Clause::Action) && words.len() > 5;
    let of = |outcome, subject| StatedResult { outcome, names_an_action: false, subject };
    for clause in clauses {
        let so_far = stated.as_ref().map(|it| it.outcome);
        match clause {
            Clause::Verdict { outcome, subject, names_an_action } => match &mut stated {
                Some(earlier)
                    if earlier.outcome == outcome || earlier.outcome == Outcome::Partial =>
                {
                    earlier.names_an_action |= names_an_action;
                    if subject.is_empty() {
                        earlier.subject.clear();
                    }
                }
                // "That worked, but the deploy does not" and "no luck, but the login works" are mixed.
                Some(_) if !subject.is_empty() => is_unclear = true,
                _ => {
                    stated =
                        Some(StatedResult { names_an_action, ..of(outcome, subject.join(" ")) })
                }
            },
            Clause::Label if !is_unclear && stated.is_none() && !names_an_error(message) => {
                stated = Some(of(Outcome::Failure, String::new()));
            }
            Clause::Denial | Clause::Label if so_far == Some(Outcome::Success) => {
                stated = Some(of(Outcome::Failure, String::new()));
            }
            _ => {}
        }
    }
    let mut stated = stated?;
    stated.names_an_action |= says_what_was_done;
    let is_report = match stated.outcome {
        Outcome::Success => is_unclear,
        _ => !stated.subject.is_empty() && names_an_error(message),
    };
    (!is_report).then_some(stated)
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
            ("Mostly fixed, a few requests still fail", Partial, false),
        ] {
            assert_eq!(
                stated_result(message),
                Some(StatedResult { outcome, names_an_action, subject: String::new() }),
                "{message}"
            );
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
    }

    #[test]
    fn a_peer_that_has_lost_its_place_asks_to_resume() {
        for message in [
            "What was I working on?",
            "where did we leave off",
            "Resume",
            "I lost my context, catch me up.",
        ] {
            assert!(asks_to_resume(message), "{message}");
        }
        for message in
            ["Resume the upload of the last three files", "Where was I? The job died with HTTP 502"]
        {
            assert!(!asks_to_resume(message), "{message}");
        }
    }
}
