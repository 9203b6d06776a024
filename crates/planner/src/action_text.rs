//! Classifies the free text of an action: an agent's report of what it did, or a model's step.

use std::collections::BTreeSet;

use delx_domain::text;
use delx_domain::text::is_in;

use crate::keywords::{STOP_WORDS, covers, has_word_starting_with, stems, uses_only};

/// Words that turn an action down rather than report or propose it.
const NEGATIONS: &str = "avoid didn don ignored instead never no not skip skipped stop without";

/// Words after which a step names what must not be done.
const PROHIBITIONS: &str = "avoid don never not";

/// Words with which an agent says that it did what was offered.
const FOLLOWED_OFFER_WORDS: &str = "above action advice advised already applied carried completed delx done exactly executed \
    first follow followed given guidance instructed instruction offered operator out plan playbook proposed ran \
    recommendation recommended recovery said step suggested suggestion told took tried twice used what";

/// Words that describe a result, and not the action that led to it.
const RESULT_WORDS: &str = "again all away did error everything fine fix fixed gone good issue itself na none \
    nothing now ok okay problem resolved solved success successfully went work worked working";

/// Words with which an agent says that it only waited and tried the same thing again.
const RETRY_WORDS: &str = "after again attempt back backed backoff call command delay exponential few \
    jitter later minute ms off operation ran re repeat request rerun reran resend resent retried \
    retry s same second sleep slept time tried try unchanged wait";

/// Words with which an agent says that it handed a failure to a person.
const ESCALATION_WORDS: &str = "answer ask escalate escalation gave handed help human operator person \
    someone stopped summary user";

/// The words that an offer puts around an agent's, and that come back when its text is copied.
const FRAMING_WORDS: &str = "added agent another before check effect failed fleet got hook operation \
    past reported saw when whether";

/// Words that make harm the result of an action, and not the failure going on.
const CAUSAL_WORDS: &str =
    "caused causing got it led left made making now resulted that this which";

/// Prefixes of words for harm.
const HARM_PREFIXES: &str = "corrupt damag harm irrecoverab irreversib outage unrecoverab worse";

/// Verbs that tell of harm when an action is their subject, as in "which broke the build".
const HARMING_VERBS: &str =
    "bricked broke crashed destroyed duplicated erased killed leaked lost wiped";

/// Words that a model writes where it has no step to give.
const PLACEHOLDERS: &str = "action check empty example here n na nil none null placeholder step \
    string tbd test text todo undefined unknown";

/// Whether `text` has a negation that `action` itself does not.
fn negates(text: &str, action: &str) -> bool {
    let own: BTreeSet<_> = text::words(action).collect();
    text::words(text).any(|word| is_in(NEGATIONS, &word) && !own.contains(&word))
}

/// What `action` says to do. Each clause is cut where it starts to say what not to do.
fn prescribed(action: &str) -> String {
    let clauses = action.split([';', ',', '.']);
    let words =
        clauses.flat_map(|it| text::words(it).take_while(|word| !is_in(PROHIBITIONS, word)));
    Vec::from_iter(words).join(" ")
}

/// Whether `action_taken` repeats `action`, or a clear part of what it says to do.
pub(crate) fn describes(action_taken: &str, action: &str) -> bool {
    let (said, offered) = (stems(action_taken), stems(action));
    let done = stems(&prescribed(action_taken));
    let is_part = done.len() >= 3 && covers(&stems(&prescribed(action)), &done);
    !negates(action_taken, action) && (covers(&said, &offered) || is_part)
}

/// Whether `action` has every word of `other`, or adds none to a clear part of it.
pub(crate) fn restates(action: &str, other: &str) -> bool {
    let (said, known) = (stems(action), stems(other));
    let is_contained =
        |part: &BTreeSet<_>, whole, least| part.len() >= least && part.is_subset(whole);
    !negates(action, other) && (is_contained(&known, &said, 2) || is_contained(&said, &known, 3))
}

/// Whether `action_taken` only says that the agent did what was offered.
pub(crate) fn only_follows_offer(action_taken: &str) -> bool {
    uses_only(action_taken, FOLLOWED_OFFER_WORDS)
}

/// Whether `action_taken` names something that another run could do.
pub fn names_an_action(action_taken: &str) -> bool {
    !stems(action_taken).is_empty()
        && !uses_only(
            action_taken,
            &format!("{FOLLOWED_OFFER_WORDS} {RESULT_WORDS} {ESCALATION_WORDS} who"),
        )
}

/// Whether `action_taken` says something that the offered `action` does not.
pub(crate) fn adds_to(action_taken: &str, action: &str) -> bool {
    let known = format!(
        "{action} {FRAMING_WORDS} {FOLLOWED_OFFER_WORDS} {RESULT_WORDS} {ESCALATION_WORDS}"
    );
    names_an_action(action_taken)
        && !only_retries(action_taken)
        && !stems(action_taken).is_subset(&stems(&known))
}

/// Whether a fix consists of waiting or retrying.
pub(crate) fn involves_waiting(action: &str) -> bool {
    only_retries(action) || has_word_starting_with(action, "wait backoff backed sleep slept paus")
}

/// Whether `action_taken` only says that the agent waited or tried again.
pub(crate) fn only_retries(action_taken: &str) -> bool {
    uses_only(action_taken, RETRY_WORDS)
}

/// Whether a model's `step` tells the agent to do what it already `tried`.
pub(crate) fn proposes(step: &str, tried: &str) -> bool {
    let proposed = |clause: &str| !negates(clause, tried) && covers(&stems(clause), &stems(tried));
    proposed(step) || step.split([';', ',', '.']).any(proposed)
}

/// Whether a model's step has any word beyond punctuation, numbers and placeholders.
pub(crate) fn has_content(step: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() >= 2;
    text::words(step)
        .any(|word| is_word(&word) && !is_in(STOP_WORDS, &word) && !is_in(PLACEHOLDERS, &word))
}

/// Whether `report` says that an action did harm, other than what `failure` already tells of.
pub(crate) fn tells_of_harm(report: &str, failure: &str) -> bool {
    let (words, known) = (Vec::from_iter(text::words(report)), stems(failure));
    (0..words.len()).any(|index| {
        let (word, before) = (&words[index], &words[index.saturating_sub(3)..index]);
        let follows = |list| before.last().is_some_and(|previous| is_in(list, previous));
        let is_caused = follows("and") || before.iter().any(|word| is_in(CAUSAL_WORDS, word));
        let is_harm =
            has_word_starting_with(word, HARM_PREFIXES) && is_caused && word != "harmless"
                || is_in(HARMING_VERBS, word) && follows("it that this which")
                || is_in("loss lost", word) && follows("data we")
                || word == "down" && follows("brought took");
        let is_denied =
            before.iter().any(|word| is_in("never no not nothing still t without", word));
        is_harm && !is_denied && stems(word).is_disjoint(&known)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_names_the_offer_only_when_it_says_the_same() {
        let offer =
            "Refresh the access token through its usual flow, then make one read-only call.";
        assert!(describes(&offer.to_uppercase(), offer));
        assert!(describes("I refreshed the access token", offer));
        assert!(!describes("did not refresh the access token", offer));
        assert!(!describes("Switched to the staging token", offer));
        assert!(!describes("token", offer));
    }

    #[test]
    fn following_the_offer_and_bare_retries_are_recognised() {
        assert!(only_follows_offer("Followed the suggested action"));
        assert!(only_follows_offer("Did what you suggested") && only_follows_offer("done"));
        assert!(!only_follows_offer("applied a patch"));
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
    fn asking_a_person_is_no_action_but_what_the_person_did_is() {
        assert!(!names_an_action("Escalated to a human operator, who fixed it"));
        assert!(names_an_action("Escalated; the volume was grown to 500 GB"));
    }

    #[test]
    fn harm_is_told_from_a_plain_miss() {
        let failure = "the index is damaged";
        for report in [
            "deleted pg_wal; it corrupted the cluster",
            "Raised the pool, which made it worse",
            "restarted the primary and took down checkout",
            "rolled back, with data loss",
        ] {
            assert!(tells_of_harm(report, failure), "{report}");
        }
        for report in [
            "wiped the cache, no effect",
            "no data loss",
            "retried; the provider outage continues",
            "file is still corrupt",
            "index damaged",
        ] {
            assert!(!tells_of_harm(report, failure), "{report}");
        }
    }
}
