//! Judging what is known only by its words.

use std::collections::BTreeSet;

use delx_domain::{Cause, text};

use crate::diagnosis::{Assessment, diagnose};

/// Words that say nothing about which action is meant.
const FILLER: &str = "a an and any are as at be by did do for from had has have i if in into is it \
    its just me my of on once or our so still that the their them then this to was we were with you your";

/// Words that turn an action down rather than report or propose it.
const NEGATIONS: &str = "avoid didn don ignored instead never no not skip skipped stop without";

/// What an agent says when it did as it was told.
const DEFERENCE: &str = "above action advice advised applied carried completed delx done exactly executed \
    first follow followed given guidance instructed instruction offered out plan playbook proposed ran \
    recommendation recommended recovery said step suggested suggestion told took tried used what";

/// What an agent says of a result, without saying what it did.
const RESULTS: &str = "again all away did error everything fine fix fixed gone good issue itself na none \
    nothing now ok okay problem resolved solved success successfully went work worked working";

/// Words with which a message tells that trouble is over.
const RELIEF: &str = "cleared fixed gone passes passing recovered resolved solved succeeded worked";

/// What an agent says when it only waited and tried the same thing again.
const PATIENCE: &str = "after again attempt back backed backoff call command delay exponential few \
    jitter later minute ms off operation ran re repeat request rerun reran resend resent retried \
    retry s same second sleep slept time tried try unchanged wait";

/// Beginnings of words for deleting, spending, disclosing or escalating.
const CONSEQUENTIAL: &str = "admin billing bought buy bypass charg chmod chown clean clear credential \
    credit delet destroy disabl discard disclos drop email eras escalat expos flush force grant hard \
    insecure kill nuke off overwrit paid pay pkill privileg prun publish purchas purg recreat refund \
    remov reset revok rm root rotat secret send sent shar skip subscri sudo terminat top transfer \
    truncat uninstall unlink upgrad upload wipe";

/// Beginnings of words for trouble of no particular kind.
const TROUBLE: &str = "broke crash error exception fail hang hung panic stuck traceback";

/// What a model writes where it has no step to give.
const PLACEHOLDERS: &str = "action check empty example here n na nil none null placeholder step \
    string tbd test text todo undefined unknown";

/// Below this, a word such as "billing" in a greeting could pass for a failure.
const CLEAR_DIAGNOSIS: f64 = 0.5;

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn stems(text: &str) -> BTreeSet<String> {
    text::words(text)
        .filter(|word| !is_in(FILLER, word))
        .map(|word| text::stem(&word).chars().take(6).collect())
        .collect()
}

/// Whether four fifths of the meaningful words of `part` are in `whole`.
fn covers(whole: &BTreeSet<String>, part: &BTreeSet<String>) -> bool {
    !part.is_empty() && part.intersection(whole).count() * 5 >= part.len() * 4
}

/// Whether `text` has a negation that `action` itself does not.
fn negates(text: &str, action: &str) -> bool {
    let own: BTreeSet<_> = text::words(action).collect();
    text::words(text).any(|word| is_in(NEGATIONS, &word) && !own.contains(&word))
}

fn uses_only(text: &str, vocabulary: &str) -> bool {
    let mut said = stems(text);
    said.retain(|word| !word.starts_with(|c: char| c.is_ascii_digit()));
    !said.is_empty() && said.is_subset(&stems(vocabulary))
}

/// Whether an agent's account of what it did repeats `action`, or a clear part of it.
pub(crate) fn describes(account: &str, action: &str) -> bool {
    let (said, offered) = (stems(account), stems(action));
    !negates(account, action)
        && (covers(&said, &offered) || said.len() >= 3 && covers(&offered, &said))
}

/// Whether an account only says that the agent did what was offered.
pub(crate) fn defers(account: &str) -> bool {
    uses_only(account, DEFERENCE)
}

/// Whether an account names something that another run could do.
pub fn names_an_action(account: &str) -> bool {
    !stems(account).is_empty()
        && !uses_only(account, &format!("{DEFERENCE} {RESULTS}"))
        && !mentions(account, "escalat")
}

fn mentions(text: &str, beginnings: &str) -> bool {
    text::words(text).any(|word| beginnings.split_whitespace().any(|start| word.starts_with(start)))
}

/// Whether a fix comes down to giving the failure time.
pub(crate) fn involves_waiting(action: &str) -> bool {
    only_retries(action) || mentions(action, "wait backoff backed sleep slept paus")
}

/// Whether two accounts of a failure share most of the shorter one's words.
pub(crate) fn paraphrases(one: &str, other: &str) -> bool {
    let (one, other) = (stems(one), stems(other));
    one.intersection(&other).count() * 3 >= one.len().min(other.len()).max(1) * 2
}

/// Whether an account only says that the agent waited or tried again.
pub(crate) fn only_retries(account: &str) -> bool {
    uses_only(account, PATIENCE)
}

/// Whether a model's `step` tells the agent to do what it already `tried`.
pub(crate) fn proposes(step: &str, tried: &str) -> bool {
    let proposed = |clause: &str| !negates(clause, tried) && covers(&stems(clause), &stems(tried));
    proposed(step) || step.split([';', ',', '.']).any(proposed)
}

/// Whether a model's step has any word beyond punctuation, numbers and placeholders.
pub(crate) fn says_something(step: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() >= 2;
    text::words(step)
        .any(|word| is_word(&word) && !is_in(FILLER, &word) && !is_in(PLACEHOLDERS, &word))
}

/// Errs towards asking: it cannot know what an action does, only what it says.
pub(crate) fn needs_approval(action: &str) -> bool {
    // Short beginnings are whole words, or "top" would catch "topic".
    let matches =
        |word: &str, listed: &str| word == listed || listed.len() > 3 && word.starts_with(listed);
    text::words(action)
        .any(|word| CONSEQUENTIAL.split_whitespace().any(|listed| matches(&word, listed)))
}

/// Whether a message tells of a failure, as opposed to a greeting, a plan or good news.
pub fn sounds_like_failure(message: &str) -> bool {
    let words: Vec<_> = text::words(message).collect();
    // "0 errors" and "42 passed, 0 failed" are counts, and "worker 0 failed" is not.
    let is_tally = words.iter().any(|word| is_in("passed passing succeeded", word));
    let is_count = |word: &str| is_tally || is_in("errors exceptions failures", word);
    let affirms = |is_meant: fn(&str) -> bool| {
        let is_denied = |index: usize| {
            let before = &words[index.saturating_sub(2)..index];
            before.iter().any(|earlier| is_in("never no not nothing t without zero", earlier))
                || before.last().is_some_and(|last| last == "0") && is_count(&words[index])
        };
        words.iter().enumerate().any(|(index, word)| is_meant(word) && !is_denied(index))
    };
    let is_over = affirms(|word| is_in(RELIEF, word))
        && !affirms(|word| is_in("again but since still until yesterday", word));
    let is_request = words.first().is_some_and(|first| is_in("add can could please write", first));
    // "Please add error handling" names trouble that has not happened.
    let asks_for_work = is_request && words.iter().take(4).any(|word| is_in("add implement", word));
    if is_over || asks_for_work {
        return false;
    }
    let Assessment { diagnosis, facts, .. } = diagnose(message, None);
    diagnosis.cause != Cause::Unknown && diagnosis.confidence >= CLEAR_DIAGNOSIS
        || facts.status.is_some()
        || facts.exit_code.is_some_and(|code| code != 0)
        || !is_request && affirms(|word| mentions(word, TROUBLE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_account_names_the_offer_only_when_it_says_the_same() {
        let offer =
            "Refresh the access token through its usual flow, then make one read-only call.";
        assert!(describes(&offer.to_uppercase(), offer));
        assert!(describes("I refreshed the access token", offer));
        assert!(!describes("did not refresh the access token", offer));
        assert!(!describes("Switched to the staging token", offer));
        assert!(!describes("token", offer));
    }

    #[test]
    fn deference_and_bare_retries_are_recognised() {
        assert!(defers("Followed the suggested action"));
        assert!(defers("Did what you suggested") && defers("done"));
        assert!(!defers("applied a patch"));
        assert!(names_an_action("restarted") && !names_an_action("Fixed it, works now"));
        assert!(only_retries("waited 30s and retried the request"));
        assert!(only_retries("Retrying"));
        assert!(!only_retries("retried against the mirror"));
    }

    #[test]
    fn a_step_may_warn_against_what_failed_but_not_propose_it() {
        let tried = "restarted the worker";
        assert!(proposes("Restart the worker and watch its log.", tried));
        assert!(proposes("Do not redeploy; restart the worker.", tried));
        assert!(!proposes("Do not restart the worker.", tried));
        assert!(!proposes("Read the worker's log.", tried));
    }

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

    #[test]
    fn consequential_words_need_approval() {
        for action in [
            "rm -rf node_modules",
            "Deleted the lock",
            "git push --force",
            "bought credits",
            "git clean -fdx",
        ] {
            assert!(needs_approval(action), "{action}");
        }
        assert!(!needs_approval("Read the topic's payload schema"));
    }
}
