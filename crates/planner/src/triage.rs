//! Tells whether a free-form message, such as a greeting or a task, reports a failure.

use delx_domain::text::is_in;
use delx_domain::{Cause, text};

use crate::diagnosis::{Assessment, diagnose};
use crate::keywords::has_word_starting_with;
use crate::reader::shows_failure;

/// Words with which a message says that a failure is over.
const RESOLVED_WORDS: &str =
    "cleared fixed gone passes passing recovered resolved solved succeeded worked";

/// Prefixes of words for a failure of no particular kind.
const FAILURE_PREFIXES: &str =
    "broke crash error exception fail hang hung panic segfault stuck traceback";

/// The confidence that a diagnosis needs to show a failure. Below it, a word such as "billing" in a
/// greeting could pass for one.
const MIN_CONFIDENCE: f64 = 0.5;

/// Whether a message tells of a failure, as opposed to a greeting, a plan or good news.
pub fn sounds_like_failure(message: &str) -> bool {
    let words: Vec<_> = text::words(message).collect();
    let is_request = words.first().is_some_and(|first| is_in("add can could please write", first));
    // "Please add error handling" names a failure that has not happened.
    let asks_for_work = is_request && words.iter().take(4).any(|word| is_in("add implement", word));
    if says_it_is_over(message) || asks_for_work {
        return false;
    }
    names_an_error(message)
        || shows_failure(message)
        || !is_request && affirms(&words, |word| has_word_starting_with(word, FAILURE_PREFIXES))
}

/// Whether a message says that a failure has ended.
fn says_it_is_over(message: &str) -> bool {
    let words: Vec<_> = text::words(message).collect();
    affirms(&words, |word| is_in(RESOLVED_WORDS, word))
        && !affirms(&words, |word| is_in("again but since still until yesterday", word))
}

/// Whether a message holds an error of some known kind, a status or an exit code.
pub fn names_an_error(message: &str) -> bool {
    let assessment @ Assessment { diagnosis, .. } = &diagnose(message, None);
    diagnosis.cause != Cause::Unknown && diagnosis.confidence >= MIN_CONFIDENCE
        || has_code(assessment)
}

/// The cause that a message tells of, if it holds a status or an exit code.
pub fn cause_of_code(message: &str) -> Option<Cause> {
    let assessment = diagnose(message, None);
    has_code(&assessment).then_some(assessment.diagnosis.cause)
}

fn has_code(Assessment { facts, .. }: &Assessment) -> bool {
    facts.status.is_some() || facts.exit_code.is_some_and(|code| code != 0)
}

/// Whether one of `words` is meant, and is not denied.
fn affirms(words: &[String], is_meant: fn(&str) -> bool) -> bool {
    // "0 errors" and "42 passed, 0 failed" are counts, and "worker 0 failed" is not.
    let is_tally = words.iter().any(|word| is_in("passed passing succeeded", word));
    let is_count = |word: &str| is_tally || is_in("errors exceptions failures", word);
    let is_denied = |index: usize| {
        let before = &words[index.saturating_sub(2)..index];
        before.iter().any(|earlier| is_in("never no not nothing t without zero", earlier))
            || before.last().is_some_and(|last| last == "0") && is_count(&words[index])
    };
    words.iter().enumerate().any(|(index, word)| is_meant(word) && !is_denied(index))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_news_of_trouble_sounds_like_failure() {
        for message in [
            "HTTP 429 from the model API",
            "the nightly job failed",
            "I am stuck",
            "worker 0 failed",
            "POST /charges returned HTTP 500",
            "Got a 500 from Stripe",
            "process exited with code 1",
            "Please help, the API says 429",
            "41 passed, 1 failed",
            "It worked until the job crashed",
            "fatal: refusing to merge unrelated histories",
        ] {
            assert!(sounds_like_failure(message), "{message}");
        }
        for message in [
            "Hello there",
            "That fixed it, the error is gone",
            "Please add error handling",
            "Shipped the release with no errors",
            "Starting the migration",
            "Please add error handling to the parser",
            "Sent 500 invoices, and the job exited with code 0",
            "All tests passed, 0 failed, no errors",
            "Build finished with 0 errors",
        ] {
            assert!(!sounds_like_failure(message), "{message}");
        }
    }
}
